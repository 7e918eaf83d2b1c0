import type { Task } from '../../utils/task';
import type { detectTestSets } from './detect-test-set';

export const detectTestSetsJob: Task<typeof detectTestSets> = { name: 'detectTestSets' };
