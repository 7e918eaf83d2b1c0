import type { Task } from '../utils/task';
import type { computeWorstCases } from './worst-case';

export const computeWorstCasesJob: Task<typeof computeWorstCases> = { name: 'computeWorstCases' };
