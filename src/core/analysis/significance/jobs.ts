import type { Task } from '../../utils/task';
import type { inferFromUnits } from './jackknife';

export const inferFromUnitsJob: Task<typeof inferFromUnits> = { name: 'inferFromUnits' };
