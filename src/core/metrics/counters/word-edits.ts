import { DELETION, HIT, INSERTION, SUBSTITUTION } from '../../alignment/operations';
import type { Counts, Counter } from '../metric';

const fields = ['referenceWords', 'hits', 'substitutions', 'deletions', 'insertions'] as const;
export type WordEditField = (typeof fields)[number];

export const wordEditCounter: Counter<WordEditField> = {
  id: 'wordEdits',
  fields,
  count({ reference, operations }) {
    const totals = [0, 0, 0, 0];
    for (let step = 0; step < operations.length; step++) totals[operations[step]!]!++;
    return {
      referenceWords: reference.tokens.length,
      hits: totals[HIT]!,
      substitutions: totals[SUBSTITUTION]!,
      deletions: totals[DELETION]!,
      insertions: totals[INSERTION]!,
    };
  },
};

export function sumWordErrors(counts: Counts<WordEditField>): number {
  return counts.substitutions + counts.deletions + counts.insertions;
}
