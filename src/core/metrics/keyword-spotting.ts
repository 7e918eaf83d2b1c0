import { hasKeywords } from '../model/term-index';
import { formatQuantity, formatCount } from '../utils/format';
import { definePooledRate, type Counts, type Metric } from './metric';
import { keywordCounter, type KeywordField } from './counters/keyword-counts';

type KeywordCounts = Counts<KeywordField>;

const formatHits = ({ keywordHits }: KeywordCounts): string => `${formatCount(keywordHits)} found`;
const formatMisses = ({ keywordMisses }: KeywordCounts): string => `${formatCount(keywordMisses)} missed`;
const formatFalseAlarms = ({ keywordFalseAlarms }: KeywordCounts): string =>
  formatQuantity(keywordFalseAlarms, 'false alarm');

const commonFields = {
  group: 'Keywords',
  better: 'higher',
  getCounters: () => [keywordCounter],
  isApplicable: hasKeywords,
  getDetails: (counts: KeywordCounts) => [formatHits(counts), formatMisses(counts), formatFalseAlarms(counts)],
} as const;

export const keywordPrecision: Metric<'keywordPrecision', KeywordField> = {
  ...commonFields,
  id: 'keywordPrecision',
  name: 'Keyword precision',
  shortName: 'Keyword precision',
  meaning: 'The share of the keywords written that were really said there.',
  ...definePooledRate<KeywordField>(
    ({ keywordHits, keywordFalseAlarms }) => [keywordHits, keywordHits + keywordFalseAlarms],
    'right keywords',
    'keywords written',
  ),
  formatFormula: (counts) => `${formatHits(counts)} ÷ (${formatHits(counts)} + ${formatFalseAlarms(counts)})`,
  explainNull: () => 'The engine wrote no keyword.',
};

export const keywordRecall: Metric<'keywordRecall', KeywordField> = {
  ...commonFields,
  id: 'keywordRecall',
  name: 'Keyword recall',
  shortName: 'Keyword recall',
  meaning: 'The share of the keywords said that the engine wrote right.',
  ...definePooledRate<KeywordField>(
    ({ keywordHits, keywordMisses }) => [keywordHits, keywordHits + keywordMisses],
    'right keywords',
    'keywords said',
  ),
  formatFormula: (counts) => `${formatHits(counts)} ÷ (${formatHits(counts)} + ${formatMisses(counts)})`,
  explainNull: () => 'No keyword is in the reference.',
};

export const keywordF1: Metric<'keywordF1', KeywordField> = {
  ...commonFields,
  id: 'keywordF1',
  name: 'Keyword F1',
  shortName: 'Keyword F1',
  meaning: 'The harmonic mean of keyword precision and keyword recall.',
  ...definePooledRate<KeywordField>(
    ({ keywordHits, keywordMisses, keywordFalseAlarms }) => [
      keywordHits,
      keywordHits + (keywordMisses + keywordFalseAlarms) / 2,
    ],
    'right keywords',
    'keywords',
  ),
  formatFormula: (counts) =>
    `2 × ${formatHits(counts)} ÷ (2 × ${formatHits(counts)} + ${formatMisses(counts)} + ${formatFalseAlarms(counts)})`,
  explainNull: () => 'No keyword is in either text.',
};
