import type { TaskRunner } from '../core/analysis/effects/rule-evaluation';
import { runRequest } from './runner';

let taskQueue: Promise<unknown> = Promise.resolve();

/**
 * Runs one task at a time across all evaluations, so that a worker is always free for the user. A started task is not
 * canceled, because that would discard its worker's cache.
 */
export function createSerialRunner(signal: AbortSignal): TaskRunner {
  return {
    inspect(job, plan, target, parameters) {
      const options = { signal, background: true, completesStartedTasks: true };
      const result = taskQueue.then(() =>
        runRequest((runner) => runner.inspect(job, plan, target, parameters), options),
      );
      taskQueue = result.catch(() => {});
      return result;
    },
  };
}
