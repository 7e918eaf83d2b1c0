import type { Runner } from '../core/comparison/runner';
import type { WorkerPool } from '../core/jobs/pool';
import { createRunner } from '../core/jobs/pool-runner';
import { formatDiagnostic, type Diagnostic } from '../core/model/diagnostic';
import type { Settings } from '../core/model/settings';
import type { Study } from '../core/model/study';
import { sanitizeTerminalText } from '../core/utils/plain-text';
import { createThreadPool, isLargeStudy, prestartThreads } from '../node/thread-pool';
import { compactStudy } from './compact-study';
import { loadStudyFromPaths } from './load-study';
import { assertOutputIsNotInput } from './output';
import { progress } from './progress';
import { toReadOptions, type ReadCommandOptions } from './read-options';
import { resolveCommandSettings, type SettingsOptions } from './settings-options';
import { setCompilerFlags, setMemoryFlags } from './v8-flags';

export interface StudyCommandOptions extends SettingsOptions, ReadCommandOptions {
  metadata?: string;
  reference?: string;
  pairByText?: boolean;
  output?: string;
}

export function printWarnings(diagnostics: readonly Diagnostic[]): void {
  progress.erase();
  for (const line of diagnostics.map(formatDiagnostic)) console.error(`warning: ${sanitizeTerminalText(line)}`);
}

/** With fewer recordings, caching their alignments costs little. */
const MIN_UNCACHED_RECORDINGS = 1000;

/**
 * Whether the summary of `study` needs no job besides counting, so that caching its alignments would only slow the
 * garbage collector. A wrong answer affects speed alone.
 */
function isCountedInOnePass({ engines, recordings }: Study, { segmentation, keywordGroups }: Settings): boolean {
  return (
    recordings.length >= MIN_UNCACHED_RECORDINGS &&
    segmentation === 'given' &&
    keywordGroups.length === 0 &&
    !engines.some(({ isReference }) => isReference) &&
    !recordings.some(({ reference }) => reference.spans)
  );
}

/**
 * Reads the study at `paths` and its settings, and runs `operation` on a thread pool that closes afterwards.
 * `writesOnlyCounts` says that `operation` reads no alignments for its output.
 */
export async function runStudyCommand(
  paths: string[],
  options: StudyCommandOptions,
  operation: (runner: Runner, study: Study, settings: Settings) => Promise<void>,
  writesOnlyCounts: boolean = false,
): Promise<void> {
  const { output, keywords, metadata, reference, pairByText, settings: settingsPath, lists = [] } = options;
  assertOutputIsNotInput(
    output,
    [...paths, ...lists, keywords, metadata, settingsPath].filter((path) => path !== undefined),
  );
  const pathOptions = { metadata, reference, pairByText, ...toReadOptions(options) };
  let pool: WorkerPool | undefined;
  progress.start();
  setCompilerFlags();
  try {
    const input = await loadStudyFromPaths(paths, pathOptions, (size) => prestartThreads(size, progress.isActive));
    assertOutputIsNotInput(output, input.inputPaths);
    const isLarge = isLargeStudy(input.study);
    if (isLarge) {
      setMemoryFlags();
      await compactStudy(input.study);
    }
    pool = createThreadPool(input.study, progress.isActive);
    progress.update('Scoring', 0);
    const { settings, diagnostics } = await resolveCommandSettings(createRunner(pool), options, input.settings);
    const runner = createRunner(pool, {
      onProgress: (fraction) => progress.update('Scoring', fraction),
      savesMemory: isLarge || (writesOnlyCounts && isCountedInOnePass(input.study, settings)),
    });
    await operation(runner, { ...input.study, warnings: [...diagnostics, ...input.study.warnings] }, settings);
  } finally {
    progress.stop();
    pool?.close();
  }
}
