import { formatCount, formatPercent } from '../utils/format';
import type { Counts, Metric } from './metric';
import { getTokenNote } from './notes';
import { subwordNgramCounter, wordNgramCounter, type NgramField, type NgramCounter } from './counters/ngram-matches';

/** Corpus BLEU as sacreBLEU computes it, with exponential smoothing and effective order. */
function createBleuDefinition<Unit extends string>(
  counter: NgramCounter<Unit>,
): Pick<
  Metric<string, NgramField<Unit>>,
  'group' | 'better' | 'getCounters' | 'computeValue' | 'formatFormula' | 'getDetails'
> {
  type NgramCounts = Counts<NgramField<Unit>>;
  const unigrams = counter.orders[0]!;
  const getEffectiveOrders = (counts: NgramCounts): typeof counter.orders =>
    counter.orders.filter(({ ngrams }) => counts[ngrams] > 0);
  const computeBrevityPenalty = (counts: NgramCounts): number =>
    Math.min(1, Math.exp(1 - counts[counter.referenceLength] / counts[unigrams.ngrams]));
  return {
    group: 'Phrases',
    better: 'higher',
    getCounters: () => [counter],
    computeValue(counts) {
      if (counts[counter.referenceLength] === 0) return null;
      if (counts[unigrams.matches] === 0) return 0;
      const orders = getEffectiveOrders(counts);
      let smoothing = 1;
      let product = 1;
      for (const { ngrams, matches } of orders) product *= (counts[matches] || (smoothing /= 2)) / counts[ngrams];
      return computeBrevityPenalty(counts) * product ** (1 / orders.length);
    },
    formatFormula(counts) {
      if (counts[unigrams.matches] === 0) return 'Nothing in common with the reference';
      const precisions = getEffectiveOrders(counts).map(
        ({ ngrams, matches }) => `${formatCount(counts[matches])}/${formatCount(counts[ngrams])}`,
      );
      return `${computeBrevityPenalty(counts).toFixed(3)} for brevity × the geometric mean of ${precisions.join(', ')} (runs of 1 to ${precisions.length} found in the reference)`;
    },
    getDetails: (counts) =>
      getEffectiveOrders(counts).map(
        ({ ngrams, matches }, index) => `${index + 1}-grams ${formatPercent(counts[matches] / counts[ngrams])}`,
      ),
  };
}

export const bleu: Metric<'bleu', NgramField<'word'>> = {
  id: 'bleu',
  name: 'BLEU',
  shortName: 'BLEU',
  meaning:
    'How many of the engine’s runs of one to four words are in the reference, with a penalty for writing too little.',
  ...createBleuDefinition(wordNgramCounter),
  getNote: getTokenNote,
};

export const bleuSubword: Metric<'bleuSubword', NgramField<'subword'>> = {
  id: 'bleuSubword',
  name: 'Subword BLEU',
  shortName: 'Subword BLEU',
  meaning:
    'BLEU on grapheme clusters (aksharas), which gives credit for the right stem of a long word with a wrong ending.',
  ...createBleuDefinition(subwordNgramCounter),
};
