// The `hearsay/node` entry.
import * as v from 'valibot';
import { withErrorCode } from '../api/errors';
import { importStudyData } from '../api/importing';
import { IMPORT_OPTIONS } from '../api/options';
import { createPublicRunner } from '../api/runners';
import type { ImportOptions, StudyData, ThreadRunner } from '../api/types';
import { validate, validateOptions } from '../api/validation';
import { createWorkerPool } from '../core/jobs/pool';
import { listInputSources } from './inputs';
import { getMaxThreadCount, spawnThread } from './thread-pool';

export interface ThreadRunnerOptions {
  /** By default, the number of cores, up to 8. */
  threadCount?: number;
}

const pathsSchema = v.union([v.string(), v.pipe(v.array(v.string()), v.nonEmpty())]);

/**
 * Reads a study from the paths that `hearsay score` takes: a directory, a zip, a table, a study file, or a reference
 * file followed by hypothesis files. A file that cannot be read becomes one of the study's `warnings`.
 *
 * @throws {HearsayError} `invalid-option`, `invalid-input`, or `import-failed` if there is nothing to score.
 */
export async function readStudy(
  paths: string | readonly string[],
  options: ImportOptions<string> = {},
): Promise<StudyData> {
  const entries = { ...IMPORT_OPTIONS, metadata: v.optional(v.string()) };
  const { name, signal, onProgress, ...readOptions } = validateOptions(entries, options);
  const locations = [validate(pathsSchema, paths, 'paths', 'invalid-input')].flat();
  return withErrorCode('import-failed', () => {
    const { sources, options: importOptions } = listInputSources(locations, readOptions);
    return importStudyData(sources, { ...importOptions, name: name ?? importOptions.name, signal, onProgress });
  });
}

/**
 * Creates a value for the `runner` option, which scores on worker threads. They start on first use and keep the
 * process alive until the runner is closed or disposed.
 *
 * @throws {HearsayError} `invalid-option`.
 */
export function createThreadRunner(options: ThreadRunnerOptions = {}): ThreadRunner & Disposable {
  const entries = { threadCount: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(256))) };
  const { threadCount = getMaxThreadCount() } = validateOptions(entries, options);
  return createPublicRunner(createWorkerPool(spawnThread, threadCount));
}
