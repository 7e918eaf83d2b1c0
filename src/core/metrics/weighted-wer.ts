import type { Settings } from '../model/settings';
import { formatCount, formatPercent } from '../utils/format';
import { definePooledRate, computeRatio, type Counts, type Metric, type RateTerms } from './metric';
import { wordClassCounter, type WordClassField } from './counters/word-classes';

/** A substitution takes the larger weight of its two words. */
function splitErrorsByWeight({
  contentErrors,
  functionErrors,
  functionToContent,
}: Counts<WordClassField>): [number, number] {
  return [contentErrors + functionToContent, functionErrors - functionToContent];
}

function computeTerms(counts: Counts<WordClassField>, { functionWordWeight }: Settings): RateTerms {
  const [fullWeightErrors, reducedWeightErrors] = splitErrorsByWeight(counts);
  return [
    fullWeightErrors + functionWordWeight * reducedWeightErrors,
    counts.contentWords + functionWordWeight * counts.functionWords,
  ];
}

export const weightedWer: Metric<'weightedWer', WordClassField> = {
  id: 'weightedWer',
  name: 'Weighted word error rate',
  shortName: 'Weighted WER',
  group: 'Words',
  meaning: 'The word error rate, with function words such as “the” and “of” counting less than content words.',
  better: 'lower',
  unbounded: true,
  getCounters: () => [wordClassCounter],
  ...definePooledRate(computeTerms, 'weighted errors', 'weighted words'),
  formatFormula(counts, { functionWordWeight: weight }) {
    const [fullWeightErrors, reducedWeightErrors] = splitErrorsByWeight(counts);
    return `(${formatCount(fullWeightErrors)} errors with a content word + ${weight} × ${formatCount(reducedWeightErrors)} other errors) ÷ (${formatCount(counts.contentWords)} content words + ${weight} × ${formatCount(counts.functionWords)} function words)`;
  },
  getDetails: (counts) => [
    `${formatPercent(computeRatio(counts.contentErrors, counts.contentWords))} on content words`,
    `${formatPercent(computeRatio(counts.functionErrors, counts.functionWords))} on function words`,
  ],
  explainNull: ({ functionWords }) =>
    functionWords > 0 ? 'Every word of the reference weighs nothing.' : 'The reference is empty.',
  getNote: ({ functionWords, contentWords }) =>
    functionWords === 0 && contentWords > 0 ? 'No word of the reference is a listed function word.' : null,
};
