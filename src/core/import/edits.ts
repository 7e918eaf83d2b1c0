import { renameEngineInAnnotations, renameRecordingsInAnnotations } from '../model/annotation-updates';
import type { Recording, Study, Transcript } from '../model/study';
import { EDITED_FORMAT } from './edit-text';
import { getImportState, type ImportResult, type UnpairedTranscript, type TranscriptRole } from '../model/import-state';
import { assignTables } from './merge';
import { renameMetadataRows } from './metadata-rows';
import { restoreAnnotations } from './restore-annotations';
import { listEntries, restoreEdits } from './restore-edits';
import { recordRemovedKeys } from './source-key';
import { forEachIncrementally, type IncrementalTask } from './incremental-task';
import { updateImportWarnings } from './warnings';

/** A transcript with its recording id and role, whether paired or unpaired. */
export type TranscriptEntry = UnpairedTranscript;

/** Returns `entry` to leave it unchanged, another entry to move or change it, or null to remove it. */
type EntryTransform = (entry: TranscriptEntry) => TranscriptEntry | null;

const EMPTY_IMPORT: ImportResult = { tables: [], reports: [] };

/**
 * Moves the transcripts that `transform` changes to the unpaired list, along with all transcripts of a recording that
 * loses its reference.
 */
function* detachChangedTranscripts(study: Study, transform: EntryTransform): IncrementalTask<Study> {
  const recordings: Recording[] = [];
  const [moved, unpaired]: [TranscriptEntry[], TranscriptEntry[]] = [[], []];
  const roles: TranscriptRole[] = [null, ...study.engines.map(({ name }) => name)];
  yield* forEachIncrementally(study.recordings, (recording) => {
    const { id, metadata, reference, hypotheses } = recording;
    const unchangedEntries = [reference, ...hypotheses].map((transcript, column) => {
      const entry = transcript && { id, role: roles[column] as TranscriptRole, transcript };
      const transformed = entry && transform(entry);
      if (transformed && transformed !== entry)
        moved.push(transformed.id === id ? { metadata, ...transformed } : transformed);
      return transformed === entry ? entry : null;
    });
    const remainingHypotheses = unchangedEntries.slice(1).map((entry) => entry?.transcript ?? null);
    if (!unchangedEntries[0])
      unpaired.push(...unchangedEntries.flatMap((entry) => (entry ? [{ ...entry, metadata }] : [])));
    else if (remainingHypotheses.every((transcript, column) => transcript === hypotheses[column]))
      recordings.push(recording);
    else recordings.push({ ...recording, hypotheses: remainingHypotheses });
  });
  yield* forEachIncrementally(getImportState(study).unpairedTranscripts, (entry) => {
    const transformed = transform(entry);
    if (transformed) (transformed === entry ? unpaired : moved).push(transformed);
  });
  return {
    ...study,
    recordings,
    importState: { ...getImportState(study), unpairedTranscripts: moved.concat(unpaired) },
  };
}

/** Sorts `recordings` in the order of `previousRecordings`, with new recordings last. */
function* restoreRecordingOrder(
  previousRecordings: Recording[],
  recordings: Recording[],
): IncrementalTask<Recording[]> {
  const byId = new Map<string, Recording>();
  yield* forEachIncrementally(recordings, (recording) => byId.set(recording.id, recording));
  const ordered: Recording[] = [];
  yield* forEachIncrementally(previousRecordings, ({ id }) => {
    if (byId.has(id)) ordered.push(byId.get(id)!);
    byId.delete(id);
  });
  return ordered.concat([...byId.values()]);
}

function* removeEmptyEngines(study: Study): IncrementalTask<Study> {
  const isEngineUsed = study.engines.map((_, column) => study.recordings.some(({ hypotheses }) => hypotheses[column]));
  if (isEngineUsed.every(Boolean)) return study;
  const recordings: Recording[] = [];
  yield* forEachIncrementally(study.recordings, (recording) =>
    recordings.push({ ...recording, hypotheses: recording.hypotheses.filter((_, column) => isEngineUsed[column]) }),
  );
  return { ...study, engines: study.engines.filter((_, column) => isEngineUsed[column]), recordings };
}

/**
 * Applies any change to a study's pairing: transforms its transcripts, merges the `added` files, and pairs everything
 * again.
 */
export function* updatePairing(
  study: Study,
  transform: EntryTransform,
  added: ImportResult = EMPTY_IMPORT,
): IncrementalTask<Study> {
  const mergedStudy = yield* assignTables(yield* detachChangedTranscripts(study, transform), added);
  const recordings = yield* restoreRecordingOrder(study.recordings, mergedStudy.recordings);
  return yield* updateImportWarnings(study, yield* removeEmptyEngines({ ...mergedStudy, recordings }));
}

/** Moves `transcript` to `id` and `role`. A transcript that it displaces becomes unpaired. */
export function* moveTranscript(
  study: Study,
  transcript: Transcript,
  id: string,
  role: TranscriptRole,
): IncrementalTask<Study> {
  let displaced: TranscriptEntry | undefined;
  const moved = yield* updatePairing(study, (entry) => {
    if (entry.transcript === transcript) return { ...entry, id, role };
    const isTarget = !displaced && entry.id === id && entry.role === role;
    if (isTarget) displaced = entry;
    return isTarget ? null : entry;
  });
  if (!displaced) return moved;
  const tables = [{ roles: [role], rows: [{ id, metadata: displaced.metadata, transcripts: [displaced.transcript] }] }];
  return yield* updatePairing(moved, (entry) => entry, { tables, reports: [] });
}

export function addTranscript(
  study: Study,
  transcript: Transcript,
  id: string,
  role: TranscriptRole,
): IncrementalTask<Study> {
  return updatePairing(study, (entry) => entry, {
    tables: [{ roles: [role], rows: [{ id, transcripts: [transcript] }] }],
    reports: [],
  });
}

/** Removes transcripts, and records their source keys so that reading their files again does not restore them. */
export function* removeTranscripts(
  study: Study,
  isRemoved: (entry: TranscriptEntry) => boolean,
): IncrementalTask<Study> {
  const removed = (yield* listEntries(study)).filter(isRemoved).map(({ transcript }) => transcript);
  const importState = getImportState(study);
  const files = recordRemovedKeys(importState.files, removed);
  return yield* updatePairing({ ...study, importState: { ...importState, files } }, (entry) =>
    isRemoved(entry) ? null : entry,
  );
}

/** Renaming an engine to an existing name merges the two. */
export function* renameEngine(study: Study, from: string, to: string): IncrementalTask<Study> {
  const mergesWithExisting = study.engines.some(({ name }) => name === to);
  const engines = study.engines.map((engine) =>
    engine.name === from && !mergesWithExisting ? { ...engine, name: to } : engine,
  );
  const renamed = yield* updateImportWarnings(study, renameEngineInAnnotations({ ...study, engines }, from, to));
  return yield* updatePairing(renamed, (entry) => (entry.role === from ? { ...entry, role: to } : entry));
}

/** Renaming a recording to an existing id merges the two. */
export function* renameRecording(study: Study, from: string, to: string): IncrementalTask<Study> {
  const mergesWithExisting = study.recordings.some(({ id }) => id === to);
  const recordings = study.recordings.map((recording) =>
    recording.id === from && !mergesWithExisting ? { ...recording, id: to } : recording,
  );
  const followed = yield* renameMetadataRows(
    renameRecordingsInAnnotations({ ...study, recordings }, new Map([[from, to]])),
    from,
    to,
  );
  const renamed = yield* updateImportWarnings(study, followed);
  return yield* updatePairing(renamed, (entry) => (entry.id === from ? { ...entry, id: to } : entry));
}

/** Makes `engine` an additional reference, or an engine again. */
export function markAsReference(study: Study, engine: string, isReference: boolean): Study {
  const engines = study.engines.map(({ isReference: wasReference, ...fields }) =>
    (fields.name === engine ? isReference : wasReference) ? { ...fields, isReference: true } : fields,
  );
  return { ...study, engines };
}

/** An engine's transcripts become the references, and the references take its role under the name `formerName`. */
export function* swapReference(study: Study, engine: string, formerName: string): IncrementalTask<Study> {
  const swapped = yield* updatePairing(study, (entry) =>
    entry.role === engine ? { ...entry, role: null } : entry.role === null ? { ...entry, role: formerName } : entry,
  );
  return study.engines.some(({ name, isReference }) => name === engine && isReference)
    ? markAsReference(swapped, formerName, true)
    : swapped;
}

/** Removes the transcripts and metadata columns imported from `paths`, and merges `reimported` instead. */
export function* replaceFiles(
  study: Study,
  paths: string[],
  reimported: ImportResult = EMPTY_IMPORT,
): IncrementalTask<Study> {
  const replacedPaths = new Set(paths);
  const { files } = getImportState(study);
  const getImportedMetadataColumns = (inReplacedFiles: boolean): string[] =>
    files.flatMap(({ path, columns = [] }) =>
      replacedPaths.has(path) === inReplacedFiles
        ? columns.flatMap(({ name, role }) => (role === 'metadata' ? [name] : []))
        : [],
    );
  const retainedColumns = new Set(getImportedMetadataColumns(false));
  const droppedColumns = new Set(getImportedMetadataColumns(true).filter((column) => !retainedColumns.has(column)));
  const dropColumns = (metadata: Recording['metadata']): Recording['metadata'] =>
    Object.fromEntries(Object.entries(metadata).filter(([column]) => !droppedColumns.has(column)));
  const [recordings, unpairedTranscripts] = [[...study.recordings], [...getImportState(study).unpairedTranscripts]];
  if (droppedColumns.size > 0) {
    yield* forEachIncrementally(recordings, (recording, index) => {
      recordings[index] = { ...recording, metadata: dropColumns(recording.metadata) };
    });
    yield* forEachIncrementally(unpairedTranscripts, (unpaired, index) => {
      if (unpaired.metadata) unpairedTranscripts[index] = { ...unpaired, metadata: dropColumns(unpaired.metadata) };
    });
  }
  const { arrangement, reused } = yield* restoreEdits(study, reimported);
  const reimportedPaths = new Set(reimported.reports.map(({ path }) => path));
  const importState = {
    files: files.filter(({ path }) => !replacedPaths.has(path) || reimportedPaths.has(path)),
    unpairedTranscripts,
  };
  const isReplaced = ({ source }: Transcript): boolean =>
    source !== undefined &&
    replacedPaths.has(source.file) &&
    !(source.format === EDITED_FORMAT && reimportedPaths.has(source.file));
  const updated = yield* updatePairing(
    yield* updateImportWarnings(study, { ...study, recordings, importState }),
    (entry) => (isReplaced(entry.transcript) || reused.has(entry.transcript) ? null : entry),
    arrangement,
  );
  const sourcePaths = new Set(reimported.tables.flatMap(({ source }) => source?.file ?? []));
  return yield* restoreAnnotations(study, updated, sourcePaths);
}
