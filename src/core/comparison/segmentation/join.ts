import { getGroupKey } from '../../model/metadata-groups';
import { getMetadataValue, type Alternation, type Transcript, type TranscriptSpan } from '../../model/study';
import type { NamedReference, PlannedRecording } from '../comparison';
import { findMainLanguage } from '../recording-languages';
import { findMetadataColumn } from './columns';
import { getSideTranscript, type TranscriptSide } from './transcript-side';
import type { RecordingCache } from '../recording-cache';

const rowsByJoinedRecording = new WeakMap<PlannedRecording, readonly PlannedRecording[]>();

export function getJoinedRows(recording: PlannedRecording): readonly PlannedRecording[] | undefined {
  return rowsByJoinedRecording.get(recording);
}

function joinRowTranscripts(
  rows: readonly PlannedRecording[],
  side: TranscriptSide,
  transcripts: Transcript[] = rows.map((row) => getSideTranscript(row, side)),
): Transcript {
  const speakerColumn = side === 'reference' && findMetadataColumn(rows, 'speaker');
  const lines: string[] = [];
  const spans: TranscriptSpan[] = [];
  const alternations: Alternation[] = [];
  let offset = 0;
  let latestTime = -1;
  let hasSharedTimeline = true;
  for (const [index, row] of rows.entries()) {
    const transcript = transcripts[index]!;
    const speaker = speakerColumn ? getMetadataValue(row, speakerColumn) : '';
    const rowSpans: TranscriptSpan[] = transcript.spans ?? (speaker ? [{ start: 0, end: transcript.text.length }] : []);
    if ((rowSpans[0]?.startTime ?? Infinity) < latestTime || (rowSpans[0]?.startTime === 0 && latestTime === 0))
      hasSharedTimeline = false;
    latestTime = rowSpans.at(-1)?.startTime ?? latestTime;
    for (const span of rowSpans)
      spans.push({ ...(speaker && { speaker }), ...span, start: span.start + offset, end: span.end + offset });
    for (const range of transcript.alternations ?? [])
      alternations.push({ ...range, start: range.start + offset, end: range.end + offset });
    lines.push(transcript.text);
    offset += transcript.text.length + 1;
  }
  const wordlessSegments = hasSharedTimeline ? transcripts.flatMap((part) => part.wordlessSegments ?? []) : [];
  const regions = hasSharedTimeline ? transcripts.flatMap((part) => part.regions ?? []) : [];
  return {
    text: lines.join('\n'),
    ...(wordlessSegments.length > 0 && { wordlessSegments }),
    ...(regions.length > 0 && { regions }),
    // Times that restart in each row are invalid for the joined transcript.
    ...(spans.length > 0 && {
      spans: hasSharedTimeline ? spans : spans.map(({ startTime: _start, endTime: _end, ...span }) => span),
    }),
    ...(alternations.length > 0 && { alternations }),
  };
}

/** A row that lacks an additional reference contributes its first reference. */
function joinAdditionalReferences(rows: readonly PlannedRecording[]): NamedReference[] {
  const names = new Set(rows.flatMap((row) => row.additionalReferences?.map(({ name }) => name) ?? []));
  return Array.from(names, (name) => {
    const transcripts = rows.map(
      (row) => row.additionalReferences?.find((reference) => reference.name === name)?.transcript ?? row.reference,
    );
    return { name, transcript: joinRowTranscripts(rows, 'reference', transcripts) };
  });
}

/** Returns the metadata values that all `rows` share, and the sum of their durations. */
function joinMetadata(rows: readonly PlannedRecording[]): Record<string, string> {
  return Object.fromEntries(
    Object.entries(rows[0]!.metadata).flatMap(([column, value]) => {
      if (rows.length === 1 || !/duration/i.test(column))
        return rows.every((row) => getGroupKey(getMetadataValue(row, column)) === getGroupKey(value))
          ? [[column, value]]
          : [];
      const total = rows.reduce((sum, row) => sum + Number(getMetadataValue(row, column) || NaN), 0);
      return Number.isFinite(total) ? [[column, String(Number(total.toFixed(3)))]] : [];
    }),
  );
}

/** Joins `rows` into one recording with a line for each row. */
export function joinRows(
  id: string,
  rows: readonly PlannedRecording[],
  { joinedByFirstRow }: RecordingCache,
): PlannedRecording {
  const cachedRecording = joinedByFirstRow.get(rows[0]!);
  const cachedRows = cachedRecording && rowsByJoinedRecording.get(cachedRecording);
  if (
    cachedRecording?.id === id &&
    cachedRows?.length === rows.length &&
    cachedRows.every((row, index) => row === rows[index])
  )
    return cachedRecording;
  const additionalReferences = joinAdditionalReferences(rows);
  const joined = {
    id,
    metadata: joinMetadata(rows),
    ...(rows[0]!.language && { language: findMainLanguage(rows, rows[0]!.language) }),
    reference: joinRowTranscripts(rows, 'reference'),
    hypotheses: rows[0]!.hypotheses.map((_, engineIndex) => joinRowTranscripts(rows, engineIndex)),
    ...(additionalReferences.length > 0 && { additionalReferences }),
  };
  joinedByFirstRow.set(rows[0]!, joined);
  rowsByJoinedRecording.set(joined, rows);
  return joined;
}
