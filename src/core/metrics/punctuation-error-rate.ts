import { formatQuantity, formatCount } from '../utils/format';
import { definePooledRate, type Counts, type Metric, type RateTerms } from './metric';
import { countMarkEdits, punctuationCounter, type PunctuationField } from './counters/punctuation-marks';

function computeTerms(counts: Counts<PunctuationField>): RateTerms {
  const { hits, substituted, deleted, inserted } = countMarkEdits(counts);
  const errors = substituted + deleted + inserted;
  return [errors, hits + errors];
}

function formatErrorKinds(counts: Counts<PunctuationField>): string[] {
  const edits = countMarkEdits(counts);
  return (['substituted', 'deleted', 'inserted'] as const).map((kind) => `${formatCount(edits[kind])} ${kind}`);
}

export const punctuationErrorRate: Metric<'punctuationErrorRate', PunctuationField> = {
  id: 'punctuationErrorRate',
  name: 'Punctuation error rate',
  shortName: 'Punctuation',
  group: 'Sentences and punctuation',
  meaning: 'The share of punctuation marks that are wrong, missing or extra, whatever the punctuation rule says.',
  better: 'lower',
  getCounters: () => [punctuationCounter],
  ...definePooledRate(computeTerms, 'errors', 'marks'),
  formatFormula: (counts) =>
    `(${formatErrorKinds(counts).join(' + ')}) ÷ (${formatQuantity(computeTerms(counts)[0], 'error')} + ${formatCount(countMarkEdits(counts).hits)} right)`,
  getDetails: formatErrorKinds,
  explainNull: () => 'The reference has no punctuation.',
  getNote(counts) {
    const { referenceCount, hypothesisCount } = countMarkEdits(counts);
    return referenceCount > 0 && hypothesisCount === 0 ? 'Writes no punctuation.' : null;
  },
};
