import { importSources } from '../core/import/importer';
import type { InputSource } from '../core/import/input-source';
import { getImportState } from '../core/model/import-state';
import { checkLimit } from '../core/model/limits';
import type { Settings } from '../core/model/settings';
import type { Study } from '../core/model/study';
import { InputError } from '../core/utils/input-error';
import { createDiskSource, listInputSources, type PathOptions } from '../node/inputs';
import { progress } from './progress';

const STDIN_ARGUMENT = '-';
const STDIN_NAME = 'stdin';

interface LoadedStudy {
  study: Study;
  settings?: Settings;
  /** The files on disk that were not set aside, including those that could not be parsed. */
  inputPaths: string[];
}

async function readStandardInput(): Promise<InputSource> {
  if (process.stdin.isTTY) throw new InputError('Standard input is a terminal. Pipe a table into it, or give a path.');
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Uint8Array>) {
    checkLimit('fileBytes', (size += chunk.length));
    chunks.push(chunk);
  }
  return { path: STDIN_NAME, size, readBytes: () => Buffer.concat(chunks) };
}

function trackProgress<Source extends InputSource>(sources: Source[]): Source[] {
  if (!progress.isActive) return sources;
  return sources.map((source, index) => ({
    ...source,
    readBytes() {
      progress.update('Reading', index / sources.length);
      return source.readBytes();
    },
  }));
}

async function importArguments(
  paths: string[],
  options: PathOptions,
  onSize?: (byteCount: number) => void,
): Promise<LoadedStudy> {
  if (!paths.includes(STDIN_ARGUMENT)) {
    const { sources, options: importOptions } = listInputSources(paths, options);
    const { study, settings, usedSources } = await importSources(trackProgress(sources), { ...importOptions, onSize });
    return { study, settings, inputPaths: usedSources.map(({ location }) => location) };
  }
  if (paths.length > 1)
    throw new InputError('"-" reads a whole study from standard input, so it must be the only path.');
  const { metadata, reference, pairByText, ...readOptions } = options;
  const { study, settings } = await importSources([await readStandardInput()], {
    name: STDIN_NAME,
    readOptions,
    reference,
    pairByText,
    metadata: metadata === undefined ? undefined : createDiskSource(metadata, metadata),
    onSize,
  });
  // Where standard input is redirected from a file, this path has that file's identity.
  return { study, settings, inputPaths: ['/dev/stdin'] };
}

export async function loadStudyFromPaths(
  paths: string[],
  options: PathOptions,
  onSize?: (byteCount: number) => void,
): Promise<LoadedStudy> {
  const input = await importArguments(paths, options, onSize);
  if (options.tiers && !getImportState(input.study).files.some(({ tiers }) => tiers))
    throw new InputError('--tier was given, but no input is a TextGrid or ELAN file.');
  return input;
}
