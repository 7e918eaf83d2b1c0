import { computeRatio, type Counter } from '../metric';
import { computeLcsLength } from '../units/common-symbols';
import { countNgrams } from '../units/ngrams';
import { getWordIds } from '../units/vocabulary';
import { wordNgramCounter } from './ngram-matches';
import { wordEditCounter } from './word-edits';

export type RougeField = 'rouge1Sum' | 'rouge2Sum' | 'rougeLSum' | 'rougeRecordings';

function computeFMeasure(commonCount: number, inReference: number, inHypothesis: number): number {
  return computeRatio(2 * commonCount, inReference + inHypothesis) ?? 0;
}

/** ROUGE is a mean over recordings, so the additive counts are each recording's score and the number of recordings. */
export const rougeRecordingCounter: Counter<'rougeRecordings'> = {
  id: 'rougeRecordings',
  fields: ['rougeRecordings'],
  count: ({ reference }) => ({ rougeRecordings: Math.min(1, reference.tokens.length) }),
};

export const rougeNgramCounter: Counter<'rouge1Sum' | 'rouge2Sum'> = {
  id: 'rougeNgramSums',
  fields: ['rouge1Sum', 'rouge2Sum'],
  count(comparison) {
    const { wordReferenceLength, wordMatches1, wordMatches2, wordNgrams1, wordNgrams2 } =
      wordNgramCounter.countComparison(comparison);
    return {
      rouge1Sum: computeFMeasure(wordMatches1, wordReferenceLength, wordNgrams1),
      rouge2Sum: computeFMeasure(wordMatches2, countNgrams(wordReferenceLength, 2), wordNgrams2),
    };
  },
};

export const rougeSubsequenceCounter: Counter<'rougeLSum'> = {
  id: 'rougeSubsequenceSum',
  fields: ['rougeLSum'],
  count(comparison, settings) {
    const [reference, hypothesis] = getWordIds(comparison);
    const commonCount = computeLcsLength(reference, hypothesis, wordEditCounter.count(comparison, settings).hits);
    return { rougeLSum: computeFMeasure(commonCount, reference.length, hypothesis.length) };
  },
};
