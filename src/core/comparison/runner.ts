import type { Task, TaskFunction } from '../utils/task';
import type { Analysis, AnalysisFunction, AnalysisParameters, Inspection } from './analysis-job';
import type { Batch } from './batches';
import type { Plan } from './plan';
import type { RecordingCache } from './recording-cache';

export interface RunnerOptions {
  signal?: AbortSignal;
  /** Receives the completed fraction of the analyses requested so far. */
  onProgress?: (fraction: number) => void;
  /** Runs at the lowest priority, for results that the user is not waiting on. */
  background?: boolean;
  /** `signal` drops only queued tasks, so that no worker is replaced and loses its cache. */
  completesStartedTasks?: boolean;
}

/**
 * Runs jobs off the calling thread and owns the cache of their results. It identifies recordings by reference, so a
 * study that was mutated needs a new runner.
 */
export interface Runner {
  readonly recordingCache: RecordingCache;
  run<Implementation extends TaskFunction>(
    job: Task<Implementation>,
    input: Parameters<Implementation>[0],
  ): Promise<Awaited<ReturnType<Implementation>>>;
  /** Runs `job` on each batch of `plan` and merges the results. Set `cache` to false for large results. */
  analyze<Implementation extends AnalysisFunction, Merged>(
    job: Analysis<Implementation, Merged>,
    plan: Plan,
    parameters: AnalysisParameters<Implementation>,
    options?: { cache: boolean },
  ): Promise<Merged>;
  /** Runs `job` on one batch, or on a batch of just the plan's recording at index `target`. */
  inspect<Implementation extends AnalysisFunction>(
    job: Inspection<Implementation>,
    plan: Plan,
    target: number | Batch,
    parameters: AnalysisParameters<Implementation>,
  ): Promise<ReturnType<Implementation>>;
  /**
   * Caches `compute`'s result by `source` and `key`. Concurrent callers share one computation, which is canceled when
   * all of them have aborted.
   */
  share<Result>(source: object, key: string, compute: (runner: Runner) => Promise<Result>): Promise<Result>;
  /** Returns a runner for one request, with this runner's workers and cache. */
  withOptions(options: RunnerOptions): Runner;
  /** Awaited between steps of long work on the calling thread, so that a page stays responsive and can cancel. */
  yieldControl(): Promise<void>;
}
