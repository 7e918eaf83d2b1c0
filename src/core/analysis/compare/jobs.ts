import { groups, sum } from 'd3-array';
import { concatenateResults, type Analysis, type BatchResult } from '../../comparison/analysis-job';
import { CRITICAL_KIND_IDS } from '../../model/critical-kinds';
import type { CriticalChange, listCriticalChanges } from './critical-changes';
import { mapPair } from './engine-pair';
import type { ThreeWayExcerpt } from './three-way';
import type {
  countErrorKinds,
  countWordChanges,
  ErrorKindCount,
  listWordChanges,
  WordChangeCount,
} from './word-changes';

function mergeThreeWayExcerpts<Excerpt extends ThreeWayExcerpt>(batches: BatchResult<Excerpt[]>[]): Excerpt[] {
  return batches.flatMap(({ offset, result }) =>
    result.map((excerpt) => ({ ...excerpt, recording: offset + excerpt.recording })),
  );
}

/** The merged changes are ordered by descending count, so passages come first, and then by kind. */
export const listCriticalChangesJob: Analysis<typeof listCriticalChanges, CriticalChange[]> = {
  name: 'listCriticalChanges',
  settings: [],
  maxCacheEntries: 2,
  merge: (batches) =>
    mergeThreeWayExcerpts(batches).sort(
      (first, second) =>
        second.count - first.count || CRITICAL_KIND_IDS.indexOf(first.kind) - CRITICAL_KIND_IDS.indexOf(second.kind),
    ),
};

/** The merged counts are in descending order. */
export const countWordChangesJob: Analysis<typeof countWordChanges, WordChangeCount[]> = {
  name: 'countWordChanges',
  settings: [],
  merge: (batches) =>
    groups(concatenateResults(batches), ({ status, word }) => `${status} ${word}`)
      .map(([, rows]) => ({ ...rows[0]!, count: sum(rows, ({ count }) => count) }))
      .sort((first, second) => second.count - first.count),
};

export const listWordChangesJob: Analysis<typeof listWordChanges, ThreeWayExcerpt[]> = {
  name: 'listWordChanges',
  settings: [],
  merge: mergeThreeWayExcerpts,
};

export const countErrorKindsJob: Analysis<typeof countErrorKinds, ErrorKindCount[]> = {
  name: 'countErrorKinds',
  settings: ['keywordGroups'],
  merge: (batches) =>
    groups(concatenateResults(batches), ({ kind }) => kind).map(([kind, rows]) => ({
      kind,
      ...mapPair((role) => sum(rows, (row) => row[role])),
    })),
};
