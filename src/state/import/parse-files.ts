import { InputError } from '../../core/utils/input-error';
import { getReadSize } from '../../core/formats/ignored-files';
import { checkLimit } from '../../core/model/limits';
import type { Study } from '../../core/model/study';
import type { ImportResultItem, InputFile, PairResult, SavedStudyItem } from '../../core/import/import-jobs';
import {
  getImportState,
  type ImportResult,
  type FileImportOptions,
  type FileReport,
} from '../../core/model/import-state';
import type { ExistingNames } from '../../core/import/file-assignment';
import { parseJsonChunks } from '../../core/import/json-chunks';
import { formatQuantity } from '../../core/utils/format';
import type { ImportTaskContext } from './import-queue';
import { readFilesJob, pairFilesJob } from '../../core/import/jobs';
import { runRequest } from '../runner';

/** Small files share a job, so that thousands of them do not cost thousands of messages. */
const MAX_GROUP_FILES = 64;
const MAX_GROUP_BYTES = 2_000_000;

/** Parses `files` in the workers, and returns their contents as serialized JSON chunks. */
export async function parseFilesInWorkers(
  files: InputFile[],
  { signal, reportProgress }: ImportTaskContext,
  choices?: Map<string, FileImportOptions>,
): Promise<Blob[]> {
  checkLimit('files', files.length);
  const groups: { files: InputFile[]; bytes: number }[] = [];
  let totalBytes = 0;
  for (const file of files) {
    const bytes = getReadSize(file.path, file.blob.size);
    const lastGroup = groups.at(-1);
    if (!lastGroup || lastGroup.files.length >= MAX_GROUP_FILES || lastGroup.bytes + bytes > MAX_GROUP_BYTES)
      groups.push({ files: [], bytes: 0 });
    groups.at(-1)!.files.push(file);
    groups.at(-1)!.bytes += bytes;
    checkLimit('totalBytes', (totalBytes += bytes));
  }
  const label = `Reading ${formatQuantity(files.length, 'file')}`;
  let [completedGroupCount, totalUnpackedBytes] = [0, 0];
  reportProgress(label);
  const results = await Promise.all(
    groups.map(async (group) => {
      const { chunks: jsonChunks, unpackedBytes } = await runRequest(
        (runner) => runner.run(readFilesJob, { files: group.files, choices }),
        { signal },
      );
      checkLimit('totalBytes', (totalUnpackedBytes += unpackedBytes));
      reportProgress(label, ++completedGroupCount / groups.length);
      return jsonChunks;
    }),
  );
  return results.flat();
}

export const NO_EXISTING_NAMES: ExistingNames = { ids: [], engines: [] };

export function getExistingNames(study: Study): ExistingNames {
  const unpairedRoles = new Set(getImportState(study).unpairedTranscripts.map(({ role }) => role));
  return {
    ids: study.recordings.map(({ id }) => id),
    engines: [...study.engines.map(({ name }) => name), ...[...unpairedRoles].filter((role) => role !== null)],
    tablePaths: getImportState(study).files.flatMap(({ path, columns }) => (columns ? path : [])),
  };
}

export function pairFilesInWorker(
  jsonChunks: Blob[],
  existingNames: ExistingNames,
  { signal, reportProgress }: ImportTaskContext,
  choices?: Map<string, FileImportOptions>,
): Promise<PairResult> {
  reportProgress('Pairing the transcripts');
  return runRequest((runner) => runner.run(pairFilesJob, { chunks: jsonChunks, existingNames, choices }), { signal });
}

export async function unpackImportResult(result: PairResult, signal: AbortSignal): Promise<ImportResult> {
  if (result.kind !== 'files') throw new InputError(`A ${result.kind} file cannot be added to a study.`);
  const importResult: ImportResult = { tables: [], reports: [] };
  for (const item of await parseJsonChunks<ImportResultItem>(result.items, signal)) {
    if ('row' in item) importResult.tables.at(-1)!.rows.push(item.row);
    else if ('table' in item) importResult.tables.push(item.table);
    else importResult.reports.push(item.report);
  }
  return importResult;
}

export async function unpackImportedStudy(
  { study, items }: PairResult & { kind: 'study' },
  signal: AbortSignal,
): Promise<Study> {
  for (const item of await parseJsonChunks<SavedStudyItem>(items, signal)) {
    if ('recording' in item) study.recordings.push(item.recording);
    else study.importState!.unpairedTranscripts.push(item.unpaired);
  }
  return study;
}

// Keyed by path and checksum, so that undoing finds the file that the report describes. They last until the page closes.
const sourceFilesByReport = new Map<string, InputFile>();

const getOriginalKey = ({ sourceFile }: FileReport): string => `${sourceFile?.checksum} ${sourceFile?.path}`;

/** Returns the file, or its containing zip, from which `report` was created. */
export function getSourceFile(report: FileReport): InputFile | undefined {
  return sourceFilesByReport.get(getOriginalKey(report));
}

export function registerSourceFiles(files: InputFile[], { reports }: ImportResult): void {
  const filesByPath = new Map(files.map((file) => [file.path, file]));
  for (const report of reports)
    if (report.sourceFile) sourceFilesByReport.set(getOriginalKey(report), filesByPath.get(report.sourceFile.path)!);
}
