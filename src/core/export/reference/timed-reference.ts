import { HIT } from '../../alignment/operations';
import { getStepsInRange, getWrittenForm } from '../../comparison/alignment-steps';
import type { ComparedBatch, ComparedRecording } from '../../comparison/comparison';
import { getReferenceTimes, getStepTime } from '../../comparison/times';
import { getStepRanges } from '../../analysis/diff/word-details';
import type { SideRanges } from '../../comparison/written-ranges';
import { getReferenceSegments, type ReferenceSegment, type TimedText } from './segments';

/** `text` is "reference → hypothesis", with ∅ for an absent word. The ranges are in the planned recording's texts. */
export type TimedError = TimedText & SideRanges;

export interface TimedReference {
  segments: ReferenceSegment[];
  /** For each engine. */
  errors: TimedError[][];
}

function listTimedErrors(recording: ComparedRecording, engine: number): TimedError[] {
  const comparison = recording.comparisons[engine]!;
  const { reference, hypothesis, operations } = comparison;
  const steps = getStepsInRange(comparison, {
    stepStart: 0,
    stepEnd: operations.length,
    referenceStart: 0,
    referenceEnd: reference.tokens.length,
    hypothesisStart: 0,
    hypothesisEnd: hypothesis.tokens.length,
  });
  return steps.flatMap((step) => {
    const time = step.operation !== HIT && getStepTime(recording, engine, step);
    if (!time) return [];
    const words = (['reference', 'hypothesis'] as const).map((side) =>
      step[side] ? getWrittenForm(comparison[side], step[side]) : '∅',
    );
    return {
      ...time,
      text: words.join(' → '),
      ...getStepRanges(comparison, step),
    };
  });
}

export function getTimedReferences({ recordings }: ComparedBatch): TimedReference[] {
  return recordings.map((recording) => {
    const times = getReferenceTimes(recording);
    return {
      segments: getReferenceSegments(recording.reference, times),
      errors: recording.comparisons.map((_, engine) => (times ? listTimedErrors(recording, engine) : [])),
    };
  });
}
