import type { Analysis, Inspection } from '../../comparison/analysis-job';
import type {
  loadDiff,
  getDiffRows,
  previewDiff,
  searchDiff,
  describeDiffWord,
  listDiffKeywords,
  findDiffTargets,
  RecordingTarget,
} from './queries';

export const loadDiffJob: Inspection<typeof loadDiff> = { name: 'loadDiff', settings: ['keywordGroups'] };

export const getDiffRowsJob: Inspection<typeof getDiffRows> = { name: 'getDiffRows', settings: ['keywordGroups'] };

export const previewDiffJob: Inspection<typeof previewDiff> = { name: 'previewDiff', settings: ['keywordGroups'] };

export const searchDiffJob: Inspection<typeof searchDiff> = { name: 'searchDiff', settings: ['keywordGroups'] };

export const describeDiffWordJob: Inspection<typeof describeDiffWord> = {
  name: 'describeDiffWord',
  settings: ['keywordGroups'],
};

export const listDiffKeywordsJob: Inspection<typeof listDiffKeywords> = {
  name: 'listDiffKeywords',
  settings: ['keywordGroups'],
};

export const findDiffTargetsJob: Analysis<typeof findDiffTargets, RecordingTarget[]> = {
  name: 'findDiffTargets',
  settings: ['keywordGroups'],
  merge: (batches) =>
    batches.flatMap(({ offset, result }) => result.map((target) => ({ ...target, index: offset + target.index }))),
};
