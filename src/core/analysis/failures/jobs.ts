import type { Task } from '../../utils/task';
import type { classifyMismatches } from './mismatches';

export const classifyMismatchesJob: Task<typeof classifyMismatches> = { name: 'classifyMismatches' };
