import { forEachStep, HIT, INSERTION, SUBSTITUTION } from '../alignment/operations';
import type { ScoredText } from '../normalization/token';
import type { ComparedRecording } from './comparison';
import { memoizeByReference } from '../utils/memoize';
import type { AlignmentStep } from './alignment-steps';
import type { TimeRange } from '../model/study';
import { getWrittenIndex } from './graph/path-mapping';

/** For each token. NaN is unknown. */
interface TokenTimes {
  starts: Float64Array;
  ends: Float64Array;
}

export interface ReferenceTimes extends TokenTimes {
  /** The engine that supplied the times, if the reference has none. */
  engine?: number;
}

/** For a last span that gives no end. */
const SECONDS_PER_CHARACTER = 0.08;

function createUnknownTimes(count: number): TokenTimes {
  return { starts: new Float64Array(count).fill(NaN), ends: new Float64Array(count).fill(NaN) };
}

/** Divides each span's time among the tokens that start in it, by their character counts, as meeteval does. */
const getTranscriptTimes = memoizeByReference(
  ({ transcript, tokens }: ScoredText): (TokenTimes & { spanCount: number }) | undefined => {
    const spans = transcript.spans?.filter(({ startTime }) => startTime !== undefined) ?? [];
    if (spans.length === 0) return undefined;
    const times = createUnknownTimes(tokens.length);
    const lengths = tokens.map(({ text }) => Array.from(text).length);
    let next = 0;
    spans.forEach(({ start, end, startTime, endTime }, index) => {
      const spanEndTime = endTime ?? spans[index + 1]?.startTime ?? startTime! + (end - start) * SECONDS_PER_CHARACTER;
      while (next < tokens.length && tokens[next]!.end <= start && tokens[next]!.start < start) next++;
      const first = next;
      let totalLength = 0;
      for (; next < tokens.length && tokens[next]!.start < end; next++) totalLength += lengths[next]!;
      // One token may stand for the words of several spans.
      if (first === next && (tokens[first - 1]?.end ?? 0) > start) times.ends[first - 1] = spanEndTime;
      const secondsPerCharacter = (spanEndTime - startTime!) / Math.max(1, totalLength);
      for (let token = first, offset = 0; token < next; token++) {
        times.starts[token] = startTime! + secondsPerCharacter * offset;
        offset += lengths[token]!;
        times.ends[token] = token === next - 1 ? spanEndTime : startTime! + secondsPerCharacter * offset;
      }
    });
    return { ...times, spanCount: spans.length };
  },
);

/** Divides the time between two timed tokens evenly among the untimed tokens between them. */
function interpolateMissingTimes({ starts, ends }: TokenTimes): TokenTimes {
  for (let gapStart = 0; gapStart < starts.length; gapStart++) {
    if (!Number.isNaN(starts[gapStart]!)) continue;
    let gapEnd = gapStart;
    while (gapEnd < starts.length && Number.isNaN(starts[gapEnd]!)) gapEnd++;
    const estimatedDuration = (gapEnd - gapStart) * 5 * SECONDS_PER_CHARACTER;
    const start = ends[gapStart - 1] ?? Math.max(0, (starts[gapEnd] ?? NaN) - estimatedDuration);
    const tokenDuration = Math.max(0, (starts[gapEnd] ?? start + estimatedDuration) - start) / (gapEnd - gapStart);
    for (let token = gapStart; token < gapEnd; token++) {
      starts[token] = start + tokenDuration * (token - gapStart);
      ends[token] = starts[token]! + tokenDuration;
    }
    gapStart = gapEnd;
  }
  return { starts, ends };
}

/** Returns undefined if the transcript has no times. */
export function getTokenTimes(text: ScoredText): TokenTimes | undefined {
  const times = getTranscriptTimes(text);
  return times && interpolateMissingTimes({ starts: times.starts.slice(), ends: times.ends.slice() });
}

/** Returns each written reference token's time: from the reference, or else from the engine with the most timed spans. */
export const getReferenceTimes = memoizeByReference(
  ({ reference, comparisons }: ComparedRecording): ReferenceTimes | undefined => {
    const referenceTimes = getTokenTimes(reference);
    if (referenceTimes) return referenceTimes;
    const spanCounts = comparisons.map(({ hypothesis }) => getTranscriptTimes(hypothesis)?.spanCount ?? 0);
    const engine = spanCounts.indexOf(Math.max(...spanCounts));
    const hypothesisTimes = getTranscriptTimes(comparisons[engine]!.hypothesis);
    if (!hypothesisTimes) return undefined;
    const times = createUnknownTimes(reference.tokens.length);
    forEachStep(comparisons[engine]!.operations, (operation, referenceIndex, hypothesisIndex) => {
      if (operation !== HIT && operation !== SUBSTITUTION) return;
      const writtenIndex = getWrittenIndex(comparisons[engine]!, referenceIndex);
      times.starts[writtenIndex] = hypothesisTimes.starts[hypothesisIndex]!;
      times.ends[writtenIndex] = hypothesisTimes.ends[hypothesisIndex]!;
    });
    return { ...interpolateMissingTimes(times), engine };
  },
);

function toTimeRange(start: number | undefined, end: number | undefined): TimeRange | undefined {
  return Number.isFinite(start) && Number.isFinite(end)
    ? { startTime: start!, endTime: Math.max(start!, end!) }
    : undefined;
}

/** An inserted word has its hypothesis time, or else the pause between the adjacent reference words. */
export function getStepTime(recording: ComparedRecording, engine: number, step: AlignmentStep): TimeRange | undefined {
  const { hypothesisIndex } = step;
  const comparison = recording.comparisons[engine]!;
  const referenceIndex = getWrittenIndex(comparison, step.referenceIndex);
  const times = getReferenceTimes(recording);
  if (step.operation !== INSERTION) return toTimeRange(times?.starts[referenceIndex], times?.ends[referenceIndex]);
  const transcriptTimes = getTranscriptTimes(comparison.hypothesis);
  const before = times?.ends[step.referenceIndex > 0 ? getWrittenIndex(comparison, step.referenceIndex - 1) : -1];
  const after = times?.starts[referenceIndex];
  return (
    toTimeRange(transcriptTimes?.starts[hypothesisIndex], transcriptTimes?.ends[hypothesisIndex]) ??
    toTimeRange(before ?? after, after ?? (before ?? NaN) + 1)
  );
}

export function getStepRangeTime(
  recording: ComparedRecording,
  engine: number,
  steps: AlignmentStep[],
): TimeRange | undefined {
  return toTimeRange(
    getStepTime(recording, engine, steps[0]!)?.startTime,
    getStepTime(recording, engine, steps.at(-1)!)?.endTime,
  );
}
