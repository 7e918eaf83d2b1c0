import type { Transcript, TranscriptSpan } from '../model/study';

/** A span as a tuple, because field names would be larger than the text. */
export type PackedSpan = [
  start: number,
  end: number,
  startTime?: number | null,
  endTime?: number | null,
  speaker?: string | null,
  channel?: string | null,
  entityTags?: string,
];

/** A transcript as study files and the browser's storage hold it. */
export interface PackedTranscript extends Omit<Transcript, 'spans'> {
  spans?: PackedSpan[];
}

function packSpan({ start, end, startTime, endTime, speaker, channel, entityTags }: TranscriptSpan): PackedSpan {
  if (entityTags) return [start, end, startTime ?? null, endTime ?? null, speaker ?? null, channel ?? null, entityTags];
  if (channel !== undefined) return [start, end, startTime ?? null, endTime ?? null, speaker ?? null, channel];
  if (speaker === undefined) return [start, end, startTime ?? null, endTime ?? null];
  return [start, end, startTime ?? null, endTime ?? null, speaker];
}

function unpackSpan([start, end, startTime, endTime, speaker, channel, entityTags]: PackedSpan): TranscriptSpan {
  const span: TranscriptSpan = { start, end };
  if (typeof startTime === 'number') span.startTime = startTime;
  if (typeof endTime === 'number') span.endTime = endTime;
  if (typeof speaker === 'string') span.speaker = speaker;
  if (typeof channel === 'string') span.channel = channel;
  if (entityTags) span.entityTags = entityTags;
  return span;
}

export function packTranscript({ spans, ...fields }: Transcript): PackedTranscript {
  return spans ? { ...fields, spans: spans.map(packSpan) } : fields;
}

export function unpackTranscript({ spans, ...fields }: PackedTranscript): Transcript {
  return spans ? { ...fields, spans: spans.map(unpackSpan) } : fields;
}
