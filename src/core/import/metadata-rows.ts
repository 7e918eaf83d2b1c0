import { createWarning, formatDiagnostics } from '../model/diagnostic';
import { formatList } from '../utils/format';
import { getMetadataValue, type Study } from '../model/study';
import { getFuzzyKey } from './ids';
import type { FileReport, MetadataRow } from '../model/import-state';
import { matchByAffixes } from './name-affixes';
import type { RecordingIndex } from './recording-index';
import { forEachIncrementally, type IncrementalTask } from './incremental-task';

const UNMATCHED_CODE = 'unmatched-metadata';

const getRecordingId = ({ id, recordingId }: MetadataRow): string => recordingId ?? id;

function updateUnmatchedNote(report: FileReport, unmatchedIds: string[]): FileReport {
  const notes = report.notes.filter(({ code }) => code !== UNMATCHED_CODE);
  if (unmatchedIds.length > 0)
    notes.push(
      createWarning(
        UNMATCHED_CODE,
        'No recording is called …, so that metadata is not used.',
        formatList(unmatchedIds, 5),
      ),
    );
  return formatDiagnostics(notes) === formatDiagnostics(report.notes) ? report : { ...report, notes };
}

/**
 * Writes every metadata table's rows to the recordings in `index`, and returns `reports` with current notes on the
 * unmatched rows. A table overrides the recording's own values, and a later table an earlier one.
 */
export function* applyMetadataRows(index: RecordingIndex, reports: FileReport[]): IncrementalTask<FileReport[]> {
  const metadataByIndex = new Map<number, Record<string, string>>();
  const updatedReports = [...reports];
  for (const [reportIndex, report] of reports.entries()) {
    if (!report.metadataRows) continue;
    let recordingIndexes = yield* index.matchRows(report.metadataRows.map((row) => ({ id: getRecordingId(row) })));
    if (recordingIndexes.length > 1 && recordingIndexes.every((recordingIndex) => recordingIndex === undefined)) {
      const { indexes, isNumeric } = yield* matchByAffixes(
        report.metadataRows.map(getRecordingId),
        index.recordings.map(({ id }) => id),
      );
      if (!isNumeric) recordingIndexes = indexes;
    }
    const unmatchedIds: string[] = [];
    yield* forEachIncrementally(report.metadataRows, (row, rowIndex) => {
      const recordingIndex = recordingIndexes[rowIndex];
      if (recordingIndex === undefined) unmatchedIds.push(getRecordingId(row));
      else metadataByIndex.set(recordingIndex, { ...metadataByIndex.get(recordingIndex), ...row.metadata });
    });
    updatedReports[reportIndex] = updateUnmatchedNote(report, unmatchedIds);
  }
  yield* forEachIncrementally([...metadataByIndex], ([recordingIndex, metadata]) => {
    const recording = index.recordings[recordingIndex]!;
    // Caches are keyed by identity, so a recording that has these values already is not replaced.
    if (Object.entries(metadata).some(([column, value]) => getMetadataValue(recording, column) !== value))
      index.recordings[recordingIndex] = { ...recording, metadata: { ...recording.metadata, ...metadata } };
  });
  return updatedReports;
}

/** Points the metadata row of recording `from` at `to`, in each table that has no row for `to`. */
export function* renameMetadataRows(study: Study, from: string, to: string): IncrementalTask<Study> {
  if (!study.importState) return study;
  const files = [...study.importState.files];
  for (const [reportIndex, report] of files.entries()) {
    const rows = report.metadataRows;
    if (!rows) continue;
    const keys: string[] = [];
    yield* forEachIncrementally(rows, (row) => keys.push(getFuzzyKey(getRecordingId(row))));
    const findRowIndex = (id: string): number => {
      const exactIndex = rows.findIndex((row) => getRecordingId(row) === id);
      return exactIndex >= 0 ? exactIndex : keys.indexOf(getFuzzyKey(id));
    };
    const rowIndex = findRowIndex(from);
    if (rowIndex >= 0 && findRowIndex(to) < 0)
      files[reportIndex] = { ...report, metadataRows: rows.with(rowIndex, { ...rows[rowIndex]!, recordingId: to }) };
  }
  return { ...study, importState: { ...study.importState, files } };
}
