import type { Alternation, Transcript, TranscriptSpan } from '../model/study';

/** A word, cue or turn, with its times and speaker. */
export interface TranscriptSegment extends Omit<TranscriptSpan, 'start' | 'end'> {
  text: string;
  /** The separator before this segment. A speaker change always uses a line break. */
  joiner?: string;
  alternations?: Alternation[];
}

function createSpan(
  start: number,
  end: number,
  { startTime, endTime, speaker, channel, entityTags }: Omit<TranscriptSegment, 'text'>,
): TranscriptSpan[] {
  const span: TranscriptSpan = { start, end };
  if (Number.isFinite(startTime)) span.startTime = startTime;
  if (Number.isFinite(endTime)) span.endTime = endTime;
  if (speaker) span.speaker = speaker;
  if (channel) span.channel = channel;
  if (entityTags) span.entityTags = entityTags;
  return 'startTime' in span || 'endTime' in span || speaker || channel || entityTags ? [span] : [];
}

export function joinSegments(segments: Iterable<TranscriptSegment>, defaultJoiner: string): Transcript {
  const parts: string[] = [];
  const spans: TranscriptSpan[] = [];
  const alternations: Alternation[] = [];
  let length = 0;
  let speaker: string | undefined;
  for (const segment of segments) {
    const text = segment.text.trim();
    if (!text && !segment.alternations?.length) continue;
    const speakerChanges = segment.speaker && speaker && segment.speaker !== speaker;
    const joiner = length === 0 || !text ? '' : speakerChanges ? '\n' : (segment.joiner ?? defaultJoiner);
    speaker = segment.speaker ?? speaker;
    const start = length + joiner.length;
    length = start + text.length;
    parts.push(joiner, text);
    if (text) spans.push(...createSpan(start, length, segment));
    for (const alternation of segment.alternations ?? [])
      alternations.push({ ...alternation, start: start + alternation.start, end: start + alternation.end });
  }
  return {
    text: parts.join(''),
    ...(spans.length > 0 && { spans }),
    ...(alternations.length > 0 && { alternations }),
  };
}

/** Joins `transcripts` with line breaks, preserving their segments, alternations and regions. */
export function joinTranscripts(transcripts: Iterable<Transcript>): Transcript {
  const lines: string[] = [];
  const spans: TranscriptSpan[] = [];
  const alternations: Alternation[] = [];
  let offset = 0;
  const shiftRange = <Range extends TranscriptSpan>(range: Range): Range => ({
    ...range,
    start: range.start + offset,
    end: range.end + offset,
  });
  const parts = [...transcripts];
  const wordlessSegments = parts.flatMap((part) => part.wordlessSegments ?? []);
  const regions = parts.flatMap((part) => part.regions ?? []);
  for (const transcript of parts) {
    if (!transcript.text && !transcript.alternations) continue;
    lines.push(transcript.text);
    for (const span of transcript.spans ?? []) spans.push(shiftRange(span));
    for (const alternation of transcript.alternations ?? []) alternations.push(shiftRange(alternation));
    offset += transcript.text.length + 1;
  }
  return {
    text: lines.join('\n'),
    ...(wordlessSegments.length > 0 && { wordlessSegments }),
    ...(regions.length > 0 && { regions }),
    ...(spans.length > 0 && { spans }),
    ...(alternations.length > 0 && { alternations }),
  };
}

/** Sorts `segments` by start time. A segment without one stays after its predecessor. */
export function sortByStartTime<Timed extends { startTime?: number }>(segments: Timed[]): Timed[] {
  let previousTime = 0;
  return segments
    .map((segment) => ({ segment, time: (previousTime = segment.startTime ?? previousTime) }))
    .sort((first, second) => first.time - second.time)
    .map(({ segment }) => segment);
}

/** Seconds, from "1:02:03.5", "02:03,500" or "3.5". */
export function parseClock(clock: string): number {
  return clock.split(':').reduce((seconds, part) => 60 * seconds + Number(part.replace(',', '.')), 0);
}
