import type { FileReport } from '../model/import-state';
import { checkLimit } from '../model/limits';
import type { ReadOptions } from '../model/read-options';
import { createFailedFile, createIgnoredFile, parseInputFile, type FileReadResult } from './read-file';
import { computeChecksum } from './source-file';

/** A file that has not been opened yet: on disk, dropped on the page, or in memory. */
export interface InputSource {
  /** Separated by "/". Used in pairing and in messages. */
  path: string;
  /** The part of `path` that is tested for hidden, system and media names. Defaults to `path`; "" disables the test. */
  listedPath?: string;
  size: number;
  /** An `InputError` that it throws is reported for this file alone. */
  readBytes: () => Uint8Array | Promise<Uint8Array>;
}

export type SourcedFile = FileReadResult & Pick<FileReport, 'sourceFile'>;

export interface ParseSourceOptions {
  /** Receives the path of a file or of an archive entry. */
  getOptions?: (path: string) => ReadOptions;
  /** Accumulates the unpacked size of archives across calls. */
  unpackedSize?: { bytes: number };
  /** Sets `sourceFile`, by which the page recognizes a file that is supplied again. */
  withChecksum?: boolean;
}

/** Opens and parses `source`. Returns a result for each archive entry or worksheet. */
export async function parseInputSource(
  { path, listedPath, size, readBytes }: InputSource,
  { getOptions, unpackedSize, withChecksum }: ParseSourceOptions = {},
): Promise<SourcedFile[]> {
  const ignoredFile = createIgnoredFile(path, listedPath);
  if (ignoredFile) return [ignoredFile];
  try {
    checkLimit('fileBytes', size);
    const bytes = await readBytes();
    const files = await parseInputFile({ path, bytes }, getOptions, 0, unpackedSize);
    if (!withChecksum) return files;
    const sourceFile = { path, checksum: computeChecksum(bytes) };
    return files.map((file) => ({ ...file, sourceFile }));
  } catch (error) {
    return [createFailedFile(path, error)];
  }
}
