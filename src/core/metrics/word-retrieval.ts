import { formatCount } from '../utils/format';
import { definePooledRate, type Metric } from './metric';
import { getTokenNote } from './notes';
import { wordOverlapCounter, type WordOverlapField } from './counters/word-overlap';

const commonFields = {
  group: 'Words in any order',
  better: 'higher',
  getCounters: () => [wordOverlapCounter],
  getNote: getTokenNote,
} as const;

export const precision: Metric<'precision', WordOverlapField> = {
  ...commonFields,
  id: 'precision',
  name: 'Word precision',
  shortName: 'Precision',
  meaning: 'The share of the words written that were said, in any order.',
  ...definePooledRate<WordOverlapField>(
    (counts) => [counts.commonWords, counts.hypothesisWords],
    'right words',
    'words written',
  ),
  formatFormula: (counts) =>
    `${formatCount(counts.commonWords)} in common ÷ ${formatCount(counts.hypothesisWords)} written`,
  explainNull: () => 'The engine wrote nothing.',
};

export const recall: Metric<'recall', WordOverlapField> = {
  ...commonFields,
  id: 'recall',
  name: 'Word recall',
  shortName: 'Recall',
  meaning: 'The share of the words said that were written, in any order.',
  ...definePooledRate<WordOverlapField>(
    (counts) => [counts.commonWords, counts.wordBagSize],
    'right words',
    'words said',
  ),
  formatFormula: (counts) => `${formatCount(counts.commonWords)} in common ÷ ${formatCount(counts.wordBagSize)} said`,
};

export const f1: Metric<'f1', WordOverlapField> = {
  ...commonFields,
  id: 'f1',
  name: 'Word F1',
  shortName: 'F1',
  meaning: 'The harmonic mean of word precision and word recall.',
  ...definePooledRate<WordOverlapField>(
    (counts) => [counts.commonWords, (counts.wordBagSize + counts.hypothesisWords) / 2],
    'right words',
    'words',
  ),
  formatFormula: (counts) =>
    `2 × ${formatCount(counts.commonWords)} in common ÷ (${formatCount(counts.wordBagSize)} said + ${formatCount(counts.hypothesisWords)} written)`,
};
