import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { createExecutor } from '../core/jobs/executor';
import { MAX_CACHED_CHARACTERS } from '../core/comparison/batches';

expose(createExecutor(MAX_CACHED_CHARACTERS), nodeEndpoint(parentPort!));
