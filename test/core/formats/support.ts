import { formatDiagnostic } from '../../../src/core/model/diagnostic';
import { strToU8 } from 'fflate';
import type { ReadOptions } from '../../../src/core/model/read-options';
import { parseInputFile } from '../../../src/core/import/read-file';
import type { Study } from '../../../src/core/model/study';
import { importParsedFiles, type ImportFilesOptions } from '../../../src/core/import/import-files';
import { mergeImportedTables } from '../../../src/core/import/merge';
import { extractSpokenText } from '../../../src/core/import/spoken-text';
import { runToCompletion } from '../../../src/core/import/incremental-task';

export type TestFiles = Record<string, string | Uint8Array>;

const toBytes = (content: string | Uint8Array) => (typeof content === 'string' ? strToU8(content) : content);

export async function parseTestFile(content: string | Uint8Array, options: ReadOptions = {}, path = 'file') {
  return (await parseInputFile({ path, bytes: toBytes(content) }, () => options))[0]!;
}

/** Returns the parsed text on one line, or the error message. */
export async function readSpokenText(content: string | Uint8Array, options?: ReadOptions, path?: string) {
  const file = await parseTestFile(content, options, path);
  return file.problem ? formatDiagnostic(file.problem) : extractSpokenText(file.content).replace(/\s+/g, ' ');
}

export async function arrangeTestFiles(files: TestFiles, options: ImportFilesOptions = {}) {
  const results = Object.entries(files).map(([path, content]) =>
    parseInputFile({ path, bytes: toBytes(content) }, (innerPath) => options.choices?.get(innerPath) ?? {}),
  );
  return importParsedFiles((await Promise.all(results)).flat(), options);
}

const EMPTY_STUDY: Study = { name: 'Test', engines: [], recordings: [], warnings: [] };

export async function importTestStudy(files: TestFiles, activeStudy = EMPTY_STUDY, options: ImportFilesOptions = {}) {
  const known = {
    ids: activeStudy.recordings.map(({ id }) => id),
    engines: activeStudy.engines.map(({ name }) => name),
  };
  return runToCompletion(
    mergeImportedTables(activeStudy, await arrangeTestFiles(files, { existingNames: known, ...options })),
  );
}

/** The engines, then a line per recording: "id: reference | hypothesis | …", with "-" for a missing one. */
export function summarizeTestStudy({ engines, recordings }: Study) {
  return [
    engines.map(({ name }) => name).join(' | '),
    ...recordings.map(
      ({ id, reference, hypotheses }) =>
        `${id}: ${[reference, ...hypotheses].map((transcript) => transcript?.text.replaceAll('\n', ' ') ?? '-').join(' | ')}`,
    ),
  ];
}

/** Returns "speaker@startTime words" for each segment of a file's first transcript. */
export async function readSegments(content: string | Uint8Array) {
  const { tables, reports } = await arrangeTestFiles({ file: content });
  const { text, spans } = tables[0]?.rows[0]?.transcripts[0] ?? { text: reports[0]!.notes[0]?.message ?? '' };
  return (
    spans?.map(({ start, end, speaker = '', startTime = '' }) => `${speaker}@${startTime} ${text.slice(start, end)}`) ??
    text
  );
}
