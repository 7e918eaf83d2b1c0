import { getTokenTimes, type ReferenceTimes } from '../../comparison/times';
import type { TimeRange } from '../../model/study';
import type { ScoredText } from '../../normalization/token';

export interface TimedText extends TimeRange {
  text: string;
}

/** A word, cue or turn of a reference. Its times are NaN if no transcript has any. */
export interface ReferenceSegment extends TimedText {
  speaker?: string;
  /** The whitespace that follows `text` in the reference. */
  separator: string;
}

type Boundary = Omit<ReferenceSegment, 'text' | 'separator'> & { start: number };

/** A boundary at each token that starts a written form. It precedes the form's opening punctuation. */
function getTokenBoundaries({ tokens, transcript }: ScoredText, { starts, ends }: ReferenceTimes): Boundary[] {
  const { text, spans = [] } = transcript;
  const boundaries: Boundary[] = [];
  let spanIndex = 0;
  tokens.forEach(({ start }, index) => {
    const previousEnd = tokens[index - 1]?.end ?? 0;
    if (start < previousEnd) return void (boundaries.at(-1)!.endTime = ends[index]!);
    while (spanIndex < spans.length && spans[spanIndex]!.end <= start) spanIndex++;
    const gap = text.slice(previousEnd, start);
    const lineStart = gap.lastIndexOf('\n') + 1;
    const formStart = previousEnd + (lineStart || gap.lastIndexOf(' ') + 1 || gap.length);
    boundaries.push({
      start: formStart,
      startTime: starts[index]!,
      endTime: ends[index]!,
      speaker: spans[spanIndex]?.speaker,
    });
  });
  return boundaries;
}

/** A span without times takes those of its tokens, or else the end of the previous span. */
function getSpanBoundaries(reference: ScoredText): Boundary[] {
  const { tokens, transcript } = reference;
  const times = getTokenTimes(reference);
  let tokenIndex = 0;
  let previousEndTime = times ? 0 : NaN;
  return (transcript.spans ?? []).map(({ start, end, speaker, ...span }) => {
    const firstIndex = tokenIndex;
    while (tokenIndex < tokens.length && tokens[tokenIndex]!.start < end) tokenIndex++;
    const tokenTimes = firstIndex < tokenIndex ? times : undefined;
    const startTime = span.startTime ?? tokenTimes?.starts[firstIndex] ?? previousEndTime;
    previousEndTime = span.endTime ?? tokenTimes?.ends[tokenIndex - 1] ?? startTime;
    return { start, speaker, startTime, endTime: previousEndTime };
  });
}

/**
 * Divides the whole text of `reference` into segments: its own spans or, if `times` come from an engine, its words.
 * Text outside every span joins the preceding segment.
 */
export function getReferenceSegments(reference: ScoredText, times: ReferenceTimes | undefined): ReferenceSegment[] {
  const { text } = reference.transcript;
  const boundaries = times?.engine === undefined ? getSpanBoundaries(reference) : getTokenBoundaries(reference, times);
  if (boundaries.length === 0) boundaries.push({ start: 0, startTime: NaN, endTime: NaN });
  return boundaries.flatMap(({ start, ...attributes }, index) => {
    const slice = text.slice(index === 0 ? 0 : start, boundaries[index + 1]?.start);
    const separator = index + 1 < boundaries.length ? slice.slice(slice.trimEnd().length) : '\n';
    return slice.trim() ? [{ ...attributes, text: slice.trim(), separator }] : [];
  });
}

/** Merges each segment into the previous one if they have one speaker and `shouldMerge` holds. */
function mergeSegments(
  segments: ReferenceSegment[],
  shouldMerge: (previous: ReferenceSegment, next: ReferenceSegment) => boolean,
): ReferenceSegment[] {
  const merged: ReferenceSegment[] = [];
  for (const segment of segments) {
    const previous = merged.at(-1);
    if (previous && previous.speaker === segment.speaker && shouldMerge(previous, segment)) {
      previous.text += previous.separator + segment.text;
      previous.separator = segment.separator;
      previous.endTime = Math.max(previous.endTime, segment.endTime);
    } else merged.push({ ...segment });
  }
  return merged;
}

/** Rejoins a span that a correction or a line break divided. */
export function mergeSplitSegments(segments: ReferenceSegment[]): ReferenceSegment[] {
  return mergeSegments(
    segments,
    (previous, next) => previous.startTime === next.startTime && previous.endTime === next.endTime,
  );
}

const MAX_CUE_SECONDS = 7;
const MAX_CUE_PAUSE_SECONDS = 1;

/** Groups words into cues, which end at a line break, a sentence end or a pause. Longer segments stay as they are. */
export function groupIntoCues(segments: ReferenceSegment[]): ReferenceSegment[] {
  return mergeSegments(
    segments,
    (previous, next) =>
      !previous.separator.includes('\n') &&
      !/\p{Sentence_Terminal}\p{Pf}?$/u.test(previous.text) &&
      next.startTime - previous.endTime <= MAX_CUE_PAUSE_SECONDS &&
      next.endTime - previous.startTime <= MAX_CUE_SECONDS,
  );
}
