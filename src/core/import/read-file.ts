import { InputError } from '../utils/input-error';
import { DiagnosticError } from '../model/diagnostic';
import { checkLimit, checkTranscriptSize } from '../model/limits';
import { decodeText, EncodingError } from '../formats/decode';
import { inferColumnRoles } from './columns';
import { checkTranscriptCount } from './table-conversion';
import {
  isExportHeader,
  isExportWorkbook,
  isScoredTextsReadme,
  isTextExport,
  SCORED_TEXTS_README,
} from './export-detection';
import type { FileContent, PackageFormat, ParsedTable, ZipPackage } from '../formats/format';
import type { ReadOptions, TextFieldSummary } from '../model/read-options';
import { plainText } from '../formats/plain-text';
import { FORMATS, PACKAGE_FORMATS } from '../formats/registry';
import { getUnsupportedFormatMessage, isGzip, isZip } from '../formats/signatures';
import { createDecodedFile } from '../formats/decoded-file';
import { getIgnoreReason } from '../formats/ignored-files';
import { UnfinishedJobError } from '../formats/json';
import { UnknownJsonError } from '../formats/unknown-json';
import { hasWhisperCppTokens } from '../formats/vendors/whisper-cpp';
import { settingsFileFormat, studyFileFormat } from './hearsay-files';

export interface RawInputFile {
  /** Separated by "/". The path of a zip entry or a worksheet extends the path of its container. */
  path: string;
  bytes: Uint8Array;
}

export interface FileProblem {
  kind: 'ignored' | 'encoding' | 'unreadable';
  message: string;
  /** File content that `message` cites, as in a diagnostic. */
  excerpt?: string;
  /** Replaces the diagnostic code of `kind`. */
  code?: string;
  /** The fields to choose from, for JSON in an unknown layout. */
  textFields?: TextFieldSummary[];
}

export interface ParsedFile {
  path: string;
  format: string;
  content: FileContent;
  /** From Hearsay's export of scored texts, which is a study on its own but a duplicate beside other transcripts. */
  isScoredText?: boolean;
  problem?: undefined;
}

export type FileReadResult = ParsedFile | { path: string; problem: FileProblem };

/** Shared by the files of one archive, so that nesting cannot multiply what is unpacked. */
interface UnpackedSize {
  bytes: number;
}

export function createFailedFile(path: string, error: unknown): FileReadResult {
  if (error instanceof UnknownJsonError)
    return { path, problem: { kind: 'unreadable', message: error.message, textFields: error.textFields } };
  if (error instanceof UnfinishedJobError)
    return { path, problem: { kind: 'unreadable', code: 'unfinished-job', message: error.message } };
  if (error instanceof DiagnosticError) {
    const { code, message, excerpt } = error.diagnostic;
    return { path, problem: { kind: 'unreadable', code, message, excerpt } };
  }
  if (!(error instanceof InputError)) {
    // The message of an unexpected error may quote the file, so only its name is given.
    const errorName = error instanceof Error ? error.name : 'Error';
    return { path, problem: { kind: 'unreadable', message: `Its reader failed unexpectedly (${errorName}).` } };
  }
  return {
    path,
    problem: { kind: error instanceof EncodingError ? 'encoding' : 'unreadable', message: error.message },
  };
}

/**
 * Tests only `relativePath`, the part below the user's selection, because a hidden directory may be selected on
 * purpose.
 */
export function createIgnoredFile(path: string, relativePath: string = path): FileReadResult | undefined {
  const message = getIgnoreReason(relativePath);
  return message === undefined ? undefined : { path, problem: { kind: 'ignored', message } };
}

const EXPORT_NOTICE = 'It was exported by Hearsay, and is not an input.';

function createIgnoredExport(path: string): FileReadResult {
  return { path, problem: { kind: 'ignored', message: EXPORT_NOTICE } };
}

/** Sets exported scored texts aside if `files` holds any other input. Keeps each file's index. */
export function excludeScoredTexts(files: FileReadResult[]): FileReadResult[] {
  const hasOtherInput = files.some((file) => !file.problem && !file.isScoredText);
  return files.map((file) =>
    hasOtherInput && !file.problem && file.isScoredText ? createIgnoredExport(file.path) : file,
  );
}

function createParsedFile(path: string, format: string, content: FileContent): FileReadResult {
  if (content.kind === 'transcript') checkTranscriptSize(content.transcript.text);
  if (content.kind === 'utterances' && content.utterances.length === 0)
    throw new InputError('It holds no transcripts.');
  return { path, format, content };
}

/** An empty text or SRT file is silence, but these formats write something even then. */
const NEVER_EMPTY_EXTENSIONS = /\.(?:jsonl?|vtt|docx|xlsx|csv|eaf|textgrid|nlp|zip)$/i;

const TEXT_FORMATS = [studyFileFormat, settingsFileFormat, ...FORMATS];

/** Refuses a table of references and too many hypotheses before the rest of it is parsed. */
function checkPartialTable(table: ParsedTable): void {
  const { roles } = inferColumnRoles(table);
  if (roles.includes('reference')) checkTranscriptCount(table, roles);
}

async function readText({ path, bytes }: RawInputFile, options: ReadOptions): Promise<FileReadResult> {
  const advice = getUnsupportedFormatMessage(bytes);
  if (advice) throw new InputError(advice);
  const source = createDecodedFile(
    path.replace(/\.gz$/i, ''),
    decodeText(bytes, options.encoding, !hasWhisperCppTokens(bytes)),
  );
  if (source.firstLines.length === 0 && NEVER_EMPTY_EXTENSIONS.test(source.name))
    throw new InputError('It is empty. The job or the download may have failed.');
  if (!options.plain && !options.readExports && isTextExport(source)) return createIgnoredExport(path);
  const format = options.plain ? plainText : TEXT_FORMATS.find((candidate) => candidate.recognizes(source, options))!;
  return createParsedFile(
    path,
    format.name,
    await format.read(source, options, 'columns' in options ? undefined : checkPartialTable),
  );
}

async function readPackage(
  path: string,
  source: ZipPackage,
  format: PackageFormat,
  options: ReadOptions,
): Promise<FileReadResult[]> {
  const parts = await format.read(source, options);
  if (!Array.isArray(parts)) return [createParsedFile(path, format.name, parts)];
  return parts.map(({ name, content }) => {
    const partPath = parts.length > 1 ? `${path}/${name}` : path;
    return !options.readExports && content.kind === 'table' && isExportHeader(content.table.header)
      ? createIgnoredExport(partPath)
      : createParsedFile(partPath, format.name, content);
  });
}

type ReadOptionsProvider = (path: string) => ReadOptions;

async function readZip(
  file: RawInputFile,
  getOptions: ReadOptionsProvider,
  depth: number,
  unpackedSize: UnpackedSize,
): Promise<FileReadResult[]> {
  const { createZipPackage, listZipEntries, readZipEntryStart, unpackZip } = await import('../formats/zip');
  const { names, size } = listZipEntries(file.bytes);
  checkLimit('totalBytes', (unpackedSize.bytes += size));
  const zipPackage = createZipPackage(file.bytes, names);
  if (isExportWorkbook(zipPackage)) return [createIgnoredExport(file.path)];
  for (const loadFormat of PACKAGE_FORMATS) {
    const format = await loadFormat();
    if (format.recognizes(zipPackage)) return readPackage(file.path, zipPackage, format, getOptions(file.path));
  }
  if (names.includes('mimetype') || names.includes('[Content_Types].xml'))
    throw new InputError('This kind of document is not read. Save it as .docx, .xlsx, CSV or text.');
  checkLimit('archiveDepth', depth + 1);
  if (names.length === 0) throw new InputError('The zip file is empty.');
  const unpacked = unpackZip(file.bytes, (name) => !getIgnoreReason(name));
  const files: FileReadResult[][] = [];
  for (const name of names) {
    const path = `${file.path}/${name.replaceAll('\\', '/').replace(/^\.?\//, '')}`;
    const ignoredFile = createIgnoredFile(path, name);
    const bytes = unpacked.get(name) ?? new Uint8Array();
    files.push(
      ignoredFile ? [ignoredFile] : await parseInputFile({ path, bytes }, getOptions, depth + 1, unpackedSize),
    );
  }
  const readme = names.includes('reference.trn') ? readZipEntryStart(file.bytes, SCORED_TEXTS_README) : '';
  const isScoredText = isScoredTextsReadme(readme);
  return files.flat().map((read) => (isScoredText && !read.problem ? { ...read, isScoredText } : read));
}

/**
 * Parses `file`, or each entry if it is a zip. An error in one file becomes its `problem` and does not affect the
 * others.
 */
export async function parseInputFile(
  file: RawInputFile,
  getOptions: ReadOptionsProvider = () => ({}),
  depth: number = 0,
  unpackedSize: UnpackedSize = { bytes: 0 },
): Promise<FileReadResult[]> {
  try {
    checkLimit('fileBytes', file.bytes.length);
    if (isGzip(file.bytes)) {
      checkLimit('archiveDepth', depth + 1);
      const bytes = (await import('../formats/gzip')).unpackGzip(file.bytes, unpackedSize);
      return await parseInputFile({ path: file.path, bytes }, getOptions, depth + 1, unpackedSize);
    }
    return isZip(file.bytes)
      ? await readZip(file, getOptions, depth, unpackedSize)
      : [await readText(file, getOptions(file.path))];
  } catch (error) {
    return [createFailedFile(file.path, error)];
  }
}
