import type { Task } from '../utils/task';
import type { readRows } from './read-text';

export const readRowsJob: Task<typeof readRows> = { name: 'readRows' };
