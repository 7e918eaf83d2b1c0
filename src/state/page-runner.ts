import { createRunner } from '../core/jobs/pool-runner';
import { browserPool } from './browser-pool';

/** The page's only runner. Its cache stays valid because the workspace is immutable. */
export const pageRunner = createRunner(browserPool);
