import { checkLimit, countWords, LIMITS } from '../model/limits';
import type { Recording, Study, Transcript } from '../model/study';
import {
  getImportState,
  type ImportResult,
  type UnpairedTranscript,
  type TranscriptRole,
  type ImportedTable,
  type ImportedRow,
} from '../model/import-state';
import { isReferenceLabel, toNameKey } from '../formats/name-patterns';
import { matchUnpairedByAffixes } from './affix-pairing';
import { applyMetadataRows } from './metadata-rows';
import { RecordingIndex } from './recording-index';
import { getSourceKey, recordRemovedKeys } from './source-key';
import { forEachIncrementally, type IncrementalTask } from './incremental-task';
import { updateImportWarnings } from './warnings';

function* checkStudySize(recordings: Recording[]): IncrementalTask<void> {
  function* sumTranscriptSizes(measure: (text: string) => number): IncrementalTask<number> {
    let sum = 0;
    for (const [index, { reference, hypotheses }] of recordings.entries()) {
      for (const transcript of [reference, ...hypotheses]) sum += measure(transcript?.text ?? '');
      if (index % 100 === 0 || reference.text.length > 2000) yield;
    }
    return sum;
  }
  // A word and its space take two characters, so a smaller study need not be counted.
  if ((yield* sumTranscriptSizes((text) => text.length + 1)) > 2 * LIMITS.studyWords)
    checkLimit('studyWords', yield* sumTranscriptSizes(countWords));
}

/**
 * Converts `unpaired` transcripts to tables for another pairing attempt: their reference may have been added, or a
 * conflict removed.
 */
function* groupUnpairedByRole(unpaired: UnpairedTranscript[]): IncrementalTask<ImportedTable[]> {
  const tables = new Map<TranscriptRole, ImportedTable>();
  yield* forEachIncrementally(unpaired, ({ id, role, transcript, metadata }) => {
    if (!tables.has(role)) tables.set(role, { roles: [role], rows: [] });
    tables.get(role)!.rows.push({ id, metadata, transcripts: [transcript] });
  });
  return [...tables.values()];
}

const hasValues = (metadata: Record<string, string> | undefined): metadata is Record<string, string> =>
  metadata !== undefined && Object.keys(metadata).length > 0;

/** References make the recordings that engines' transcripts join. */
const getMergeOrder = ({ roles }: ImportedTable): number => (roles.includes(null) ? 0 : 1);

/** Assigns each table's transcripts to recordings, without updating the warnings. */
export function* assignTables(study: Study, importResult: ImportResult): IncrementalTask<Study> {
  const recordingIndex = new RecordingIndex();
  yield* forEachIncrementally(study.recordings, (recording) => recordingIndex.add(recording));
  const { recordings } = recordingIndex;
  const engines = [...study.engines];
  let unpaired: UnpairedTranscript[] = [];
  // A hypothesis that was moved onto one with the same text is dropped, which counts as a removal.
  const duplicates: Transcript[] = [];
  const files = new Map([...getImportState(study).files, ...importResult.reports].map((file) => [file.path, file]));

  const engineIndexByName = new Map(engines.map(({ name }, index) => [name, index]));

  function addEngine(name: string): number {
    checkLimit('engines', engines.push({ name, ...(isReferenceLabel(toNameKey(name)) && { isReference: true }) }));
    return engines.length - 1;
  }

  const getOrAddEngineIndex = (name: string): number => engineIndexByName.getOrInsertComputed(name, addEngine);

  function mergeRow(recording: Recording, { source, roles }: ImportedTable, row: ImportedRow): Recording {
    const hypotheses = [...recording.hypotheses];
    let changed = false;
    row.transcripts.forEach((transcript, position) => {
      const role = roles[position] as TranscriptRole;
      if (!transcript) return;
      const existingTranscript = role === null ? recording.reference : hypotheses[getOrAddEngineIndex(role)];
      if (!existingTranscript) [hypotheses[getOrAddEngineIndex(role!)], changed] = [transcript, true];
      else if (existingTranscript.text !== transcript.text) unpaired.push({ id: recording.id, role, transcript });
      else if (role !== null && !source) duplicates.push(transcript);
    });
    const addsMetadata = row.metadata !== recording.metadata && hasValues(row.metadata);
    if (!changed && !addsMetadata) return recording;
    // A table of transcripts only fills gaps in the metadata.
    return {
      ...recording,
      hypotheses,
      metadata: addsMetadata ? { ...row.metadata, ...recording.metadata } : recording.metadata,
    };
  }

  function addUnpairedRow(roles: TranscriptRole[], { id, metadata, transcripts }: ImportedRow): void {
    transcripts.forEach((transcript, position) => {
      if (transcript)
        unpaired.push({
          id,
          role: roles[position] as TranscriptRole,
          transcript,
          ...(hasValues(metadata) && { metadata }),
        });
    });
  }

  /** References with different text belong to different recordings, however similar their ids. */
  const isDifferentRecording = (matchIndex: number | undefined, reference: Transcript | null | undefined): boolean =>
    matchIndex !== undefined && Boolean(reference) && recordings[matchIndex]!.reference.text !== reference!.text;

  // Earlier transcripts take precedence, except that a new file precedes the unpaired transcripts of its role.
  const unpairedTables = yield* groupUnpairedByRole(getImportState(study).unpairedTranscripts);
  const newRoles = new Set(importResult.tables.flatMap(({ roles }) => roles));
  const isSuperseded = ({ roles }: ImportedTable): boolean => newRoles.has(roles[0] as TranscriptRole);
  const tables = [
    ...unpairedTables.filter((table) => !isSuperseded(table)),
    ...importResult.tables,
    ...unpairedTables.filter(isSuperseded),
  ];
  for (const table of tables.sort((first, second) => getMergeOrder(first) - getMergeOrder(second))) {
    const { source, roles, rows } = table;
    if (roles.length === 0) {
      const metadataRows = rows.map(({ id, recordingId, metadata = {} }) => ({
        id,
        ...(recordingId !== undefined && { recordingId }),
        metadata,
      }));
      files.set(source!.file, { ...files.get(source!.file)!, metadataRows });
      continue;
    }
    const matchIndexes = yield* recordingIndex.matchRows(rows);
    yield* forEachIncrementally(rows, (row, position) => {
      for (const transcript of row.transcripts) {
        if (!source || !transcript) continue;
        transcript.source = source;
        transcript.sourceKey = getSourceKey(transcript, row);
      }
      const { id, metadata = {} } = row;
      const reference = row.transcripts[roles.indexOf(null)];
      const matchIndex =
        recordingIndex.findIndex(id) ??
        (isDifferentRecording(matchIndexes[position], reference) ? undefined : matchIndexes[position]);
      if (matchIndex !== undefined) recordings[matchIndex] = mergeRow(recordings[matchIndex]!, table, row);
      else if (reference) recordingIndex.add(mergeRow({ id, metadata, reference, hypotheses: [] }, table, row));
      else addUnpairedRow(roles, row);
    });
    yield;
  }

  const affixMatches = yield* matchUnpairedByAffixes(unpaired, { engines, recordings });
  yield* forEachIncrementally([...affixMatches], ([{ role, transcript, metadata }, index]) => {
    const row = { id: recordings[index]!.id, metadata, transcripts: [transcript] };
    recordings[index] = mergeRow(recordings[index]!, { roles: [role], rows: [] }, row);
  });
  unpaired = unpaired.filter((entry) => !affixMatches.has(entry));

  checkLimit('transcripts', recordings.length * engines.length);
  const reports = yield* applyMetadataRows(recordingIndex, recordRemovedKeys([...files.values()], duplicates));
  yield* forEachIncrementally(recordings, (recording, position) => {
    const { hypotheses } = recording;
    if (engines.some((_, column) => hypotheses[column] === undefined))
      recordings[position] = { ...recording, hypotheses: engines.map((_, column) => hypotheses[column] ?? null) };
  });
  yield* checkStudySize(recordings);
  return { ...study, engines, recordings, importState: { files: reports, unpairedTranscripts: unpaired } };
}

/**
 * Adds imported files to `study` without replacing anything: a transcript whose id and role are in use becomes
 * unpaired.
 */
export function* mergeImportedTables(study: Study, importResult: ImportResult): IncrementalTask<Study> {
  return yield* updateImportWarnings(study, yield* assignTables(study, importResult));
}

export function createStudy(name: string, importResult: ImportResult): IncrementalTask<Study> {
  return mergeImportedTables({ name, engines: [], recordings: [], warnings: [] }, importResult);
}
