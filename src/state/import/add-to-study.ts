import {
  describeAddition,
  fillGaps,
  findConflicts,
  replaceConflicts,
  suggestRole,
  type Conflict,
} from '../../core/import/additions';
import { updatePairing } from '../../core/import/edits';
import type { InputFile } from '../../core/import/import-jobs';
import type { IncrementalTask } from '../../core/import/incremental-task';
import { mergeImportedTables } from '../../core/import/merge';
import type { ImportResult } from '../../core/model/import-state';
import type { Study } from '../../core/model/study';
import { formatQuantity } from '../../core/utils/format';
import { useWorkspace } from '../workspace';
import { promptUser, type ImportTaskContext } from './import-queue';
import { registerSourceFiles } from './parse-files';
import { isPastedStudy } from './paste-boxes';
import { findDependentTimedFiles, reimportWithDependents } from './reimport';
import { applyStudyChange } from './study-changes';
import { runTimeSliced } from './time-sliced';

/**
 * Sets the roles of files that name no engine, asking where that is unclear. Returns the transcripts that the user
 * chose to replace, or null if the user canceled.
 */
async function resolveAddition(
  study: Study,
  importResult: ImportResult,
  signal: AbortSignal,
): Promise<Conflict[] | null> {
  const unassignedFiles = fillGaps(study, importResult);
  let isReplacementChosen = false;
  if (unassignedFiles.length > 0) {
    const answer = await promptUser('role', {
      files: unassignedFiles,
      suggestedRole: suggestRole(study, unassignedFiles[0]!),
    });
    if (!answer) return null;
    for (const { table } of unassignedFiles) table.roles = [answer.role];
    isReplacementChosen = unassignedFiles.length === importResult.tables.length;
  }
  const conflicts = await runTimeSliced(findConflicts(study, importResult), signal);
  if (conflicts.length === 0 || isReplacementChosen) return conflicts;
  const answer = await promptUser('replacement', { conflicts });
  return answer && (answer === 'replace' ? conflicts : []);
}

/** Adds `importResult` to the active study as one undoable edit, unless the user cancels. */
export async function addImportResult(
  files: InputFile[],
  importResult: ImportResult,
  taskContext: ImportTaskContext,
): Promise<void> {
  const { study } = useWorkspace.getState();
  const isPasted = isPastedStudy(study);
  const conflicts = isPasted ? [] : await resolveAddition(study, importResult, taskContext.signal);
  if (!conflicts) return;
  const label = `adding ${formatQuantity(files.length, 'file')}`;
  const describeChange = (before: Study, after: Study): string =>
    describeAddition(before, after, importResult, conflicts.length);

  const parsedReports = importResult.reports.filter(({ status }) => status === 'read');
  const replacedPaths = new Set(conflicts.map(({ transcript }) => transcript.source?.file));
  const dependentFiles = findDependentTimedFiles(study, parsedReports).filter(({ path }) => !replacedPaths.has(path));
  if (dependentFiles.length > 0 && importResult.tables.some(({ roles }) => roles.length > 0)) {
    // A new engine's name is inferred again, once its file's ids can be compared with the stm's.
    const knownRoles = new Set([null, ...study.engines.map(({ name }) => name)]);
    const roleByPath = new Map(
      importResult.tables.flatMap(({ source, roles }) =>
        roles.length === 1 && knownRoles.has(roles[0]!) ? [[source!.file, roles[0]]] : [],
      ),
    );
    const requests = importResult.reports.map(({ path, options }) => ({
      file: files.find((file) => `${path}/`.startsWith(`${file.path}/`))!,
      path,
      choices: { ...options, ...(roleByPath.has(path) && { role: roleByPath.get(path) }) },
    }));
    const announcement = `${conflicts.length > 0 ? 'Replaced transcripts from' : 'Paired by time with'} ${formatQuantity(parsedReports.length, 'added file')}.`;
    return reimportWithDependents(requests, dependentFiles, [label, announcement], taskContext, conflicts);
  }

  // An empty paste box is not an empty hypothesis.
  const dropsBlankBoxes = isPasted && importResult.tables.some(({ roles }) => roles.some((role) => role !== null));
  function* updateStudy(currentStudy: Study): IncrementalTask<Study> {
    if (conflicts!.length > 0) return yield* replaceConflicts(currentStudy, conflicts!, importResult);
    return yield* dropsBlankBoxes
      ? updatePairing(
          currentStudy,
          (entry) => (entry.role === null || entry.transcript.text.trim() ? entry : null),
          importResult,
        )
      : mergeImportedTables(currentStudy, importResult);
  }
  registerSourceFiles(files, importResult);
  const announcement = isPasted
    ? parsedReports.length > 0
      ? `Added ${formatQuantity(parsedReports.length, 'file')}.`
      : undefined
    : describeChange;
  await applyStudyChange({ label, announcement, updateStudy }, taskContext.signal);
}
