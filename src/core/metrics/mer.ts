import { formatQuantity, formatCount } from '../utils/format';
import { definePooledRate, type Metric } from './metric';
import { getTokenNote } from './notes';
import { wordEditCounter, sumWordErrors, type WordEditField } from './counters/word-edits';

export const mer: Metric<'mer', WordEditField> = {
  id: 'mer',
  name: 'Match error rate',
  shortName: 'MER',
  group: 'Words',
  meaning: 'The share of aligned positions that are errors; like the word error rate, but never above 100%.',
  better: 'lower',
  getCounters: () => [wordEditCounter],
  ...definePooledRate<WordEditField>(
    (counts) => [sumWordErrors(counts), counts.hits + sumWordErrors(counts)],
    'errors',
    'positions',
  ),
  formatFormula: (counts) =>
    `${formatQuantity(sumWordErrors(counts), 'error')} ÷ (${formatCount(counts.hits)} right + ${formatQuantity(sumWordErrors(counts), 'error')})`,
  getNote: getTokenNote,
};
