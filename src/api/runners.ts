import { MAX_CACHED_CHARACTERS } from '../core/comparison/batches';
import type { Runner } from '../core/comparison/runner';
import { createExecutor, type Executor } from '../core/jobs/executor';
import { createWorkerPool, type WorkerPool } from '../core/jobs/pool';
import { createRunner } from '../core/jobs/pool-runner';
import { createTimeSlicer } from '../core/utils/time-slicing';
import { HearsayError } from './errors';
import type { ControlOptions, ScoreOptions, ThreadRunner } from './types';

const poolsByRunner = new WeakMap<ThreadRunner, WorkerPool>();

function createRunnerError(): HearsayError {
  return new HearsayError('invalid-option', 'options.runner is closed, or is not from createThreadRunner.');
}

/** Wraps `pool` as a value for the `runner` option. */
export function createPublicRunner(pool: WorkerPool): ThreadRunner & Disposable {
  function close(): void {
    poolsByRunner.delete(runner);
    pool.close();
  }
  const runner = { close, [Symbol.dispose]: close };
  poolsByRunner.set(runner, {
    close,
    // A closed pool would start new threads for the next task of a call in progress.
    submit: (task) => (poolsByRunner.has(runner) ? pool.submit(task) : Promise.reject(createRunnerError())),
  });
  return runner;
}

/** Creates a pool on the calling thread. It yields between tasks, so that timers, input and aborts are handled. */
export function createLocalPool(executor: Executor = createExecutor(MAX_CACHED_CHARACTERS)): WorkerPool {
  const pool = createWorkerPool(() => ({ executor, terminate() {} }), 1);
  const yieldControl = createTimeSlicer();
  return {
    ...pool,
    submit: (task) =>
      pool.submit({ ...task, execute: (...parameters) => yieldControl().then(() => task.execute(...parameters)) }),
  };
}

/** The share of reported progress that `operation` has. Its end is not known until it returns. */
const OPERATION_PROGRESS_SHARE = 0.99;

/** Runs `operation` with a progress callback, and reports fractions that never decrease and that end at 1. */
export async function runWithProgress<Result>(
  { signal, onProgress }: ControlOptions,
  operation: (reportProgress: (fraction: number) => void) => Promise<Result>,
): Promise<Result> {
  let maxFraction = 0;
  const result = await operation((fraction) => {
    if (fraction > maxFraction) onProgress?.((maxFraction = fraction) * OPERATION_PROGRESS_SHARE);
  });
  signal?.throwIfAborted();
  onProgress?.(1);
  return result;
}

/** Runs `operation` on the threads of `options.runner`, or else on the calling thread. */
export function runWithRunner<Result>(
  options: ScoreOptions,
  operation: (runner: Runner) => Promise<Result>,
  localExecutor?: Executor,
): Promise<Result> {
  const pool = options.runner === undefined ? createLocalPool(localExecutor) : poolsByRunner.get(options.runner);
  if (!pool) throw createRunnerError();
  return runWithProgress(options, (onProgress) =>
    operation(createRunner(pool, { signal: options.signal, onProgress })),
  );
}
