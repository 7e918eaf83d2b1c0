import type { Study, Transcript } from '../../core/model/study';
import { replaceConflicts, type Conflict } from '../../core/import/additions';
import { InputError } from '../../core/utils/input-error';
import { replaceFiles } from '../../core/import/edits';
import type { InputFile } from '../../core/import/import-jobs';
import { getImportState, type FileImportOptions, type FileReport } from '../../core/model/import-state';
import type { IncrementalTask } from '../../core/import/incremental-task';
import { formatQuantity } from '../../core/utils/format';
import { useWorkspace } from '../workspace';
import { enqueueImportTask, type ImportTaskContext } from './import-queue';
import { applyStudyChange } from './study-changes';
import {
  getExistingNames,
  getSourceFile,
  pairFilesInWorker,
  parseFilesInWorkers,
  registerSourceFiles,
  unpackImportResult,
} from './parse-files';

const isTimedFormat = ({ format }: FileReport): boolean => format === 'NIST stm' || format === 'NIST ctm';

/**
 * Returns the current recording and role of a file's only transcript, so that reimporting preserves the user's renames
 * and pairs.
 */
function getCurrentChoices(study: Study, report: FileReport): FileImportOptions {
  const isFromFile = (transcript: Transcript | null): boolean => transcript?.source?.file === report.path;
  for (const { id, reference, hypotheses } of study.recordings) {
    const engineIndex = hypotheses.findIndex(isFromFile);
    if (isFromFile(reference) || engineIndex >= 0)
      return { ...report.options, recording: id, role: study.engines[engineIndex]?.name ?? null };
  }
  const unpairedTranscript = getImportState(study).unpairedTranscripts.find(({ transcript }) => isFromFile(transcript));
  return {
    ...report.options,
    ...(unpairedTranscript && { recording: unpairedTranscript.id, role: unpairedTranscript.role }),
  };
}

/** An stm file segments the other timed files, so all are parsed again whenever one is added or changed. */
export function findDependentTimedFiles(study: Study, addedFiles: FileReport[]): FileReport[] {
  const otherFiles = getImportState(study).files.filter((file) => !addedFiles.some(({ path }) => path === file.path));
  const hasStm = [...otherFiles, ...addedFiles].some(({ format }) => format === 'NIST stm');
  return hasStm ? otherFiles.filter((file) => isTimedFormat(file) && getSourceFile(file)) : [];
}

/** The other speakers' files of the transcripts that `reports` are part of, which must be read again with them. */
function findOtherSpeakerFiles(study: Study, reports: FileReport[]): FileReport[] {
  const paths = new Set(reports.map(({ path }) => path));
  const mergedPaths = new Set(reports.flatMap(({ options }) => options?.mergedPath ?? []));
  const otherFiles = getImportState(study).files.filter(
    ({ path, options }) => !paths.has(path) && mergedPaths.has(options?.mergedPath ?? ''),
  );
  const unavailableFile = otherFiles.find((file) => !getSourceFile(file));
  if (unavailableFile)
    throw new InputError(
      `${unavailableFile.path} holds another speaker of this transcript. Add all of its files again first.`,
    );
  return otherFiles;
}

/** Parses `requests` and `dependentFiles` again with their choices, and replaces their previous transcripts. */
export async function reimportWithDependents(
  requests: { file: InputFile; path: string; choices: FileImportOptions }[],
  dependentFiles: FileReport[],
  [label, announcement]: [string, string],
  taskContext: ImportTaskContext,
  conflicts: Conflict[] = [],
): Promise<void> {
  const { study } = useWorkspace.getState();
  const allRequests = [
    ...requests,
    ...dependentFiles.map((report) => ({
      file: getSourceFile(report)!,
      path: report.path,
      choices: getCurrentChoices(study, report),
    })),
  ];
  const files = [...new Set(allRequests.map(({ file }) => file))];
  const choices = new Map(allRequests.map(({ path, choices: fileChoices }) => [path, fileChoices]));
  const jsonChunks = await parseFilesInWorkers(files, taskContext, choices);
  const importResult = await unpackImportResult(
    await pairFilesInWorker(jsonChunks, getExistingNames(study), taskContext, choices),
    taskContext.signal,
  );
  function* updateStudy(currentStudy: Study): IncrementalTask<Study> {
    const remainder =
      conflicts.length > 0
        ? yield* replaceConflicts(currentStudy, conflicts, { tables: [], reports: [] })
        : currentStudy;
    return yield* replaceFiles(remainder, [...choices.keys()], importResult);
  }
  registerSourceFiles(files, importResult);
  await applyStudyChange({ label, announcement, updateStudy }, taskContext.signal);
}

export function reimportFiles(
  sourceFiles: { report: FileReport; file: InputFile }[],
  changes: FileImportOptions,
): void {
  const name = sourceFiles.length > 1 ? formatQuantity(sourceFiles.length, 'file') : sourceFiles[0]!.report.path;
  void enqueueImportTask('Reading again', (taskContext) => {
    const { study } = useWorkspace.getState();
    const reports = sourceFiles.map(({ report }) => report);
    return reimportWithDependents(
      sourceFiles.map(({ report, file }) => ({
        file,
        path: report.path,
        choices: { ...getCurrentChoices(study, report), ...changes },
      })),
      [...new Set([...findDependentTimedFiles(study, reports), ...findOtherSpeakerFiles(study, reports)])],
      [`reading ${name} again`, `Read ${name} again.`],
      taskContext,
    );
  });
}
