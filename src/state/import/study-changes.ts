import { InputError, getErrorMessage } from '../../core/utils/input-error';
import { checkTranscriptSize } from '../../core/model/limits';
import type { Study, Transcript } from '../../core/model/study';
import * as edits from '../../core/import/edits';
import { applyProposedPairs, type ProposedPair } from '../../core/import/text-pairing';
import { getImportState, type TranscriptRole, type UnpairedTranscript } from '../../core/model/import-state';
import { formatList, formatQuantity } from '../../core/utils/format';
import { replaceTranscript } from '../../core/import/replace-transcript';
import { runToCompletion, type IncrementalTask } from '../../core/import/incremental-task';
import type { Settings } from '../../core/model/settings';
import { showNotice } from '../notices';
import { useActiveStudy } from '../storage/active-study';
import { editWorkspace, useWorkspace } from '../workspace';
import { enqueueImportTask } from './import-queue';
import { findUnusedEngineName } from './paste-boxes';
import { runTimeSliced } from './time-sliced';

interface StudyChange {
  /** Completes "Undo …". */
  label: string;
  announcement?: string | ((before: Study, after: Study) => string);
  updateStudy: (study: Study) => IncrementalTask<Study>;
  updateSettings?: (settings: Settings) => Settings;
}

/** Applies a long change in time slices, as one undoable edit. It restarts if the user edits the study meanwhile. */
export async function applyStudyChange(
  { label, announcement, updateStudy, updateSettings }: StudyChange,
  signal: AbortSignal,
): Promise<Study> {
  const { id } = useActiveStudy.getState().active;
  for (;;) {
    const previousStudy = useWorkspace.getState().study;
    if (useActiveStudy.getState().active.id !== id) throw new InputError('Another study was opened meanwhile.');
    const study = await runTimeSliced(updateStudy(previousStudy), signal);
    if (useWorkspace.getState().study !== previousStudy) continue;
    editWorkspace(label, ({ settings }) => ({ study, settings: updateSettings?.(settings) ?? settings }), {
      announcement: typeof announcement === 'function' ? announcement(previousStudy, study) : announcement,
    });
    return study;
  }
}

function submitChange(change: StudyChange): void {
  void enqueueImportTask('Pairing the transcripts', async ({ signal }) => {
    await applyStudyChange(change, signal);
  });
}

function createExclusionRenamer(
  field: 'excludedEngines' | 'excludedRecordings',
  from: string,
  to: string,
): StudyChange['updateSettings'] {
  return (settings) =>
    settings[field].includes(from)
      ? { ...settings, [field]: settings[field].map((name) => (name === from ? to : name)) }
      : settings;
}

export function submitEngineRename(from: string, to: string): void {
  submitChange({
    label: `renaming ${from}`,
    announcement: `${from} is now ${to}.`,
    updateStudy: (study) => edits.renameEngine(study, from, to),
    updateSettings: createExclusionRenamer('excludedEngines', from, to),
  });
}

export function submitRecordingRename(from: string, to: string): void {
  submitChange({
    label: `renaming ${from}`,
    announcement: `${from} is now ${to}.`,
    updateStudy: (study) => edits.renameRecording(study, from, to),
    updateSettings: createExclusionRenamer('excludedRecordings', from, to),
  });
}

function submitRemoval(name: string, isRemoved: (entry: edits.TranscriptEntry) => boolean): void {
  submitChange({
    label: `removing ${name}`,
    announcement: `Removed ${name}.`,
    updateStudy: (study) => edits.removeTranscripts(study, isRemoved),
  });
}

export const removeEngine = (name: string): void => submitRemoval(name, ({ role }) => role === name);
export const removeRecording = (name: string): void => submitRemoval(name, ({ id }) => id === name);
export const removeTranscript = (removedTranscript: Transcript): void =>
  submitRemoval('the transcript', ({ transcript }) => transcript === removedTranscript);

export function removeUnpairedTranscripts(entries: UnpairedTranscript[]): void {
  const transcripts = new Set(entries.map(({ transcript }) => transcript));
  submitRemoval(formatQuantity(entries.length, 'transcript'), ({ transcript }) => transcripts.has(transcript));
}

/** Files that each hold one speaker of a transcript are removed together. */
export function removeFile(path: string): void {
  const { files } = getImportState(useWorkspace.getState().study);
  const mergedPath = files.find((file) => file.path === path)?.options?.mergedPath;
  const paths =
    mergedPath === undefined
      ? [path]
      : files.filter(({ options }) => options?.mergedPath === mergedPath).map((file) => file.path);
  submitChange({
    label: `removing ${path}`,
    announcement: `Removed ${formatList(paths)}.`,
    updateStudy: (study) => edits.replaceFiles(study, paths),
  });
}

export function submitProposedPairs(pairs: ProposedPair[]): void {
  submitChange({
    label: 'pairing by text',
    announcement: `Paired ${formatQuantity(pairs.length, 'transcript')} by text.`,
    updateStudy: (study) => applyProposedPairs(study, pairs),
  });
}

export function setAdditionalReference(engine: string, isReference: boolean): void {
  editWorkspace(
    `changing the role of ${engine}`,
    ({ study }) => ({ study: edits.markAsReference(study, engine, isReference) }),
    {
      announcement: `${engine} is now ${isReference ? 'a further reference' : 'scored as an engine'}.`,
    },
  );
}

export function submitReferenceChange(engine: string): void {
  const formatFormerReferenceName = (number: number): string =>
    number === 1 ? 'Former reference' : `Former reference ${number}`;
  submitChange({
    label: `making ${engine} the reference`,
    announcement: `${engine} is now the reference.`,
    updateStudy: (study) => edits.swapReference(study, engine, findUnusedEngineName(study, formatFormerReferenceName)),
  });
}

export function submitTranscriptMove(transcript: Transcript, id: string, role: TranscriptRole): void {
  submitChange({
    label: 'pairing a transcript',
    announcement: `It is now ${role === null ? 'the reference' : `${role}’s transcript`} for ${id}.`,
    updateStudy: (study) => edits.moveTranscript(study, transcript, id, role),
  });
}

export function submitTranscriptAddition(transcript: Transcript, id: string, role: TranscriptRole): void {
  submitChange({
    label: `adding a transcript to ${id}`,
    announcement: 'The transcript was added.',
    updateStudy: (study) => edits.addTranscript(study, transcript, id, role),
  });
}

/**
 * Saves what is being typed, in place of `earlier` if that is still there, and returns whether it was saved. It is
 * synchronous, because a page that is unloading runs no further task.
 */
export function saveTranscript(
  id: string,
  role: TranscriptRole,
  previousTranscript: Transcript | null,
  transcript: Transcript,
): boolean {
  try {
    checkTranscriptSize(transcript.text);
    const { study: current } = useWorkspace.getState();
    const study =
      (previousTranscript && runToCompletion(replaceTranscript(current, previousTranscript, transcript))) ??
      runToCompletion(edits.addTranscript(current, transcript, id, role));
    editWorkspace(`editing ${id}`, () => ({ study }), { coalesce: true });
    return true;
  } catch (error) {
    showNotice({ topic: 'import', tone: 'error', text: `${getErrorMessage(error)} Nothing was changed.` });
    return false;
  }
}
