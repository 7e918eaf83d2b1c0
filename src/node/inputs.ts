import { readdirSync, readFileSync, realpathSync, statSync, type Stats } from 'node:fs';
import { basename, extname, join, relative, resolve, sep } from 'node:path';
import { InputError, getErrorMessage } from '../core/utils/input-error';
import { checkLimit } from '../core/model/limits';
import { stripExtension } from '../core/import/ids';
import type { ImportSourcesOptions, PairingChoices } from '../core/import/importer';
import type { InputSource } from '../core/import/input-source';
import type { ReadOptions } from '../core/model/read-options';
import { formatList } from '../core/utils/format';
import { compareFileNames } from '../core/utils/sort-paths';
import { getFileIdentity, STDERR_DESCRIPTOR, STDOUT_DESCRIPTOR } from './file-identity';
import { describeSystemError, isSystemError } from './system-error';

interface DiskSource extends InputSource {
  location: string;
}

function withInputErrors<Result>(operation: () => Result, messagePrefix: string = ''): Result {
  try {
    return operation();
  } catch (error) {
    throw new InputError(messagePrefix + (isSystemError(error) ? describeSystemError(error) : getErrorMessage(error)));
  }
}

export function readFileBytes(location: string, messagePrefix?: string): Uint8Array {
  return withInputErrors(() => {
    checkLimit('fileBytes', statSync(location).size);
    return readFileSync(location);
  }, messagePrefix);
}

/** A file that the user named is read even if its name would be ignored in a directory. */
export function createDiskSource(
  location: string,
  path: string,
  size: number = 0,
  listedPath: string = '',
): DiskSource {
  // The importer checks a known size against the limit.
  const readBytes = (): Uint8Array =>
    size > 0 ? withInputErrors(() => readFileSync(location)) : readFileBytes(location);
  return { location, path, listedPath, size, readBytes };
}

/** Whether the shell created the file for this run's own output, as in `score DIR > DIR/scores.txt`. */
function isRedirectTarget(location: string, { size }: Stats): boolean {
  const identity = size === 0 ? getFileIdentity(location) : undefined;
  return identity !== undefined && [STDOUT_DESCRIPTOR, STDERR_DESCRIPTOR].map(getFileIdentity).includes(identity);
}

/** Appends the directory's files to `files`. An entry that cannot be accessed is reported under its own path. */
function listDirectory(location: string, path: string, files: DiskSource[], ancestorPaths: string[] = []): void {
  const realPath = join(realpathSync(location), sep);
  // A link to an enclosing directory is a cycle.
  if (ancestorPaths.some((ancestor) => ancestor.startsWith(realPath))) return;
  for (const name of readdirSync(location).sort(compareFileNames)) {
    const file = createDiskSource(join(location, name), `${path}/${name}`, 0, name);
    let stats: Stats | undefined;
    try {
      stats = statSync(file.location);
      if (stats.isDirectory() && !/^(?:\.|__MACOSX$)/.test(name))
        listDirectory(file.location, file.path, files, [...ancestorPaths, realPath]);
      else if (stats.isDirectory() || (stats.isFile() && !isRedirectTarget(file.location, stats)))
        files.push(createDiskSource(file.location, file.path, stats.size, name));
    } catch (error) {
      if (!isSystemError(error)) throw error;
      // Pairing gives no recording or engine to a path that ends in a slash.
      const failedPath = stats || !extname(name) ? `${file.path}/` : file.path;
      files.push({
        ...file,
        path: failedPath,
        readBytes: () => Promise.reject(new InputError(describeSystemError(error))),
      });
    }
    checkLimit('files', files.length);
  }
}

/**
 * Returns `locations` relative to their deepest common directory, so that ancestor directories do not affect pairing.
 */
function computeRelativePaths(locations: string[]): string[] {
  const absolutePaths = locations.map((location) => resolve(location));
  let root = resolve(absolutePaths[0]!, '..');
  while (absolutePaths.some((path) => relative(root, path).split(sep)[0] === '..') && root !== resolve(root, '..'))
    root = resolve(root, '..');
  return absolutePaths.map((path) => relative(root, path).split(sep).join('/'));
}

function listSources(locations: string[], paths: string[]): DiskSource[] {
  const sources: DiskSource[] = [];
  locations.forEach((location, index) =>
    withInputErrors(() => {
      const stats = statSync(location);
      if (stats.isDirectory()) listDirectory(location, paths[index]!, sources);
      else sources.push(createDiskSource(location, paths[index]!, stats.size));
    }, `${location}: `),
  );
  return sources;
}

export interface PathOptions extends ReadOptions, PairingChoices {
  metadata?: string;
}

/** Returns the importer's arguments for the files and directories at `locations`. */
export function listInputSources(
  locations: string[],
  { metadata, reference, pairByText, ...readOptions }: PathOptions,
): { sources: DiskSource[]; options: ImportSourcesOptions } {
  // The same file may be passed as reference and as hypothesis; the two roles need distinct paths.
  const paths = computeRelativePaths(locations).map((path, index, all) =>
    all.indexOf(path) < index ? `hypothesis/${path}` : path,
  );
  return {
    sources: listSources(locations, paths),
    options: {
      name: stripExtension(basename(resolve(locations[0]!))),
      label: formatList(locations, 3),
      readOptions,
      reference,
      pairByText,
      first: paths.length > 1 ? paths[0] : undefined,
      metadata: metadata === undefined ? undefined : createDiskSource(metadata, metadata),
    },
  };
}

export async function readTextFile(path: string, encoding?: string): Promise<string> {
  return (await import('../core/formats/read-text')).readText({
    name: path,
    bytes: readFileBytes(path, `${path}: `),
    encoding,
  });
}
