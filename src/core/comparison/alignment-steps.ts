import {
  DELETION,
  findErrorRanges,
  forEachStep,
  HIT,
  INSERTION,
  type Operations,
  type AlignmentRange,
} from '../alignment/operations';
import type { ScoredText, Token } from '../normalization/token';
import { memoizeLast } from '../utils/memoize';
import type { Comparison } from './comparison';

export type AlignmentSide = 'reference' | 'hypothesis';
export const ALIGNMENT_SIDES: readonly AlignmentSide[] = ['reference', 'hypothesis'];

/** A step of an alignment with its tokens. On a side that it does not use, the index is that of the next token. */
export interface AlignmentStep {
  step: number;
  operation: number;
  referenceIndex: number;
  hypothesisIndex: number;
  reference?: Token;
  hypothesis?: Token;
}

export function consumesToken(operation: number, side: AlignmentSide): boolean {
  return operation !== (side === 'reference' ? INSERTION : DELETION);
}

export function getStepsInRange(
  { reference, hypothesis, operations }: Comparison,
  range: AlignmentRange,
): AlignmentStep[] {
  const steps: AlignmentStep[] = [];
  forEachStep(
    operations.subarray(range.stepStart, range.stepEnd),
    (operation, referenceOffset, hypothesisOffset, step) => {
      const referenceIndex = range.referenceStart + referenceOffset;
      const hypothesisIndex = range.hypothesisStart + hypothesisOffset;
      steps.push({
        step: range.stepStart + step,
        operation,
        referenceIndex,
        hypothesisIndex,
        reference: operation === INSERTION ? undefined : reference.tokens[referenceIndex],
        hypothesis: operation === DELETION ? undefined : hypothesis.tokens[hypothesisIndex],
      });
    },
  );
  return steps;
}

/** The step that uses each token of a side. */
export function getTokenSteps(operations: Operations, side: AlignmentSide): Int32Array {
  const steps = new Int32Array(operations.length);
  let count = 0;
  for (let step = 0; step < operations.length; step++)
    if (consumesToken(operations[step]!, side)) steps[count++] = step;
  return steps.subarray(0, count);
}

export function getWrittenForm({ transcript }: ScoredText, token: Token): string {
  return transcript.text.slice(token.start, token.end);
}

/** A hit between two words that were written differently. */
export function isForgiven(comparison: Comparison, { operation, reference, hypothesis }: AlignmentStep): boolean {
  return (
    operation === HIT &&
    getWrittenForm(comparison.reference, reference!) !== getWrittenForm(comparison.hypothesis, hypothesis!)
  );
}

/** The maximal sequences of adjacent errors. */
export const getErrorRuns = memoizeLast((operations: Operations) => findErrorRanges(operations));

export const getStepsBySide = memoizeLast((operations: Operations) => ({
  reference: getTokenSteps(operations, 'reference'),
  hypothesis: getTokenSteps(operations, 'hypothesis'),
}));
