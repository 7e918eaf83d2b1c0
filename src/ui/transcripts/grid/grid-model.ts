import { getMetadataValue, type Recording, type Study } from '../../../core/model/study';
import { TEST_SET_COLUMN } from '../../../core/model/test-sets';
import { memoizeByReference } from '../../../core/utils/memoize';
import { getImportState, type UnpairedTranscript, type TranscriptRole } from '../../../core/model/import-state';
import { isMismatched } from '../../../core/import/warnings';

/** Transcripts under one id that are not scored. */
export interface UnpairedRow {
  id: string;
  unpairedTranscripts: UnpairedTranscript[];
}

/** Recordings are used as rows without copying, so that listing 100,000 is cheap. */
export type GridRow = Recording | UnpairedRow;

export interface PairingGridModel {
  /** The reference, the study's engines, then engines that have only unpaired transcripts. */
  roles: TranscriptRole[];
  unpairedRows: UnpairedRow[];
  missingCount: number;
  /** Recordings with a missing or mismatched transcript. */
  flaggedRecordings: Recording[];
}

/** For each test set, the indexes of the engines that have a transcript in it. */
const getTestSetEngines = memoizeByReference((recordings: Recording[]) => {
  const enginesBySet = new Map<string, Set<number>>();
  for (const recording of recordings) {
    const engines = enginesBySet.getOrInsertComputed(getMetadataValue(recording, TEST_SET_COLUMN), () => new Set());
    for (const [engineIndex, hypothesis] of recording.hypotheses.entries()) if (hypothesis) engines.add(engineIndex);
  }
  return enginesBySet;
});

/** An engine that was not run on a test set is not missing from each of its recordings. */
function isOutsideTestSet({ recordings }: Study, recording: Recording, engineIndex: number): boolean {
  const testSet = getMetadataValue(recording, TEST_SET_COLUMN);
  return testSet !== '' && !getTestSetEngines(recordings).get(testSet)!.has(engineIndex);
}

export function createGridModel(study: Study): PairingGridModel {
  const roles = new Set<TranscriptRole>([null, ...study.engines.map(({ name }) => name)]);
  const unpairedRows: UnpairedRow[] = [];
  const lastRowById = new Map<string, UnpairedRow>();
  for (const unpaired of getImportState(study).unpairedTranscripts) {
    roles.add(unpaired.role);
    const row = lastRowById.get(unpaired.id);
    if (row && !row.unpairedTranscripts.some(({ role }) => role === unpaired.role))
      row.unpairedTranscripts.push(unpaired);
    else
      lastRowById.set(
        unpaired.id,
        unpairedRows[unpairedRows.push({ id: unpaired.id, unpairedTranscripts: [unpaired] }) - 1]!,
      );
  }
  let missingCount = 0;
  const flaggedRecordings = study.recordings.filter((recording) => {
    const previousMissingCount = missingCount;
    for (const [engineIndex, hypothesis] of recording.hypotheses.entries())
      if (!hypothesis && !isOutsideTestSet(study, recording, engineIndex)) missingCount++;
    return (
      missingCount > previousMissingCount ||
      recording.hypotheses.some((hypothesis) => isMismatched(study, recording, hypothesis))
    );
  });
  return { roles: [...roles], unpairedRows, missingCount, flaggedRecordings };
}

/** A grid position with its transcript and pairing state. */
export interface GridCell {
  id: string;
  role: TranscriptRole;
  transcript: Recording['reference'] | null;
  state: 'paired' | 'mismatched' | 'missing' | 'outsideTestSet' | 'unpaired' | 'none';
}

export function getRowCells(
  study: Study,
  roles: TranscriptRole[],
  row: GridRow,
  isScoredId: (id: string) => boolean,
): GridCell[] {
  const { id } = row;
  return roles.map((role, columnIndex): GridCell => {
    if ('unpairedTranscripts' in row) {
      const transcript = row.unpairedTranscripts.find((unpaired) => unpaired.role === role)?.transcript ?? null;
      return {
        id,
        role,
        transcript,
        state: transcript ? 'unpaired' : role === null && !isScoredId(id) ? 'missing' : 'none',
      };
    }
    const transcript = role === null ? row.reference : (row.hypotheses[columnIndex - 1] ?? null);
    if (!transcript && isOutsideTestSet(study, row, columnIndex - 1))
      return { id, role, transcript, state: 'outsideTestSet' };
    const state = !transcript ? 'missing' : isMismatched(study, row, transcript) ? 'mismatched' : 'paired';
    return { id, role, transcript, state };
  });
}
