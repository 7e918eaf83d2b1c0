import { type LocatedExcerpts, mergeExcerpts } from '../comparison/alignment-excerpts';
import type { Analysis, Inspection } from '../comparison/analysis-job';
import type { CountColumns } from './columns';
import type { countBatch } from './count-batch';
import type { listEvidence } from './evidence';
import { createCountMerger, mergeCountColumns } from './merge-counts';
import { METRIC_FIELDS } from './metric-fields';

export const countBatchJob: Analysis<typeof countBatch, CountColumns> = {
  name: 'countBatch',
  settings: METRIC_FIELDS,
  // Counts are small, and caching more makes toggling a rule back immediate.
  maxCacheEntries: 24,
  merge: mergeCountColumns,
  createMerger: createCountMerger,
};

export const countTrialBatchJob: Inspection<typeof countBatch> = {
  ...countBatchJob,
  // Enough for every rule's effect and the ablation under several settings.
  maxCacheEntries: 128,
  isTrial: true,
};

export const listEvidenceJob: Analysis<typeof listEvidence, LocatedExcerpts> = {
  name: 'listEvidence',
  settings: [],
  merge: mergeExcerpts,
};
