import { formatQuantity, formatCount } from '../utils/format';
import { definePooledRate, type Metric } from './metric';
import { sentenceBoundaryCounter, type BoundaryField } from './counters/sentence-boundaries';

export const segmentationErrorRate: Metric<'segmentationErrorRate', BoundaryField> = {
  id: 'segmentationErrorRate',
  name: 'Segmentation error rate',
  shortName: 'Segmentation',
  group: 'Sentences and punctuation',
  meaning: 'How many sentence breaks were missed or added, for each break in the reference.',
  better: 'lower',
  unbounded: true,
  getCounters: () => [sentenceBoundaryCounter],
  ...definePooledRate<BoundaryField>(
    (counts) => [counts.missedBoundaries + counts.insertedBoundaries, counts.referenceBoundaries],
    'errors',
    'sentence breaks',
  ),
  formatFormula: ({ missedBoundaries, insertedBoundaries, referenceBoundaries }) =>
    `(${formatCount(missedBoundaries)} missed + ${formatCount(insertedBoundaries)} added) ÷ ${formatQuantity(referenceBoundaries, 'break')} in the reference`,
  getDetails: ({ missedBoundaries, insertedBoundaries }) => [
    `${formatCount(missedBoundaries)} missed`,
    `${formatCount(insertedBoundaries)} added`,
  ],
  explainNull: () => 'The reference marks no break between sentences.',
  getNote: ({ referenceBoundaries, missedBoundaries, insertedBoundaries }) =>
    referenceBoundaries > 0 && missedBoundaries === referenceBoundaries && insertedBoundaries === 0
      ? 'Marks no sentence breaks.'
      : null,
};
