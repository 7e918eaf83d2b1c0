import { getCurrentAnnotations } from '../comparison/annotations';
import type { Study, Transcript } from '../model/study';
import { EDITED_FORMAT } from './edit-text';
import {
  getImportState,
  type ImportResult,
  type FileImportOptions,
  type FileReport,
  type UnpairedTranscript,
  type TranscriptRole,
  type ImportedTable,
  type ImportedRow,
} from '../model/import-state';
import { getSourceKey, parseColumnIndex } from './source-key';
import { forEachIncrementally, type IncrementalTask } from './incremental-task';

const TEXT_OPTIONS: (keyof FileImportOptions)[] = ['encoding', 'tiers', 'plain', 'keepLabels'];

/** What the user did with the transcripts of one file since it was read. */
interface FileEdits {
  /** By source key. */
  entries: Map<string, UnpairedTranscript>;
  removedKeys: Set<string>;
  keepsIds: boolean;
  keepsText: boolean;
  /** Whether both readings give the transcript at `key` the same role. */
  keepsRole: (key: string) => boolean;
}

/** Every transcript of `study`, scored or not, with its recording id and role. */
export function* listEntries(study: Study): IncrementalTask<UnpairedTranscript[]> {
  const entries: UnpairedTranscript[] = [];
  yield* forEachIncrementally(study.recordings, ({ id, reference, hypotheses }) => {
    entries.push({ id, role: null, transcript: reference });
    hypotheses.forEach((transcript, index) => {
      if (transcript) entries.push({ id, role: study.engines[index]!.name, transcript });
    });
  });
  return entries.concat(getImportState(study).unpairedTranscripts);
}

function compareReports(previous: FileReport, next: FileReport): FileEdits {
  const isEqual = (select: (report: FileReport) => unknown): boolean =>
    JSON.stringify(select(previous)) === JSON.stringify(select(next));
  const keepsColumn = (role: string): boolean =>
    isEqual(({ columns }) => columns?.map((column) => column.role === role));
  const keepsEngineNames = keepsColumn('engineName');
  return {
    entries: new Map(),
    removedKeys: new Set(previous.removedKeys),
    keepsIds: keepsColumn('id'),
    keepsText: isEqual(({ options }) => TEXT_OPTIONS.map((option) => options?.[option] || null)),
    keepsRole(key) {
      const index = parseColumnIndex(key);
      return keepsEngineNames && previous.columns?.[index]?.role === next.columns?.[index]?.role;
    },
  };
}

/** The id of the recording that now holds `row`, null if the user removed it, or undefined if the row is new. */
function findRowId(row: ImportedRow, { entries, removedKeys, keepsIds }: FileEdits): string | null | undefined {
  const keys = row.transcripts.flatMap((transcript) => (transcript ? getSourceKey(transcript, row) : []));
  const entry = keys.map((key) => entries.get(key)).find((found) => found !== undefined);
  if (entry) return keepsIds ? entry.id : row.id;
  return keys.some((key) => removedKeys.has(key)) ? null : undefined;
}

function restoreMetadataIds(table: ImportedTable, previous: FileReport): ImportedTable {
  const recordingIds = new Map(previous.metadataRows?.map(({ id, recordingId }) => [id, recordingId]));
  return { ...table, rows: table.rows.map((row) => ({ ...row, recordingId: recordingIds.get(row.id) })) };
}

/**
 * Applies the user's renames, moves, removals and text edits in `study` to a new `reading` of the same files.
 * `reused` holds the edited transcripts of `study` that the returned arrangement contains.
 */
export function* restoreEdits(
  study: Study,
  reading: ImportResult,
): IncrementalTask<{ arrangement: ImportResult; reused: Set<Transcript> }> {
  const previousReports = new Map(getImportState(study).files.map((report) => [report.path, report]));
  const editsByPath = new Map<string | undefined, FileEdits>();
  const reports = reading.reports.map((report) => {
    const previous = previousReports.get(report.path);
    // Source keys of different bytes are not comparable.
    if (!previous || previous.sourceFile?.checksum !== report.sourceFile?.checksum) return report;
    editsByPath.set(report.path, compareReports(previous, report));
    return previous.removedKeys ? { ...report, removedKeys: previous.removedKeys } : report;
  });
  const reused = new Set<Transcript>();
  if (editsByPath.size === 0) return { arrangement: reading, reused };

  yield* forEachIncrementally(yield* listEntries(study), (entry) => {
    const { source, sourceKey } = entry.transcript;
    if (sourceKey !== undefined) editsByPath.get(source?.file)?.entries.set(sourceKey, entry);
  });
  const correctedIds = new Set(
    getCurrentAnnotations(study).flatMap(({ recording, corrections }) => (corrections.length > 0 ? [recording] : [])),
  );
  const isEdited = ({ id, role, transcript }: UnpairedTranscript): boolean =>
    transcript.source?.format === EDITED_FORMAT || (role === null && correctedIds.has(id));

  // A new column, or a ctm that joins its stm, follows the row that has the same id in a file read before.
  const currentIds = new Map<string, string | null>();
  for (const { source, roles, rows } of reading.tables) {
    const edits = editsByPath.get(source?.file);
    if (!edits) continue;
    yield* forEachIncrementally(rows, (row) => {
      const id = findRowId(row, edits);
      if (id !== undefined && (roles.includes(null) || !currentIds.has(row.id))) currentIds.set(row.id, id);
    });
  }

  const unpairedTranscripts = new Set(getImportState(study).unpairedTranscripts);
  const tables: ImportedTable[] = [];
  // Ordered last, so that an unpaired transcript does not displace the one that was scored.
  const unpairedTablesByRole = new Map<TranscriptRole, ImportedTable>();
  for (const table of reading.tables) {
    const { source, roles, rows } = table;
    const edits = editsByPath.get(source?.file);
    if (roles.length === 0) {
      tables.push(edits ? restoreMetadataIds(table, previousReports.get(source!.file)!) : table);
      continue;
    }
    // These tables have no `source`, so that assigning them does not overwrite that of a reused transcript.
    const tablesByRole = new Map<TranscriptRole, ImportedTable>();
    yield* forEachIncrementally(rows, (row) => {
      const rowId = currentIds.has(row.id) ? currentIds.get(row.id)! : row.id;
      row.transcripts.forEach((read, index) => {
        if (!read) return;
        const sourceKey = getSourceKey(read, row);
        const entry = edits?.entries.get(sourceKey);
        const keepsRole = edits?.keepsRole(sourceKey);
        const id = entry && edits!.keepsIds ? entry.id : rowId;
        if (id === null || (!entry && keepsRole && edits!.removedKeys.has(sourceKey))) return;
        const role = entry && keepsRole ? entry.role : (roles[index] as TranscriptRole);
        const isReused = entry !== undefined && edits!.keepsText && isEdited(entry);
        const transcript = isReused ? entry.transcript : { ...read, source, sourceKey };
        if (isReused) reused.add(transcript);
        (entry && unpairedTranscripts.has(entry) ? unpairedTablesByRole : tablesByRole)
          .getOrInsertComputed(role, () => ({ roles: [role], rows: [] }))
          .rows.push({ id, metadata: id === rowId ? row.metadata : undefined, transcripts: [transcript] });
      });
    });
    tables.push(...tablesByRole.values());
  }
  return { arrangement: { tables: [...tables, ...unpairedTablesByRole.values()], reports }, reused };
}
