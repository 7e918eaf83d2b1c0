import { computeEditDistance, computeSlicedCost } from '../../alignment/distance';
import { findErrorRanges, type Operations } from '../../alignment/operations';
import { computeDistanceFromScript } from '../../alignment/scripted-distance';
import type { Counter } from '../metric';
import { encodeCharacters, type EncodedUnits } from '../units/characters';

const fields = ['referenceCharacters', 'characterErrors'] as const;
export type CharacterEditField = (typeof fields)[number];

/** Below this many characters, an unbounded pass is faster than first computing an upper bound. */
const MIN_BOUNDED_SEARCH_LENGTH = 256;

/**
 * Returns the exact edit distance, using the word alignment. Equal prefixes and suffixes cost nothing, and aligning
 * each error range separately gives an upper bound within a few edits of the optimum, which narrows the search.
 */
function countCharacterErrors(reference: EncodedUnits, hypothesis: EncodedUnits, operations: Operations): number {
  if (reference.symbols.length === 0 || hypothesis.symbols.length === 0)
    return reference.symbols.length + hypothesis.symbols.length;
  const errorRanges = findErrorRanges(operations, 1);
  if (errorRanges.length === 0) return 0;
  const [first, last] = [errorRanges[0]!, errorRanges.at(-1)!];
  const rows = reference.sliceWords(first.referenceStart, last.referenceEnd);
  const columns = hypothesis.sliceWords(first.hypothesisStart, last.hypothesisEnd);
  if (first === last || rows.length < MIN_BOUNDED_SEARCH_LENGTH) return computeEditDistance(rows, columns);
  const firstRow = reference.starts[first.referenceStart]!;
  const firstColumn = hypothesis.starts[first.hypothesisStart]!;
  const editRanges = errorRanges.map(({ referenceStart, referenceEnd, hypothesisStart, hypothesisEnd }) => ({
    rowStart: reference.starts[referenceStart]! - firstRow,
    rowEnd: reference.starts[referenceEnd]! - firstRow,
    columnEnd: hypothesis.starts[hypothesisEnd]! - firstColumn,
    cost: computeSlicedCost(
      reference.sliceWords(referenceStart, referenceEnd),
      hypothesis.sliceWords(hypothesisStart, hypothesisEnd),
    ),
  }));
  return computeDistanceFromScript(rows, columns, editRanges);
}

export const characterEditCounter: Counter<CharacterEditField> = {
  id: 'characterEdits',
  fields,
  count(comparison, { characterUnit }) {
    const [reference, hypothesis] = encodeCharacters(comparison, characterUnit);
    return {
      referenceCharacters: reference.symbols.length,
      characterErrors: countCharacterErrors(reference, hypothesis, comparison.operations),
    };
  },
};
