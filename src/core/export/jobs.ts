import { type Analysis, type BatchResult, keepBatches, concatenateResults } from '../comparison/analysis-job';
import type { getAlignmentRecords } from './alignment-records';
import type { renderDiffMarkup } from './html/diff-markup';
import type { getTimedReferences, TimedReference } from './reference/timed-reference';
import type { AlignmentOperation } from './result-types';
import type { formatScliteAlignments } from './sclite/alignment-lines';
import type { getScoredTexts, ScoredTexts } from './scored-texts';
import type { serializeErrorRows } from './tables/error-rows';

export const getScoredTextsJob: Analysis<typeof getScoredTexts, ScoredTexts[]> = {
  name: 'getScoredTexts',
  settings: [],
  merge: concatenateResults,
};

export const formatScliteAlignmentsJob: Analysis<typeof formatScliteAlignments, string[][]> = {
  name: 'formatScliteAlignments',
  settings: [],
  merge: concatenateResults,
};

export const serializeErrorRowsJob: Analysis<typeof serializeErrorRows, BatchResult<string>[]> = {
  name: 'serializeErrorRows',
  settings: ['keywordGroups'],
  merge: keepBatches,
};

export const renderDiffMarkupJob: Analysis<typeof renderDiffMarkup, string[][]> = {
  name: 'renderDiffMarkup',
  settings: [],
  merge: concatenateResults,
};

export const getAlignmentRecordsJob: Analysis<typeof getAlignmentRecords, AlignmentOperation[][][]> = {
  name: 'getAlignmentRecords',
  settings: [],
  merge: concatenateResults,
};

export const getTimedReferencesJob: Analysis<typeof getTimedReferences, TimedReference[]> = {
  name: 'getTimedReferences',
  settings: [],
  merge: concatenateResults,
};
