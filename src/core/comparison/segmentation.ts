import { getGroupLabels } from '../model/metadata-groups';
import { findMetadataQuotes } from '../model/metadata-quotes';
import type { Recording } from '../model/study';
import type { Settings } from '../model/settings';
import type { PlannedRecording } from './comparison';
import { findMetadataColumn } from './segmentation/columns';
import { getJoinedRows, joinRows } from './segmentation/join';
import { getLineSource, splitRecordingByLines } from './segmentation/lines';
import { getSideTranscript, type TranscriptSide } from './segmentation/transcript-side';
import type { RecordingCache } from './recording-cache';

/** The column that says which recording a row is part of, if the settings or the study name one. */
function getJoinColumn(recordings: readonly Recording[], { joinColumn }: Settings): string | null {
  return joinColumn ?? findMetadataColumn(recordings, 'recording');
}

/** Joins the rows of each reference file. A file that holds a single transcript is a whole recording already. */
function joinByFile(rows: PlannedRecording[], cache: RecordingCache): PlannedRecording[] {
  const groups = Map.groupBy(rows, ({ reference }) => reference.source?.file);
  return Array.from(groups, ([file, members]) =>
    members.length === 1
      ? members[0]!
      : joinRows(file === undefined || groups.size === 1 ? 'All rows' : `All rows of ${file}`, members, cache),
  );
}

const isIdentifier = (label: string): boolean => /^[\w.-]+$/.test(label) && /\d/.test(label);

/** Every export writes recording ids, so a value of `column` that quotes a transcript is replaced by a number. */
function createJoinedIdGetter(rows: PlannedRecording[], column: string): (label: string, index: number) => string {
  if (column === findMetadataColumn(rows, 'recording')) return (label) => label;
  const { isCopiedColumn, getQuoteFreeLabel } = findMetadataQuotes({ recordings: rows }, column);
  return (label, index) =>
    isCopiedColumn || (!isIdentifier(label) && getQuoteFreeLabel(label) !== label) ? `${column} #${index + 1}` : label;
}

function joinByColumn(rows: PlannedRecording[], column: string | null, cache: RecordingCache): PlannedRecording[] {
  if (column === null) return joinByFile(rows, cache);
  const labels = getGroupLabels(rows, column);
  // A row without a value in `column` forms its own group.
  const groups = Map.groupBy(rows, (row, index) => labels[index] || row);
  const ungroupedIds = new Set(Array.from(groups.keys(), (key) => (typeof key === 'string' ? null : key.id)));
  const getJoinedId = createJoinedIdGetter(rows, column);
  return Array.from(groups, ([key, members], index) => {
    if (typeof key !== 'string') return key;
    const id = getJoinedId(key, index);
    return joinRows(ungroupedIds.has(id) ? `${column} ${id}` : id, members, cache);
  });
}

/** Returns the units to align. With the same `cache`, unchanged rows yield the same objects. */
export function segmentRecordings(
  rows: PlannedRecording[],
  engineNames: string[],
  settings: Settings,
  cache: RecordingCache,
): PlannedRecording[] {
  if (settings.segmentation === 'joined') return joinByColumn(rows, getJoinColumn(rows, settings), cache);
  if (settings.segmentation === 'lines') return rows.flatMap((row) => splitRecordingByLines(row, engineNames, cache));
  return rows;
}

/** Maps `offset` in a planned recording's text to the study's recording id and offset. */
export function findSourceLocation(
  recording: PlannedRecording,
  side: TranscriptSide,
  offset: number,
): { recordingId: string; offset: number } {
  const line = getLineSource(recording, side);
  if (line) return { recordingId: line.recordingId, offset: line.offset + offset };
  const rows = getJoinedRows(recording) ?? [recording];
  let rowIndex = 0;
  let remainingOffset = offset;
  for (
    ;
    rowIndex < rows.length - 1 && remainingOffset > getSideTranscript(rows[rowIndex]!, side).text.length;
    rowIndex++
  )
    remainingOffset -= getSideTranscript(rows[rowIndex]!, side).text.length + 1;
  return { recordingId: rows[rowIndex]!.id, offset: remainingOffset };
}
