export const HIT = 0;
export const SUBSTITUTION = 1;
export const DELETION = 2;
export const INSERTION = 3;

/** One operation per step along the two texts. A deletion uses no hypothesis token, an insertion no reference token. */
export type Operations = Uint8Array;

export const EDIT_NAMES = ['hit', 'substitution', 'deletion', 'insertion'] as const;
export type EditName = (typeof EDIT_NAMES)[number];

export function countAlignmentErrors(operations: Operations): number {
  let errorCount = 0;
  for (let step = 0; step < operations.length; step++) if (operations[step] !== HIT) errorCount++;
  return errorCount;
}

/** Visits every step. On the side that a step does not use, the index is that of the next token. */
export function forEachStep(
  operations: Operations,
  visit: (operation: number, referenceIndex: number, hypothesisIndex: number, step: number) => void,
): void {
  for (let step = 0, referenceIndex = 0, hypothesisIndex = 0; step < operations.length; step++) {
    const operation = operations[step]!;
    visit(operation, referenceIndex, hypothesisIndex, step);
    if (operation !== INSERTION) referenceIndex++;
    if (operation !== DELETION) hypothesisIndex++;
  }
}

/** A range of alignment steps; `stepEnd` is exclusive. */
export interface StepRange {
  stepStart: number;
  stepEnd: number;
}

export function countOperations(operations: Operations, { stepStart, stepEnd }: StepRange, operation: number): number {
  let count = 0;
  for (let step = stepStart; step < stepEnd; step++) if (operations[step] === operation) count++;
  return count;
}

/** A range of alignment steps and the token ranges that it covers. Ends are exclusive. */
export interface AlignmentRange extends StepRange {
  referenceStart: number;
  referenceEnd: number;
  hypothesisStart: number;
  hypothesisEnd: number;
}

/** Returns the runs of errors. A run continues across at most `maxGapHits` consecutive hits. */
export function findErrorRanges(operations: Operations, maxGapHits: number = 0): AlignmentRange[] {
  const ranges: AlignmentRange[] = [];
  let currentRange: AlignmentRange | undefined;
  for (let step = 0, referenceIndex = 0, hypothesisIndex = 0; step < operations.length; step++) {
    const operation = operations[step]!;
    if (operation !== HIT && (!currentRange || step - currentRange.stepEnd > maxGapHits)) {
      currentRange = {
        stepStart: step,
        stepEnd: step,
        referenceStart: referenceIndex,
        referenceEnd: referenceIndex,
        hypothesisStart: hypothesisIndex,
        hypothesisEnd: hypothesisIndex,
      };
      ranges.push(currentRange);
    }
    if (operation !== INSERTION) referenceIndex++;
    if (operation !== DELETION) hypothesisIndex++;
    if (operation !== HIT && currentRange) {
      currentRange.stepEnd = step + 1;
      currentRange.referenceEnd = referenceIndex;
      currentRange.hypothesisEnd = hypothesisIndex;
    }
  }
  return ranges;
}
