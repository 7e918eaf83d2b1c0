import { availableParallelism } from 'node:os';
import { Worker, type ResourceLimits } from 'node:worker_threads';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { createLocalPool } from '../api/runners';
import { MAX_CACHED_CHARACTERS, TRANSCRIPT_OVERHEAD } from '../core/comparison/batches';
import type { Executor } from '../core/jobs/executor';
import type { Study } from '../core/model/study';
import { createWorkerPool, type WorkerPool, type PoolWorker } from '../core/jobs/pool';

/**
 * The least text that repays a thread's start-up and its own optimization of the code. V8 optimizes in the background,
 * so that costs far more time if no core is spare for it.
 */
const MIN_CHARACTERS_PER_THREAD = { withSpareCore: 500_000, withoutSpareCore: 1_500_000 };
const MAX_THREADS = 8;

/** Past this size a study's alignments are not cached, so that memory does not grow with the number of threads' caches. */
const MIN_LARGE_STUDY_CHARACTERS = 2 * MAX_CACHED_CHARACTERS;
/** Without a cache, one batch's objects are all that a thread keeps alive. */
const LARGE_STUDY_LIMITS: ResourceLimits = { maxYoungGenerationSizeMb: 24 };

const idleThreads = new Set<Worker>();

export function getMaxThreadCount(): number {
  return Math.min(availableParallelism(), MAX_THREADS);
}

function computeThreadCount(characterCount: number): number {
  const { withSpareCore, withoutSpareCore } = MIN_CHARACTERS_PER_THREAD;
  const threadCount = Math.max(
    Math.min(Math.ceil(availableParallelism() / 2), characterCount / withSpareCore),
    characterCount / withoutSpareCore,
  );
  return Math.min(getMaxThreadCount(), Math.floor(threadCount));
}

/** With `keepsCallerResponsive`, long work that would use one thread runs on a worker instead of the calling thread. */
const getMinThreadCount = (keepsCallerResponsive: boolean): number => (keepsCallerResponsive ? 1 : 2);

function startThread(resourceLimits?: ResourceLimits): Worker {
  // The parent's options, such as --input-type, may be invalid for a script file.
  return new Worker(new URL(/* @vite-ignore */ 'thread.js', import.meta.url), {
    execArgv: [],
    resourceLimits,
  });
}

/**
 * Starts the threads that `byteCount` bytes of input may need, so that they load their code while the input is read.
 */
export function prestartThreads(byteCount: number, keepsCallerResponsive: boolean): void {
  const threadCount = computeThreadCount(byteCount);
  while (threadCount >= getMinThreadCount(keepsCallerResponsive) && idleThreads.size < threadCount) {
    const worker = startThread(byteCount > MIN_LARGE_STUDY_CHARACTERS ? LARGE_STUDY_LIMITS : undefined);
    const removeThread = (): void => void idleThreads.delete(worker);
    worker.on('error', removeThread).on('exit', removeThread).unref();
    idleThreads.add(worker);
  }
}

export function spawnThread(onCrash: (cause: string) => void): PoolWorker {
  const [worker = startThread()] = idleThreads;
  idleThreads.delete(worker);
  worker.on('error', (error: Error) => onCrash(error.message));
  worker.on('messageerror', () => onCrash('its answer could not be read'));
  worker.on('exit', (exitCode) => onCrash(`it exited with code ${exitCode}`)).ref();
  return { executor: wrap<Executor>(nodeEndpoint(worker)), terminate: () => void worker.terminate() };
}

function estimateCharacterCount({ recordings, engines }: Study): number {
  return recordings.reduce((sum, { reference }) => sum + reference.text.length, 0) * (engines.length + 1);
}

export function isLargeStudy(study: Study): boolean {
  const overhead = TRANSCRIPT_OVERHEAD * study.recordings.length * study.engines.length;
  return estimateCharacterCount(study) + overhead > MIN_LARGE_STUDY_CHARACTERS;
}

export function createThreadPool(study: Study, keepsCallerResponsive: boolean): WorkerPool {
  const threadCount = Math.min(study.recordings.length, computeThreadCount(estimateCharacterCount(study)));
  return threadCount >= getMinThreadCount(keepsCallerResponsive)
    ? createWorkerPool(spawnThread, threadCount)
    : createLocalPool();
}
