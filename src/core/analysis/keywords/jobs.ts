import { type LocatedExcerpts, mergeExcerpts } from '../../comparison/alignment-excerpts';
import { type Analysis, type BatchResult, keepBatches } from '../../comparison/analysis-job';
import type { countCandidates, KeywordCandidates } from './candidates';
import type { countKeywords, listKeywordMatches, KeywordBatchCounts } from './keyword-jobs';
import type { Task } from '../../utils/task';
import type { selectRareTerms } from './rare-terms';

export const selectRareTermsJob: Task<typeof selectRareTerms> = { name: 'selectRareTerms' };

export const countKeywordsJob: Analysis<typeof countKeywords, BatchResult<KeywordBatchCounts>[]> = {
  name: 'countKeywords',
  settings: ['keywordGroups'],
  merge: keepBatches,
};

export const listKeywordMatchesJob: Analysis<typeof listKeywordMatches, LocatedExcerpts> = {
  name: 'listKeywordMatches',
  settings: ['keywordGroups'],
  merge: mergeExcerpts,
};

export const countCandidatesJob: Analysis<typeof countCandidates, BatchResult<KeywordCandidates>[]> = {
  name: 'countCandidates',
  settings: [],
  merge: keepBatches,
};
