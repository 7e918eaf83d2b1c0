import * as names from '../formats/name-patterns';
import { getImportState, type ImportedTable, type ImportResult, type TranscriptRole } from '../model/import-state';
import type { Recording, Study, Transcript } from '../model/study';
import { formatCount, formatQuantity } from '../utils/format';
import { computeTrigramSimilarity } from './column-values';
import { updatePairing } from './edits';
import { getBaseName, stripExtension } from './ids';
import { forEachIncrementally, type IncrementalTask } from './incremental-task';
import { RecordingIndex } from './recording-index';
import { listEntries } from './restore-edits';
import { updateImportWarnings } from './warnings';

// Decides what files that are added to an open study fill or replace.

/** What people and browsers append to the name of a file's later version. */
const VERSION_NAME = /^(?:\d+|v\d+|copy(?: \d+)?|new|fix(?:ed)?|corrected|edited|updated|revised|final|redo|retry)$/;

/** A file whose name gives its recording but not its engine. */
export interface UnassignedFile {
  table: ImportedTable;
  recording: Recording;
}

const getExtension = (path: string = ''): string => path.slice(stripExtension(path).length).toLowerCase();

function getTranscript({ engines }: Study, recording: Recording, role: TranscriptRole): Transcript | null {
  return role === null
    ? recording.reference
    : (recording.hypotheses[engines.findIndex(({ name }) => name === role)] ?? null);
}

function findUnassignedFiles(study: Study, { tables }: ImportResult): UnassignedFile[] {
  const topLevelTables = tables.filter(
    ({ source, roles, rows }) => !source!.file.includes('/') && roles.length === 1 && rows.length === 1,
  );
  if (topLevelTables.length === 0 || study.engines.length === 0) return [];
  const recordingsById = new Map(study.recordings.map((recording) => [recording.id, recording]));
  const existingFileNames = study.recordings
    .slice(0, 3)
    .flatMap(({ hypotheses }) => hypotheses.map((hypothesis) => getBaseName(hypothesis?.source?.file ?? '')));
  return topLevelTables.flatMap((table) => {
    const [role, recording] = [table.roles[0], recordingsById.get(table.rows[0]!.id)];
    if (!role || !recording || study.engines.some(({ name }) => name === role)) return [];
    const isInFileName = table.source!.file.includes(role);
    const isUnnamed =
      !isInFileName ||
      VERSION_NAME.test(names.toNameKey(role)) ||
      existingFileNames.some((name) => name.includes(role));
    return isUnnamed ? [{ table, recording }] : [];
  });
}

/**
 * Gives each file that names no engine to the only engine that lacks its recording and has files of its type. Returns
 * the files about which the user must be asked. Files for most of the recordings are a new engine.
 */
export function fillGaps(study: Study, importResult: ImportResult): UnassignedFile[] {
  const files = findUnassignedFiles(study, importResult);
  const extensions = study.engines.map(
    (_, index) =>
      new Set(
        study.recordings
          .slice(0, 100)
          .flatMap(({ hypotheses }) => (hypotheses[index]?.source ? getExtension(hypotheses[index].source.file) : [])),
      ),
  );
  const gaps = files.map(({ table, recording }) =>
    study.engines.filter(
      (_, index) =>
        !recording.hypotheses[index] &&
        (extensions[index]!.size === 0 || extensions[index]!.has(getExtension(table.source!.file))),
    ),
  );
  if (2 * files.length > study.recordings.length && gaps.some(({ length }) => length === 0)) return [];
  return files.filter(({ table }, index) => {
    if (gaps[index]!.length === 1) table.roles = [gaps[index]![0]!.name];
    return gaps[index]!.length !== 1;
  });
}

/** The first engine that lacks the file's recording, else the role whose transcript the file differs from least. */
export function suggestRole(study: Study, { table, recording }: UnassignedFile): TranscriptRole {
  const { text } = table.rows[0]!.transcripts[0]!;
  const computeSimilarity = (role: TranscriptRole): number => {
    const otherText = getTranscript(study, recording, role)?.text;
    if (otherText === undefined) return Infinity;
    const similarity = computeTrigramSimilarity([text, text.slice(-400)], [otherText, otherText.slice(-400)]);
    return similarity - Math.abs(text.length - otherText.length) / (text.length + otherText.length + 1);
  };
  return [null, ...study.engines.map(({ name }) => name)].reduce((best, role) =>
    computeSimilarity(role) > computeSimilarity(best) ? role : best,
  );
}

/** A transcript of the study for which an added file has other text. */
export interface Conflict {
  id: string;
  role: TranscriptRole;
  transcript: Transcript;
}

export function* findConflicts(study: Study, { tables }: ImportResult): IncrementalTask<Conflict[]> {
  const recordingIndex = new RecordingIndex();
  yield* forEachIncrementally(study.recordings, (recording) => recordingIndex.add(recording));
  const conflicts = new Map<Transcript, Conflict>();
  const repeatedTranscripts = new Set<Transcript>();
  for (const { roles, rows } of tables) {
    const indexes = roles.includes(null)
      ? rows.map(({ id }) => recordingIndex.findIndex(id))
      : yield* recordingIndex.matchRows(rows);
    yield* forEachIncrementally(rows, ({ transcripts }, rowIndex) => {
      const recording = study.recordings[indexes[rowIndex] ?? -1];
      roles.forEach((role, column) => {
        const transcript = recording && transcripts[column] && getTranscript(study, recording, role);
        if (!transcript) return;
        if (transcript.text === transcripts[column]!.text) repeatedTranscripts.add(transcript);
        else conflicts.set(transcript, { id: recording.id, role, transcript });
      });
    });
  }
  return [...conflicts.values()].filter(({ transcript }) => !repeatedTranscripts.has(transcript));
}

/** Adds `importResult` instead of the transcripts of `conflicts`. A file that no longer supplies any loses its report. */
export function* replaceConflicts(
  study: Study,
  conflicts: Conflict[],
  importResult: ImportResult,
): IncrementalTask<Study> {
  const replaced = new Set(conflicts.map(({ transcript }) => transcript));
  const unusedPaths = new Set(conflicts.map(({ transcript }) => transcript.source?.file));
  for (const { transcript } of yield* listEntries(study))
    if (!replaced.has(transcript)) unusedPaths.delete(transcript.source?.file);
  const files = getImportState(study).files;
  const mergedPaths = new Set(
    files.flatMap(({ path, options }) => (unusedPaths.has(path) ? (options?.mergedPath ?? []) : [])),
  );
  const importState = {
    ...getImportState(study),
    files: files.filter(({ path, options }) => !unusedPaths.has(path) && !mergedPaths.has(options?.mergedPath ?? '')),
  };
  // Removing a reference removes its recording, so the new one must carry the metadata.
  const metadataById = new Map(study.recordings.map(({ id, metadata }) => [id, metadata]));
  const tables = importResult.tables.map((table) =>
    table.roles.includes(null)
      ? {
          ...table,
          rows: table.rows.map((row) => ({ ...row, metadata: { ...metadataById.get(row.id), ...row.metadata } })),
        }
      : table,
  );
  const withoutFiles = yield* updateImportWarnings(study, { ...study, importState });
  return yield* updatePairing(withoutFiles, (entry) => (replaced.has(entry.transcript) ? null : entry), {
    ...importResult,
    tables,
  });
}

function countTranscripts({ recordings }: Study): number {
  return recordings.reduce((sum, { hypotheses }) => sum + 1 + hypotheses.filter(Boolean).length, 0);
}

/** Says what adding the files of `importResult` changed, by comparing the study `before` and `after`. */
export function describeAddition(
  before: Study,
  after: Study,
  { tables, reports }: ImportResult,
  replacedCount: number,
): string {
  const addedCount = countTranscripts(after) - countTranscripts(before);
  const unpairedCount =
    getImportState(after).unpairedTranscripts.length - getImportState(before).unpairedTranscripts.length;
  const failedCount = reports.filter(({ status }) => status === 'encoding' || status === 'unreadable').length;
  const metadataCount = tables.filter(({ roles }) => roles.length === 0).length;
  const roles = new Set(tables.flatMap((table) => table.roles));
  const [role] = roles;
  const formatTranscripts = (count: number): string => {
    if (roles.size > 1 || unpairedCount < 0) return formatQuantity(count, 'transcript');
    return role === null ? formatQuantity(count, 'reference') : `${formatQuantity(count, 'transcript')} of ${role}`;
  };
  const sentences = [
    addedCount > 0 && `Added ${formatTranscripts(addedCount)}.`,
    replacedCount > 0 && `Replaced ${formatTranscripts(replacedCount)}.`,
    metadataCount > 0 && `Read metadata from ${formatQuantity(metadataCount, 'table')}.`,
    unpairedCount > 0 && `${formatQuantity(unpairedCount, 'transcript')} left over and not scored.`,
    failedCount > 0 && `${formatCount(failedCount)} of ${formatQuantity(reports.length, 'file')} could not be read.`,
  ];
  return sentences.filter(Boolean).join(' ') || 'Nothing was added: the study already has these transcripts.';
}
