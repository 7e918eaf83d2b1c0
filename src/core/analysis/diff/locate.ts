import { DELETION, HIT, INSERTION, type Operations } from '../../alignment/operations';
import type { DiffLocation } from '../../model/diff-location';
import { findFirstIndex } from '../../utils/bisect';
import type { DiffOutline } from './outline';
import { consumesToken, type AlignmentSide } from '../../comparison/alignment-steps';

/** Identifies a word of one diff, by every available coordinate. */
export type DiffBookmark = Omit<DiffLocation, 'recording' | 'engine'>;

export function findRowOfStep({ rowSteps }: DiffOutline, step: number): number {
  return findFirstIndex(rowSteps.length, (row) => rowSteps[row]! > step) - 1;
}

/** The first step that consumes a token of `side` with the greatest value up to `target`, or else the first step. */
function findStepByValue(operations: Operations, values: Int32Array, side: AlignmentSide, target: number): number {
  let found = -1;
  for (let step = 0; step < values.length; step++) {
    const value = values[step]!;
    if (value > target) continue;
    const isFirstToken =
      value === values[found] && consumesToken(operations[step]!, side) && !consumesToken(operations[found]!, side);
    if (found < 0 || value > values[found]! || isFirstToken) found = step;
  }
  return Math.max(0, found);
}

/** Creates a bookmark for `step` that remains valid after the rules or the reference change. */
export function createDiffBookmark({ operations, offsets, words }: DiffOutline, step: number): DiffBookmark {
  const hypothesisOffset = operations[step] === DELETION ? undefined : offsets.hypothesis[step];
  return { word: words[step], step, offset: offsets.reference[step], hypothesisOffset };
}

/** Insertions have the index of the following word, so a hit resolves to the insertions before it. */
function findStepOfWord({ operations, words }: DiffOutline, word: number): number {
  let step = findStepByValue(operations, words, 'reference', word);
  if (operations[step] === HIT) while (operations[step - 1] === INSERTION) step--;
  return step;
}

export function resolveDiffBookmark(
  outline: DiffOutline,
  { word, step, offset, hypothesisOffset }: DiffBookmark,
): number | undefined {
  const { operations, offsets } = outline;
  if (operations.length === 0) return undefined;
  const matchesOffset = (side: AlignmentSide, expectedOffset: number | undefined): boolean =>
    expectedOffset === undefined || offsets[side][step!] === expectedOffset;
  if (
    step !== undefined &&
    step < operations.length &&
    matchesOffset('reference', offset) &&
    matchesOffset('hypothesis', hypothesisOffset)
  )
    return step;
  // The hypothesis comes first because correcting the reference does not move it.
  if (hypothesisOffset !== undefined)
    return findStepByValue(operations, offsets.hypothesis, 'hypothesis', hypothesisOffset);
  if (offset !== undefined) return findStepByValue(operations, offsets.reference, 'reference', offset);
  return word === undefined ? undefined : findStepOfWord(outline, word);
}

/** The first of the ascending steps after `from`, or the last before it. */
export function findAdjacentStep(steps: ArrayLike<number>, from: number, direction: 1 | -1): number | undefined {
  return direction > 0
    ? steps[findFirstIndex(steps.length, (index) => steps[index]! > from)]
    : steps[findFirstIndex(steps.length, (index) => steps[index]! >= from) - 1];
}
