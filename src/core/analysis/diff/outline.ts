import { forEachStep, type Operations } from '../../alignment/operations';
import type { ComparedRecording } from '../../comparison/comparison';
import { detectTextDirection, type TextDirection } from './direction';
import { getRowRanges } from './row-layout';
import { getWordAttribution } from '../../comparison/diarization/word-attribution';
import { getSpeakerIndex, getSpeakerTurns } from '../../comparison/speakers';
import type { AlignmentSide } from '../../comparison/alignment-steps';
import { getReferenceTimes, getStepTime } from '../../comparison/times';
import { getWrittenIndex, toWrittenRange } from '../../comparison/graph/path-mapping';

/** What the page needs to scroll and move through a diff, without its text. */
export interface DiffOutline {
  operations: Operations;
  /** For each step, where its word starts in a side's written text. On a side that it does not use, where the next does. */
  offsets: Record<AlignmentSide, Int32Array>;
  /** For each step, the index of that word in the written reference. */
  words: Int32Array;
  /** The first step of each row, and then the number of steps. */
  rowSteps: Int32Array;
  language: string;
  spaced: boolean;
  directions: Record<AlignmentSide, TextDirection>;
  speakers: string[];
  /** Empty unless both texts have speakers. */
  hypothesisSpeakers: string[];
  /** Each step's time in seconds, or NaN. Absent if no transcript has times. */
  times?: { starts: Float32Array; ends: Float32Array };
}

export function createDiffOutline(recording: ComparedRecording, engine: number): DiffOutline {
  const comparison = recording.comparisons[engine]!;
  const { reference, hypothesis, operations, normalizer } = comparison;
  const offsets = { reference: new Int32Array(operations.length), hypothesis: new Int32Array(operations.length) };
  const words = new Int32Array(operations.length);
  const times = getReferenceTimes(recording) && {
    starts: new Float32Array(operations.length),
    ends: new Float32Array(operations.length),
  };
  forEachStep(operations, (operation, referenceIndex, hypothesisIndex, step) => {
    if (times) {
      const time = getStepTime(recording, engine, { step, operation, referenceIndex, hypothesisIndex });
      times.starts[step] = time?.startTime ?? NaN;
      times.ends[step] = time?.endTime ?? NaN;
    }
    const token = reference.tokens[referenceIndex];
    offsets.reference[step] = token
      ? toWrittenRange(comparison, token).start
      : recording.reference.transcript.text.length;
    words[step] = getWrittenIndex(comparison, referenceIndex);
    offsets.hypothesis[step] = hypothesis.tokens[hypothesisIndex]?.start ?? hypothesis.transcript.text.length;
  });
  return {
    operations,
    offsets,
    words,
    rowSteps: Int32Array.from([...getRowRanges(comparison).map(({ stepStart }) => stepStart), operations.length]),
    language: normalizer.language.tag,
    spaced: normalizer.language.spaced,
    directions: {
      reference: detectTextDirection(reference.transcript.text || hypothesis.transcript.text),
      hypothesis: detectTextDirection(hypothesis.transcript.text),
    },
    speakers: getSpeakerTurns(reference).length > 0 ? getSpeakerIndex(reference).speakers : [],
    hypothesisSpeakers: getWordAttribution(comparison)?.hypothesisSpeakers ?? [],
    times,
  };
}
