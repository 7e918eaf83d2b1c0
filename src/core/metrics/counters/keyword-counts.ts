import { countKeywordOutcomes, matchKeywords, type KeywordOutcomeCounts } from '../../comparison/keyword-spotting';
import type { Counts, Counter } from '../metric';

const fields = ['keywordHits', 'keywordMisses', 'keywordFalseAlarms'] as const;
export type KeywordField = (typeof fields)[number];

export function toKeywordCounts({ hits, misses, falseAlarms }: KeywordOutcomeCounts): Counts<KeywordField> {
  return { keywordHits: hits, keywordMisses: misses, keywordFalseAlarms: falseAlarms };
}

export const keywordCounter: Counter<KeywordField> = {
  id: 'keywordCounts',
  fields,
  count: (comparison, settings) => toKeywordCounts(countKeywordOutcomes(matchKeywords(comparison, settings))),
};
