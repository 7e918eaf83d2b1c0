import type { Comparison } from '../../comparison/comparison';
import type { Counts, Counter } from '../metric';
import { pairMarks, type MarkPair } from '../units/mark-pairs';
import { getHypothesisMarks, MARK_KINDS, getReferenceMarks, type MarkKind } from '../../comparison/marks';

export type PunctuationField = `${MarkKind}${'InReference' | 'InHypothesis' | 'Hits'}` | 'markSubstitutions';

/** In the order of `MARK_KINDS`. */
export const MARK_FIELDS = MARK_KINDS.map(
  (kind) =>
    ({ kind, inReference: `${kind}InReference`, inHypothesis: `${kind}InHypothesis`, hits: `${kind}Hits` }) as const,
);

const fields: PunctuationField[] = [
  ...MARK_FIELDS.flatMap(({ inReference, inHypothesis, hits }) => [inReference, inHypothesis, hits]),
  'markSubstitutions',
];
const zeroCounts = Object.fromEntries(fields.map((field) => [field, 0])) as Counts<PunctuationField>;

/** Returns no pairs for an unpunctuated reference, which is no evidence against an engine's marks. */
export function getPunctuationPairs({ reference, hypothesis, operations, normalizer }: Comparison): MarkPair[] {
  const marksInReference = getReferenceMarks(reference, normalizer.language);
  return marksInReference.length === 0
    ? []
    : pairMarks(marksInReference, getHypothesisMarks(hypothesis, normalizer.language), operations);
}

export const punctuationCounter: Counter<PunctuationField> = {
  id: 'punctuationMarks',
  fields,
  count(comparison) {
    const counts = { ...zeroCounts };
    for (const { reference, hypothesis } of getPunctuationPairs(comparison)) {
      if (reference) counts[MARK_FIELDS[reference.kind]!.inReference]++;
      if (hypothesis) counts[MARK_FIELDS[hypothesis.kind]!.inHypothesis]++;
      if (reference && hypothesis)
        counts[reference.kind === hypothesis.kind ? MARK_FIELDS[reference.kind]!.hits : 'markSubstitutions']++;
    }
    return counts;
  },
};

export function countMarkEdits(
  counts: Counts<PunctuationField>,
): Counts<'referenceCount' | 'hypothesisCount' | 'hits' | 'substituted' | 'deleted' | 'inserted'> {
  let referenceCount = 0;
  let hypothesisCount = 0;
  let hits = 0;
  for (const mark of MARK_FIELDS) {
    referenceCount += counts[mark.inReference];
    hypothesisCount += counts[mark.inHypothesis];
    hits += counts[mark.hits];
  }
  const substituted = counts.markSubstitutions;
  return {
    referenceCount,
    hypothesisCount,
    hits,
    substituted,
    deleted: referenceCount - hits - substituted,
    inserted: hypothesisCount - hits - substituted,
  };
}
