import { formatCount, formatPercent } from '../utils/format';
import { definePooledRate, type Metric } from './metric';
import { getTokenNote } from './notes';
import { wordEditCounter, sumWordErrors, type WordEditField } from './counters/word-edits';

export const wordAccuracy: Metric<'wordAccuracy', WordEditField> = {
  id: 'wordAccuracy',
  name: 'Word accuracy',
  shortName: 'Accuracy',
  group: 'Words',
  meaning: 'The share of the words said that the engine got right; unlike 1 − WER, it ignores inserted words.',
  better: 'higher',
  getCounters: () => [wordEditCounter],
  ...definePooledRate<WordEditField>(({ hits, referenceWords }) => [hits, referenceWords], 'right words', 'words'),
  formatFormula: ({ hits, referenceWords }) =>
    `${formatCount(hits)} right ÷ ${formatCount(referenceWords)} in the reference`,
  getDetails: (counts) => [
    `${formatCount(counts.hits)} of ${formatCount(counts.referenceWords)} right`,
    ...(counts.referenceWords > 0
      ? [`1 − WER is ${formatPercent(1 - sumWordErrors(counts) / counts.referenceWords)}`]
      : []),
  ],
  getNote: getTokenNote,
};
