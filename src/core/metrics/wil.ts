import { formatCount } from '../utils/format';
import { computeRatio, type Counts, type Metric } from './metric';
import { getTokenNote } from './notes';
import { wordEditCounter, type WordEditField } from './counters/word-edits';

const countHypothesisWords = ({ hits, substitutions, insertions }: Counts<WordEditField>): number =>
  hits + substitutions + insertions;

export const wil: Metric<'wil', WordEditField> = {
  id: 'wil',
  name: 'Word information lost',
  shortName: 'WIL',
  group: 'Words',
  meaning: 'How much of what was said is lost, counting both the words missed and the wrong words written.',
  better: 'lower',
  getCounters: () => [wordEditCounter],
  computeValue(counts) {
    const hitRate = computeRatio(counts.hits, counts.referenceWords);
    return hitRate === null ? null : 1 - hitRate * (computeRatio(counts.hits, countHypothesisWords(counts)) ?? 0);
  },
  formatFormula: (counts) =>
    `1 − (${formatCount(counts.hits)} right ÷ ${formatCount(counts.referenceWords)} said) × (${formatCount(counts.hits)} right ÷ ${formatCount(countHypothesisWords(counts))} written)`,
  getNote: getTokenNote,
};
