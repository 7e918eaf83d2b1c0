import type { Settings } from '../model/settings';
import { formatQuantity, formatCount } from '../utils/format';
import { definePooledRate, type Counts, type Metric, type RateTerms } from './metric';
import { sentenceErrorCounter, type SentenceField } from './counters/sentence-errors';

/** An invented sentence counts once: on its own where the settings say so, else against its neighbour. */
function computeTerms(counts: Counts<SentenceField>, { countInventedSentences }: Settings): RateTerms {
  const { wrongSentences, wrongOnlyByInvention, inventedSentences, referenceSentences } = counts;
  return countInventedSentences
    ? [wrongSentences - wrongOnlyByInvention + inventedSentences, referenceSentences + inventedSentences]
    : [wrongSentences, referenceSentences];
}

export const ser: Metric<'ser', SentenceField> = {
  id: 'ser',
  name: 'Sentence error rate',
  shortName: 'SER',
  group: 'Sentences and punctuation',
  meaning: 'The share of the reference’s sentences that have at least one word error.',
  better: 'lower',
  getCounters: () => [sentenceErrorCounter],
  ...definePooledRate(computeTerms, 'wrong sentences', 'sentences'),
  formatFormula(counts, { countInventedSentences }) {
    const referenceLabel = `${formatCount(counts.referenceSentences)} in the reference`;
    if (!countInventedSentences)
      return `${formatQuantity(counts.wrongSentences, 'sentence')} with an error ÷ ${referenceLabel}`;
    const inventedLabel = `${formatCount(counts.inventedSentences)} invented`;
    return `(${formatQuantity(counts.wrongSentences - counts.wrongOnlyByInvention, 'sentence')} with an error + ${inventedLabel}) ÷ (${referenceLabel} + ${inventedLabel})`;
  },
  getDetails(counts, settings) {
    const [wrongCount, totalCount] = computeTerms(counts, settings);
    return [
      `${formatCount(wrongCount)} of ${formatCount(totalCount)} wrong`,
      `${formatCount(counts.missedSentences)} missed whole`,
      `${formatCount(counts.inventedSentences)} invented`,
    ];
  },
};
