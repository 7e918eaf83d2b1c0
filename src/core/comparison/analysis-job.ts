import type { Settings } from '../model/settings';
import type { ComparedBatch } from './comparison';
import type { Plan } from './plan';

export type AnalysisFunction = (batch: ComparedBatch, parameters: never) => unknown;

export type AnalysisParameters<Implementation extends AnalysisFunction> =
  Parameters<Implementation> extends [unknown, infer JobParameters] ? JobParameters : null;

export interface BatchResult<Result> {
  /** The index in the plan of the batch's first recording. */
  offset: number;
  result: Result;
}

export interface MergeContext<JobParameters> {
  plan: Plan;
  parameters: JobParameters;
  yieldControl: () => Promise<void>;
}

export interface Merger<Result, Merged> {
  /** Adds a batch's result to `merged`. Batches may come in any order. */
  add(batch: BatchResult<Result>): void;
  merged: Merged;
}

/**
 * A token for a worker job `(batch, parameters) => result` on compared recordings. It carries the implementation's type
 * but not its code. Results are cached, so parameters are JSON and results are read-only.
 */
export interface Inspection<Implementation extends AnalysisFunction> {
  /** Unique in the job registry. */
  name: string;
  /** The settings that it reads besides `COMPARISON_FIELDS`. They key its results, and reading any other throws. */
  settings: readonly (keyof Settings)[];
  /** How many combinations of parameters and settings keep their results. The default is 4. */
  maxCacheEntries?: number;
  /**
   * Set on a copy of a token that runs under trial settings. Its alignments and results evict none of the original's,
   * and each token reads the other's results.
   */
  isTrial?: boolean;
  /** For type inference only; never set. */
  implementation?: Implementation;
}

/** An `Inspection` that can also run on a whole plan, because it says how batch results merge. */
export interface Analysis<Implementation extends AnalysisFunction, Merged> extends Inspection<Implementation> {
  /** Runs on the calling thread. `batches` are in plan order and must not be mutated. */
  merge(
    batches: BatchResult<ReturnType<Implementation>>[],
    context: MergeContext<AnalysisParameters<Implementation>>,
  ): Merged | Promise<Merged>;
  /** Gives the result of `merge` without holding every batch's result, for a runner that `savesMemory`. */
  createMerger?(context: MergeContext<AnalysisParameters<Implementation>>): Merger<ReturnType<Implementation>, Merged>;
}

/** The `merge` of a job that returns an array. */
export function concatenateResults<Item>(batches: BatchResult<Item[]>[]): Item[] {
  return batches.flatMap(({ result }) => result);
}

/** The `merge` of a job whose results are too large to combine eagerly. */
export function keepBatches<Result>(batches: BatchResult<Result>[]): BatchResult<Result>[] {
  return batches;
}
