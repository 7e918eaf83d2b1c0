import type { ScoredText } from '../../normalization/token';
import type { Comparison } from '../../comparison/comparison';
import type { Counter } from '../metric';
import { pairMarks, type MarkPair } from '../units/mark-pairs';
import { endsSentence, getHypothesisMarks, getReferenceMarks, type PunctuationMark } from '../../comparison/marks';

const fields = ['referenceBoundaries', 'missedBoundaries', 'insertedBoundaries'] as const;
export type BoundaryField = (typeof fields)[number];

function selectBoundaryMarks(marks: PunctuationMark[], { tokens }: ScoredText): PunctuationMark[] {
  return marks.filter((mark) => endsSentence(mark) && mark.token < tokens.length - 1);
}

/** Returns no pairs for a reference without sentence-ending marks, which is no evidence against an engine's breaks. */
export function getBoundaryPairs({ reference, hypothesis, operations, normalizer }: Comparison): MarkPair[] {
  const marksInReference = getReferenceMarks(reference, normalizer.language);
  if (!marksInReference.some(endsSentence)) return [];
  const marksInHypothesis = getHypothesisMarks(hypothesis, normalizer.language);
  return pairMarks(
    selectBoundaryMarks(marksInReference, reference),
    selectBoundaryMarks(marksInHypothesis, hypothesis),
    operations,
  );
}

export const sentenceBoundaryCounter: Counter<BoundaryField> = {
  id: 'sentenceBoundaries',
  fields,
  count(comparison) {
    const counts = { referenceBoundaries: 0, missedBoundaries: 0, insertedBoundaries: 0 };
    for (const { reference, hypothesis } of getBoundaryPairs(comparison)) {
      if (reference) counts.referenceBoundaries++;
      else counts.insertedBoundaries++;
      if (!hypothesis) counts.missedBoundaries++;
    }
    return counts;
  },
};
