import type { GateResult } from '../core/gate/gate-types';
import { evaluateGate } from './gate';
import { COMPARE_OPTIONS } from './options';
import { runWithRunner } from './runners';
import { resolveSettings } from './settings';
import { snapshotStudy } from './snapshots';
import type { CompareOptions, StudyData } from './types';
import { copyData, validateOptions } from './validation';

/**
 * Decides whether the engine `options.candidate` may replace `options.baseline`. The result is what
 * `hearsay compare --format json` prints.
 *
 * @throws {HearsayError} `invalid-option`, `invalid-input` or `limit-exceeded`.
 */
export async function compareEngines(study: StudyData, options: CompareOptions): Promise<GateResult> {
  const validOptions = validateOptions(COMPARE_OPTIONS, options);
  const snapshot = snapshotStudy(study);
  const settings = resolveSettings(validOptions, snapshot.settings);
  return copyData(
    await runWithRunner(validOptions, (runner) => evaluateGate(runner, snapshot.study, settings, validOptions)),
  );
}
