import { formatQuantity, formatCount } from '../utils/format';
import { computeRatio, type Metric, type Counter } from './metric';
import { getTokenNote } from './notes';
import {
  rougeNgramCounter,
  rougeRecordingCounter,
  rougeSubsequenceCounter,
  type RougeField,
} from './counters/rouge-sums';

function createRougeMetric<Variant extends '1' | '2' | 'L'>(
  variant: Variant,
  counter: Counter,
  unitDescription: string,
): Metric<`rouge${Variant}`, RougeField> {
  const sumField: RougeField = `rouge${variant}Sum`;
  return {
    id: `rouge${variant}`,
    name: `ROUGE-${variant}`,
    shortName: `ROUGE-${variant}`,
    group: 'Phrases',
    meaning: `How much the two texts share, measured by ${unitDescription} and averaged over recordings.`,
    better: 'higher',
    getCounters: () => [rougeRecordingCounter, counter],
    computeValue: (counts) => computeRatio(counts[sumField], counts.rougeRecordings),
    formatFormula: (counts) =>
      `${formatCount(counts[sumField])} (each recording’s 2 × shared ÷ (said + written), added up) ÷ ${formatQuantity(counts.rougeRecordings, 'recording')}`,
    getNote: getTokenNote,
  };
}

export const rouge1 = createRougeMetric('1', rougeNgramCounter, 'single words');
export const rouge2 = createRougeMetric('2', rougeNgramCounter, 'pairs of neighbouring words');
export const rougeL = createRougeMetric(
  'L',
  rougeSubsequenceCounter,
  'the longest sequence of words in the same order',
);
