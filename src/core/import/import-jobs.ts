import { InputError } from '../utils/input-error';
import type { Recording, Study } from '../model/study';
import type { Settings } from '../model/settings';
import { importParsedFiles } from './import-files';
import type {
  FileImportOptions,
  FileReport,
  UnpairedTranscript,
  ImportedTable,
  ImportedRow,
} from '../model/import-state';
import type { ExistingNames } from './file-assignment';
import { serializeJsonChunks, parseJsonChunks } from './json-chunks';
import { resolveImport } from './importer';
import { parseInputSource, type SourcedFile } from './input-source';
import { extractSpokenText } from './spoken-text';

export interface InputFile {
  path: string;
  blob: Blob;
}

export interface ReadRequest {
  files: InputFile[];
  /** Keyed by the path of a file or an archive entry. If set, only those files are returned. */
  choices?: Map<string, FileImportOptions>;
}

export interface ReadResult {
  /** Of `SourcedFile`s. */
  chunks: Blob[];
  unpackedBytes: number;
}

/** A table's rows follow it. */
export type ImportResultItem = { table: ImportedTable } | { row: ImportedRow } | { report: FileReport };
export type SavedStudyItem = { recording: Recording } | { unpaired: UnpairedTranscript };

export type PairResult =
  | { kind: 'files'; items: Blob[] }
  | { kind: 'study'; study: Study; items: Blob[]; settings: Settings; warning?: string }
  | { kind: 'settings'; path: string; settings: Settings; warning?: string };

async function readBlob(blob: Blob): Promise<Uint8Array> {
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch {
    throw new InputError('It could not be opened. It may have been moved or changed; drop it again.');
  }
}

async function parseInputFiles({ files, choices }: ReadRequest, unpackedSize = { bytes: 0 }): Promise<SourcedFile[]> {
  const options = { getOptions: (path: string) => choices?.get(path) ?? {}, unpackedSize, withChecksum: true };
  const parsedFiles: SourcedFile[][] = [];
  for (const { path, blob } of files)
    parsedFiles.push(await parseInputSource({ path, size: blob.size, readBytes: () => readBlob(blob) }, options));
  return parsedFiles.flat().filter(({ path }) => !choices || choices.has(path));
}

export async function readFiles(request: ReadRequest): Promise<ReadResult> {
  const budget = { bytes: 0 };
  return { chunks: serializeJsonChunks(await parseInputFiles(request, budget)), unpackedBytes: budget.bytes };
}

export interface PairRequest {
  chunks: Blob[];
  existingNames: ExistingNames;
  choices?: Map<string, FileImportOptions>;
}

export async function pairFiles({ chunks, existingNames, choices }: PairRequest): Promise<PairResult> {
  const content = resolveImport(await parseJsonChunks<SourcedFile>(chunks), { existingNames, choices });
  if (content.kind === 'settings')
    return { kind: 'settings', path: content.path, settings: content.settings, warning: content.notes[0]?.message };
  if (content.kind === 'study') {
    const { recordings, importState, ...studyFields } = content.study;
    const items: SavedStudyItem[] = [
      ...recordings.map((recording) => ({ recording })),
      ...(importState?.unpairedTranscripts ?? []).map((unpaired) => ({ unpaired })),
    ];
    const study = {
      ...studyFields,
      recordings: [],
      ...(importState && { importState: { ...importState, unpairedTranscripts: [] } }),
    };
    return {
      kind: 'study',
      study,
      items: serializeJsonChunks(items),
      settings: content.settings,
      warning: content.notes[0]?.message,
    };
  }
  const { tables, reports } = content.result;
  const items: ImportResultItem[] = tables.flatMap((table) => [
    { table: { ...table, rows: [] } },
    ...table.rows.map((row) => ({ row })),
  ]);
  return { kind: 'files', items: serializeJsonChunks(items.concat(reports.map((report) => ({ report })))) };
}

const MAX_PREVIEW_CHARACTERS = 2000;

export interface FilePreview {
  report: FileReport;
  text: string;
  speakers: string[];
}

/** Previews the import of one file with `request.choices`. */
export async function previewFile(request: Required<ReadRequest>): Promise<FilePreview> {
  const [file] = await parseInputFiles(request);
  if (!file) throw new InputError('The file is no longer there.');
  let text =
    file.problem || ['table', 'settings', 'entityClasses'].includes(file.content.kind)
      ? ''
      : extractSpokenText(file.content);
  const { tables, reports } = importParsedFiles([file], { choices: request.choices });
  const [table] = tables;
  const rows = table?.rows.slice(0, 40) ?? [];
  if (reports[0]!.columns && table) {
    const previewColumn = Math.max(0, table.roles.indexOf(null));
    text = rows
      .map(
        ({ id, transcripts, metadata }) =>
          `${id}: ${transcripts[previewColumn]?.text ?? Object.values(metadata ?? {}).join(', ')}`,
      )
      .join('\n');
  }
  text ||= rows[0]?.transcripts[0]?.text ?? '';
  const speakers = new Set(
    rows.flatMap(({ transcripts }) => transcripts[0]?.spans?.flatMap(({ speaker }) => speaker ?? []) ?? []),
  );
  return { report: reports[0]!, text: text.slice(0, MAX_PREVIEW_CHARACTERS), speakers: [...speakers] };
}
