import { formatDiagnostics } from '../../core/model/diagnostic';
import { AUDIO_EXTENSIONS } from '../../core/formats/ignored-files';
import { InputError } from '../../core/utils/input-error';
import type { Study, Transcript } from '../../core/model/study';
import { getBaseName, stripExtension } from '../../core/import/ids';
import type { InputFile } from '../../core/import/import-jobs';
import { getImportState, type ImportResult } from '../../core/model/import-state';
import { createStudy } from '../../core/import/merge';
import { formatQuantity } from '../../core/utils/format';
import { sortByPath } from '../../core/utils/sort-paths';
import { attachAudio } from '../audio';
import { applySettingsOverride, openNewStudy } from '../open-study';
import { showNotice } from '../notices';
import { navigate, useRoute } from '../route';
import { BLANK_STUDY, isBlankStudy, useWorkspace } from '../workspace';
import { promptUser, enqueueImportTask, type ImportTaskContext } from './import-queue';
import { addImportResult } from './add-to-study';
import { isPastedStudy } from './paste-boxes';
import {
  getExistingNames,
  NO_EXISTING_NAMES,
  pairFilesInWorker,
  parseFilesInWorkers,
  registerSourceFiles,
  unpackImportResult,
  unpackImportedStudy,
} from './parse-files';
import { runTimeSliced } from './time-sliced';

const AUDIO_FILE_PATTERN = new RegExp(`\\.(?:${AUDIO_EXTENSIONS})$`, 'i');

/** Returns the name of the imported directory, zip or table, or else of the only reference file. */
function inferStudyName(files: InputFile[], { tables }: ImportResult): string {
  const topLevelNames = new Set(files.map(({ path }) => path.split('/')[0]!));
  const reference = tables.find(({ roles }) => roles.includes(null));
  const isSingleReference =
    reference?.rows.length === 1 && tables.filter(({ roles }) => roles.includes(null)).length === 1;
  if (topLevelNames.size === 1) return stripExtension([...topLevelNames][0]!);
  return isSingleReference ? stripExtension(getBaseName(reference.source!.file)) : BLANK_STUDY.name;
}

const hasReferences = ({ tables }: ImportResult): boolean => tables.some(({ roles }) => roles.includes(null));
const hasEngines = ({ tables }: ImportResult): boolean =>
  tables.some(({ roles }) => roles.some((role) => role !== null));

function assertHasTranscripts({ reports }: ImportResult): void {
  if (reports.some(({ status }) => status !== 'ignored')) return;
  const [firstReport] = reports;
  throw new InputError(
    reports.length === 1
      ? `${firstReport!.path} holds no transcript. ${formatDiagnostics(firstReport!.notes)}`
      : 'No transcripts were found there.',
  );
}

const needsAttention = (study: Study): boolean =>
  study.recordings.length === 0 ||
  study.engines.length === 0 ||
  getImportState(study).unpairedTranscripts.length >= study.recordings.length * study.engines.length;

function showView(view: 'transcripts' | 'overview'): void {
  if (useRoute.getState().view !== view) navigate({ view, recording: undefined, engine: undefined });
}

async function importAsNewStudy(
  files: InputFile[],
  importResult: ImportResult,
  { signal }: ImportTaskContext,
): Promise<void> {
  const study = await runTimeSliced(createStudy(inferStudyName(files, importResult), importResult), signal);
  registerSourceFiles(files, importResult);
  openNewStudy(study);
  attachAudioFiles(files);
  showView(needsAttention(study) ? 'transcripts' : 'overview');
}

async function importIntoActiveStudy(
  files: InputFile[],
  importResult: ImportResult,
  taskContext: ImportTaskContext,
): Promise<void> {
  const previousStudy = useWorkspace.getState().study;
  await addImportResult(files, importResult, taskContext);
  attachAudioFiles(files);
  const updatedStudy = useWorkspace.getState().study;
  if (updatedStudy === previousStudy) return;
  const hasFailures = importResult.reports.some(({ status }) => status === 'encoding' || status === 'unreadable');
  if (
    hasFailures ||
    getImportState(updatedStudy).unpairedTranscripts.length > getImportState(previousStudy).unpairedTranscripts.length
  )
    showView('transcripts');
  else if (needsAttention(previousStudy) && !needsAttention(updatedStudy)) showView('overview');
}

/** Attaches audio files to the recordings with the same names, for playback in the diff. Returns the attached count. */
function attachAudioFiles(files: InputFile[]): number {
  const audioFiles = files.flatMap(({ path, blob }) =>
    blob instanceof File && AUDIO_FILE_PATTERN.test(path) ? [blob] : [],
  );
  if (audioFiles.length === 0) return 0;
  const ids = useWorkspace.getState().study.recordings.map(({ id }) => id);
  const matchesRecordingId = (name: string): boolean => ids.includes(stripExtension(name));
  // A single file with another name would be attached to the first recording, which is correct only if there is just
  // one.
  if (audioFiles.length === 1 && ids.length !== 1 && !matchesRecordingId(audioFiles[0]!.name)) return 0;
  return audioFiles.length - attachAudio(audioFiles, ids, ids[0]!).length;
}

/**
 * Opens `inputFiles` as a study, or adds them to the active study. `addToActiveStudy` is true if the user requested the
 * latter.
 */
export function addFiles(
  inputFiles: InputFile[] | Promise<InputFile[]>,
  { addToActiveStudy = false }: { addToActiveStudy?: boolean } = {},
): Promise<void> {
  return enqueueImportTask('Listing the files', async (taskContext) => {
    const { signal } = taskContext;
    const files = sortByPath(await inputFiles);
    const jsonChunks = await parseFilesInWorkers(files, taskContext);
    const { study } = useWorkspace.getState();
    const isUnused = isPastedStudy(study) && isBlankStudy(study);
    const isNew = isUnused || (study.invented === true && !addToActiveStudy);
    const result = await pairFilesInWorker(
      jsonChunks,
      isNew ? NO_EXISTING_NAMES : getExistingNames(study),
      taskContext,
    );
    if (result.kind === 'settings') return applySettingsOverride(result, result.path);
    if (result.kind === 'study') {
      openNewStudy(await unpackImportedStudy(result, signal), result.settings);
      if (result.warning) showNotice({ tone: 'warning', text: result.warning });
      return showView('overview');
    }

    const importResult = await unpackImportResult(result, signal);
    const attachedAudioCount =
      isUnused || importResult.reports.some(({ status }) => status !== 'ignored') ? 0 : attachAudioFiles(files);
    if (attachedAudioCount > 0)
      return void showNotice({
        text: `${formatQuantity(attachedAudioCount, 'audio file')} can now be played from the diff.`,
      });
    assertHasTranscripts(importResult);
    if (isNew) return importAsNewStudy(files, importResult, taskContext);
    const isPasteMode = isPastedStudy(study);
    const pairAsNewStudy = async (): Promise<ImportResult> =>
      unpackImportResult(await pairFilesInWorker(jsonChunks, NO_EXISTING_NAMES, taskContext), signal);
    if (isPasteMode && (files.length > 1 || hasReferences(importResult))) {
      const standaloneResult = await pairAsNewStudy();
      if (hasReferences(standaloneResult)) return importAsNewStudy(files, standaloneResult, taskContext);
    }
    const isCompleteStudy =
      !addToActiveStudy && study.recordings.length > 0 && hasReferences(importResult) && hasEngines(importResult);
    const destination = isCompleteStudy ? await promptUser('destination', {}) : 'add';
    if (destination === 'new') await importAsNewStudy(files, await pairAsNewStudy(), taskContext);
    else if (destination === 'add') await importIntoActiveStudy(files, importResult, taskContext);
  });
}

/** Parses `file` as one transcript, for a paste box or an empty cell. */
export function importSingleTranscript(file: InputFile, onTranscript: (transcript: Transcript) => void): void {
  void enqueueImportTask('Reading the file', async (taskContext) => {
    const result = await pairFilesInWorker(
      await parseFilesInWorkers([file], taskContext),
      NO_EXISTING_NAMES,
      taskContext,
    );
    const importResult = result.kind === 'files' ? await unpackImportResult(result, taskContext.signal) : undefined;
    const [table, ...otherTables] = importResult?.tables ?? [];
    const transcripts = otherTables.length === 0 && table?.rows.length === 1 ? table.rows[0]!.transcripts : [];
    // A file with zero or several transcripts is imported into the study instead.
    if (transcripts.length === 1 && transcripts[0]) onTranscript(transcripts[0]);
    else void addFiles([file]);
  });
}
