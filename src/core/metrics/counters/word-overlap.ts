import type { Counter } from '../metric';
import { countCommonSymbols } from '../units/common-symbols';
import { getWordIds } from '../units/vocabulary';

const fields = ['wordBagSize', 'hypothesisWords', 'commonWords', 'wordBagErrors'] as const;
export type WordOverlapField = (typeof fields)[number];

export const wordOverlapCounter: Counter<WordOverlapField> = {
  id: 'wordOverlap',
  fields,
  count(comparison) {
    const [reference, hypothesis] = getWordIds(comparison);
    const commonWords = countCommonSymbols(reference, hypothesis);
    return {
      wordBagSize: reference.length,
      hypothesisWords: hypothesis.length,
      commonWords,
      wordBagErrors: Math.max(reference.length, hypothesis.length) - commonWords,
    };
  },
};
