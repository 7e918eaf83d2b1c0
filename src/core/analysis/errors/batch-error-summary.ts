import type { ComparedBatch } from '../../comparison/comparison';
import { classifyErrorRuns } from '../../comparison/error-classes/classify';
import { ERROR_KIND_IDS } from '../../comparison/error-classes/kinds';
import { buildErrorIndex } from './error-index';
import { findLongRuns } from './long-runs';
import { packTopItems, type ScoredItem, type PackedTopItems } from './top-k';
import { findSuspectedReferenceErrors } from './suspected-reference-errors';

export interface BatchErrorSummary {
  /** For each engine, the word errors of each kind, in the order of `ERROR_KIND_IDS`. */
  kinds: number[][];
  /** For each engine, its long runs. */
  runs: PackedTopItems[];
  suspects: PackedTopItems;
  /**
   * The error index of phrases. It is included because it is shown with the summary, and a study too large to cache is
   * realigned on each pass.
   */
  phrases: string[];
}

export function summarizeBatchErrors(batch: ComparedBatch): BatchErrorSummary {
  const { recordings, settings } = batch;
  const engines = recordings[0]?.comparisons ?? [];
  const kinds = engines.map(() => ERROR_KIND_IDS.map(() => 0));
  const runs = engines.map((): ScoredItem[] => []);
  const suspects: ScoredItem[] = [];
  recordings.forEach((comparedRecording, recording) => {
    const errors = engines.map((_, engine) => classifyErrorRuns(comparedRecording, settings, engine));
    errors.forEach((engineRuns, engine) => {
      for (const run of engineRuns) for (const { kind } of run) kinds[engine]![ERROR_KIND_IDS.indexOf(kind)]!++;
    });
    findLongRuns(comparedRecording).forEach(({ engine, length }, item) =>
      runs[engine]!.push({ recording, item, score: length }),
    );
    findSuspectedReferenceErrors(comparedRecording, errors).forEach(({ score }, item) =>
      suspects.push({ recording, item, score }),
    );
  });
  return {
    kinds,
    runs: runs.map(packTopItems),
    suspects: packTopItems(suspects),
    phrases: buildErrorIndex(batch, 'phrases'),
  };
}
