import { DELETION, INSERTION, type Operations } from '../../alignment/operations';
import type { PunctuationMark } from '../../comparison/marks';

/** Marks in the same gap. One side is null where a mark was deleted or inserted. */
export interface MarkPair {
  reference: PunctuationMark | null;
  hypothesis: PunctuationMark | null;
}

function pairWithinGap(referenceMarks: PunctuationMark[], hypothesisMarks: PunctuationMark[], pairs: MarkPair[]): void {
  const unmatched = referenceMarks.filter((reference) => {
    const matchIndex = hypothesisMarks.findIndex(({ kind }) => kind === reference.kind);
    if (matchIndex >= 0) pairs.push({ reference, hypothesis: hypothesisMarks.splice(matchIndex, 1)[0]! });
    return matchIndex < 0;
  });
  for (let index = 0; index < Math.max(unmatched.length, hypothesisMarks.length); index++)
    pairs.push({ reference: unmatched[index] ?? null, hypothesis: hypothesisMarks[index] ?? null });
}

/**
 * Pairs marks along the word alignment. A gap runs from one pair of aligned words to the next, so a deleted or
 * inserted word beside a mark does not move it.
 */
export function pairMarks(
  reference: readonly PunctuationMark[],
  hypothesis: readonly PunctuationMark[],
  operations: Operations,
): MarkPair[] {
  const pairs: MarkPair[] = [];
  let referenceMarkEnd = 0;
  let hypothesisMarkEnd = 0;
  for (let step = 0, referenceIndex = 0, hypothesisIndex = 0; step <= operations.length; step++) {
    const operation = step < operations.length ? operations[step]! : -1;
    if (operation !== DELETION && operation !== INSERTION) {
      const referenceMarkStart = referenceMarkEnd;
      const hypothesisMarkStart = hypothesisMarkEnd;
      while (referenceMarkEnd < reference.length && reference[referenceMarkEnd]!.token < referenceIndex)
        referenceMarkEnd++;
      while (hypothesisMarkEnd < hypothesis.length && hypothesis[hypothesisMarkEnd]!.token < hypothesisIndex)
        hypothesisMarkEnd++;
      if (referenceMarkEnd > referenceMarkStart || hypothesisMarkEnd > hypothesisMarkStart)
        pairWithinGap(
          reference.slice(referenceMarkStart, referenceMarkEnd),
          hypothesis.slice(hypothesisMarkStart, hypothesisMarkEnd),
          pairs,
        );
    }
    if (operation !== INSERTION) referenceIndex++;
    if (operation !== DELETION) hypothesisIndex++;
  }
  return pairs;
}
