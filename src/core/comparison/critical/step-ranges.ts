import { HIT, type AlignmentRange, type Operations, type StepRange } from '../../alignment/operations';
import { getStepsBySide, type AlignmentSide } from '../alignment-steps';
import { findFirstIndex } from '../../utils/bisect';
import type { TokenRange } from '../sentences';

/** Returns the steps from the first to the last token of a non-empty range of `side`. */
export function findTokenSteps(operations: Operations, side: AlignmentSide, { start, end }: TokenRange): StepRange {
  const steps = getStepsBySide(operations)[side];
  return { stepStart: steps[start]!, stepEnd: steps[end - 1]! + 1 };
}

export function hasErrorInSteps(operations: Operations, { stepStart, stepEnd }: StepRange): boolean {
  for (let step = stepStart; step < stepEnd; step++) if (operations[step] !== HIT) return true;
  return false;
}

export function toAlignmentRange(operations: Operations, { stepStart, stepEnd }: StepRange): AlignmentRange {
  const { reference, hypothesis } = getStepsBySide(operations);
  const countTokensBefore = (steps: Int32Array, step: number): number =>
    findFirstIndex(steps.length, (index) => steps[index]! >= step);
  return {
    stepStart,
    stepEnd,
    referenceStart: countTokensBefore(reference, stepStart),
    referenceEnd: countTokensBefore(reference, stepEnd),
    hypothesisStart: countTokensBefore(hypothesis, stepStart),
    hypothesisEnd: countTokensBefore(hypothesis, stepEnd),
  };
}
