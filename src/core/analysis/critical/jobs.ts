import { groups, sum } from 'd3-array';
import { mergeExcerpts, type LocatedExcerpts } from '../../comparison/alignment-excerpts';
import type { Analysis } from '../../comparison/analysis-job';
import type { countEntityErrors, EntityClassCounts, listEntityErrors } from './entity-rates';
import type { CriticalOccurrence, listCriticalOccurrences } from './occurrences';

export const listCriticalOccurrencesJob: Analysis<typeof listCriticalOccurrences, CriticalOccurrence[]> = {
  name: 'listCriticalOccurrences',
  settings: [],
  maxCacheEntries: 1,
  merge: (batches) =>
    batches.flatMap(({ offset, result }) =>
      result.map((occurrence) => ({ ...occurrence, recording: offset + occurrence.recording })),
    ),
};

/** The merged classes are ordered by descending entity count. */
export const countEntityErrorsJob: Analysis<typeof countEntityErrors, EntityClassCounts[]> = {
  name: 'countEntityErrors',
  settings: [],
  merge: (batches, { plan }) =>
    groups(
      batches.flatMap(({ result }) => result),
      ({ entityClass }) => entityClass,
    )
      .map(([entityClass, rows]) => ({
        entityClass,
        engines: plan.engines.map((_, engine) => ({
          entities: sum(rows, ({ engines }) => engines[engine]!.entities),
          errors: sum(rows, ({ engines }) => engines[engine]!.errors),
        })),
      }))
      .sort((first, second) => second.engines[0]!.entities - first.engines[0]!.entities),
};

export const listEntityErrorsJob: Analysis<typeof listEntityErrors, LocatedExcerpts> = {
  name: 'listEntityErrors',
  settings: [],
  merge: mergeExcerpts,
};
