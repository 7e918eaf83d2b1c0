import { expose } from 'comlink';
import { createExecutor } from '../core/jobs/executor';
import { MAX_CACHED_CHARACTERS } from '../core/comparison/batches';
import { holdLivenessLock } from './worker-liveness';

expose(createExecutor(MAX_CACHED_CHARACTERS));
holdLivenessLock();
