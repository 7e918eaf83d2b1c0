import { formatCount } from '../utils/format';
import { definePooledRate, type Metric } from './metric';
import { getTokenNote } from './notes';
import { wordEditCounter, sumWordErrors, type WordEditField } from './counters/word-edits';
import { describeApproximatePaths, pathCounter, type PathField } from './counters/path-counts';

export const wer: Metric<'wer', WordEditField | PathField> = {
  id: 'wer',
  name: 'Word error rate',
  shortName: 'WER',
  group: 'Words',
  meaning: 'How many words were substituted, deleted or inserted, for each word that was said.',
  better: 'lower',
  unbounded: true,
  getCounters: () => [wordEditCounter, pathCounter],
  ...definePooledRate<WordEditField>((counts) => [sumWordErrors(counts), counts.referenceWords], 'errors', 'words'),
  getNote: (counts, settings, languageTag) =>
    counts.approximatePaths > 0
      ? describeApproximatePaths(counts.approximatePaths)
      : getTokenNote(counts, settings, languageTag),
  formatFormula: ({ substitutions, deletions, insertions, referenceWords }) =>
    `(${formatCount(substitutions)} substituted + ${formatCount(deletions)} deleted + ${formatCount(insertions)} inserted) ÷ ${formatCount(referenceWords)} in the reference`,
  getDetails: ({ substitutions, deletions, insertions, absorbedWords }) => [
    `${formatCount(substitutions)} substituted`,
    `${formatCount(deletions)} deleted`,
    `${formatCount(insertions)} inserted`,
    ...(absorbedWords > 0 ? [`${formatCount(absorbedWords)} absorbed`] : []),
  ],
};
