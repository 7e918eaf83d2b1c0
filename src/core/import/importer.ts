import { createWarning, formatDiagnostics, type Diagnostic } from '../model/diagnostic';
import { getImportState, type ImportResult } from '../model/import-state';
import { checkLimit } from '../model/limits';
import type { ReadOptions } from '../model/read-options';
import type { Settings } from '../model/settings';
import type { Study } from '../model/study';
import { getReadSize } from '../formats/ignored-files';
import { InputError } from '../utils/input-error';
import { formatList, formatQuantity } from '../utils/format';
import { swapReference } from './edits';
import { importParsedFiles, type ImportFilesOptions } from './import-files';
import { runToCompletion, type IncrementalTask } from './incremental-task';
import { parseInputSource, type InputSource, type SourcedFile } from './input-source';
import { createStudy, mergeImportedTables } from './merge';
import { excludeScoredTexts } from './read-file';
import { addTableSizeCheck, createRowCountCheck } from './size-checks';
import { applyProposedPairs, proposePairs, type ProposedPair } from './text-pairing';

// Files become a study in three stages: `parseInputSource`, `resolveImport` and `createStudy`. `importSources` runs
// them in sequence. The page runs the first two in workers and the third in time slices.

export type ResolvedImport =
  | { kind: 'files'; result: ImportResult }
  | { kind: 'study'; study: Study; settings: Settings; notes: Diagnostic[] }
  | { kind: 'settings'; path: string; settings: Settings; notes: Diagnostic[] };

/** Pairs `files`, unless their only input is a study file or a settings file. Mutates their contents. */
export function resolveImport(files: SourcedFile[], options: ImportFilesOptions = {}): ResolvedImport {
  const [firstFile, ...otherFiles] = excludeScoredTexts(files).filter(({ problem }) => problem?.kind !== 'ignored');
  if (firstFile && !firstFile.problem && otherFiles.length === 0) {
    const { path, content } = firstFile;
    if (content.kind === 'study') return { notes: [], ...content };
    if (content.kind === 'settings') return { notes: [], ...content, path };
  }
  const result = importParsedFiles(files, options);
  const sourceFiles = new Map(files.map(({ path, sourceFile }) => [path, sourceFile]));
  for (const report of result.reports)
    if (sourceFiles.get(report.path)) report.sourceFile = sourceFiles.get(report.path);
  return { kind: 'files', result };
}

/** The answers to the questions that the page would ask. */
export interface PairingChoices {
  /** The engine whose transcripts are the references. */
  reference?: string;
  /** Accepts the pairs that the texts suggest where the names match nothing. */
  pairByText?: boolean;
}

export interface ImportSourcesOptions extends PairingChoices {
  /** The name of the study, unless a study file supplies one. */
  name: string;
  /** Prefixes errors that concern the input as a whole. Defaults to `name`. */
  label?: string;
  /** Applied to every file. */
  readOptions?: ReadOptions;
  /** The path of the first of several arguments, which is the reference unless names indicate otherwise. */
  first?: string;
  /** A table whose columns are all metadata. */
  metadata?: InputSource;
  signal?: AbortSignal;
  /** Receives the total size of the files before any is opened. */
  onSize?: (byteCount: number) => void;
}

export interface ImportedStudy<Source extends InputSource = InputSource> {
  study: Study;
  /** Set if the input is a study file. */
  settings?: Settings;
  /** The sources that were not set aside, including those that could not be parsed. */
  usedSources: Source[];
}

const formatPair = ({ entry, recordingId }: ProposedPair): string =>
  `"${entry.id}" of ${entry.role} with "${recordingId}"`;

function listEngineNames(study: Study): string[] {
  const unpairedRoles = getImportState(study).unpairedTranscripts.flatMap(({ role }) => role ?? []);
  return [...new Set([...study.engines.map(({ name }) => name), ...unpairedRoles])];
}

function describeMissingInput(study: Study): string {
  const [recording, { unpairedTranscripts, files }] = [study.recordings[0], getImportState(study)];
  if (!recording) {
    const engineNames = listEngineNames(study);
    const choice = engineNames.length > 1 ? ` Or choose it with --reference from ${formatList(engineNames, 8)}.` : '';
    return unpairedTranscripts.some(({ transcript }) => transcript.text) || files.some(({ columns }) => columns)
      ? `No reference was found. Name its folder, file or column "reference", or give it first.${choice}`
      : 'It is empty, or holds no transcripts.';
  }
  if (unpairedTranscripts.length === 0)
    return 'There is a reference, but no file or column with an engine’s transcript.';
  const pairs = runToCompletion(proposePairs(study));
  const proposal =
    pairs.length > 0
      ? ` The texts suggest ${formatQuantity(pairs.length, 'pair')}, such as ${formatPair(pairs[0]!)}: --pair-by-text accepts them.`
      : '';
  return `No engine’s transcript is named like a reference: there is "${recording.id}" on one side and "${unpairedTranscripts[0]!.id}" on the other.${proposal}`;
}

function* applyPairingChoices(importedStudy: Study, { reference, pairByText }: PairingChoices): IncrementalTask<Study> {
  const engineNames = reference === undefined ? [] : listEngineNames(importedStudy);
  if (reference !== undefined && !engineNames.includes(reference))
    throw new InputError(
      `"${reference}" cannot become the reference; expected one of ${formatList(engineNames, 8) || 'the engines'}.`,
    );
  const study =
    reference === undefined ? importedStudy : yield* swapReference(importedStudy, reference, 'Former reference');
  const pairs = pairByText ? yield* proposePairs(study) : [];
  if (pairs.length === 0) return study;
  const warning = createWarning('paired-by-text', `Paired by text: ${formatList(pairs.map(formatPair), 8)}.`);
  return yield* applyProposedPairs({ ...study, warnings: [...study.warnings, warning] }, pairs);
}

function assertScorable(study: Study, label: string): void {
  if (study.recordings.length > 0 && study.engines.length > 0) return;
  const { files } = getImportState(study);
  const failedReport = files.find(
    ({ status }) => status === 'unreadable' || status === 'encoding' || (status === 'ignored' && files.length === 1),
  );
  throw new InputError(
    failedReport
      ? `${failedReport.path}: ${formatDiagnostics(failedReport.notes)}`
      : `${label}: ${describeMissingInput(study)}`,
  );
}

function withErrorLabel<Result>(label: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${label}: ${error.message}`) : error;
  }
}

async function addMetadataTable(study: Study, source: InputSource, encoding: string | undefined): Promise<Study> {
  const table = (await parseInputSource(source, { getOptions: () => ({ encoding, readExports: true }) }))[0]!;
  return withErrorLabel(source.path, () => {
    if (table.problem) throw new InputError(table.problem.message);
    if (table.content.kind !== 'table') throw new InputError('Not a table with a header and an id column.');
    return runToCompletion(mergeImportedTables(study, importParsedFiles([table], { metadata: table.path })));
  });
}

/** Imports `sources` as one study. Throws an `InputError` that names the cause if there is nothing to score. */
export async function importSources<Source extends InputSource>(
  sources: Source[],
  options: ImportSourcesOptions,
): Promise<ImportedStudy<Source>> {
  const { name, label = name, readOptions = {}, first, metadata, signal, onSize } = options;
  const byteCount = sources.reduce((sum, { path, listedPath = path, size }) => sum + getReadSize(listedPath, size), 0);
  withErrorLabel(label, () => {
    checkLimit('files', sources.length);
    checkLimit('totalBytes', byteCount);
  });
  onSize?.(byteCount);
  const parseOptions = { getOptions: () => readOptions, unpackedSize: { bytes: 0 } };
  const checkRowCount = createRowCountCheck();
  const filesBySource: SourcedFile[][] = [];
  for (const source of sources) {
    signal?.throwIfAborted();
    const sourceFiles = await parseInputSource(addTableSizeCheck(source, readOptions), parseOptions);
    withErrorLabel(label, () => sourceFiles.forEach(checkRowCount));
    filesBySource.push(sourceFiles);
  }
  const files = excludeScoredTexts(filesBySource.flat());
  const usedFiles = new Set(files.filter(({ problem }) => problem?.kind !== 'ignored'));
  const usedSources = sources.filter((_, index) => filesBySource[index]!.some((file) => usedFiles.has(file)));

  const resolved = resolveImport(files, { first });
  if (resolved.kind === 'settings') throw new InputError(`${resolved.path}: A settings file holds no transcripts.`);
  const importedStudy =
    resolved.kind === 'study'
      ? { ...resolved.study, warnings: [...resolved.study.warnings, ...resolved.notes] }
      : withErrorLabel(label, () => runToCompletion(createStudy(name, resolved.result)));
  const study = withErrorLabel(label, () => runToCompletion(applyPairingChoices(importedStudy, options)));
  assertScorable(study, label);
  return {
    study: metadata ? await addMetadataTable(study, metadata, readOptions.encoding) : study,
    settings: resolved.kind === 'study' ? resolved.settings : undefined,
    usedSources,
  };
}
