import { createLocalPool } from '../../src/api/runners';
import { computeScores } from '../../src/api/scoring';
import { METRICS } from '../../src/core/metrics/registry';
import { PRESETS, type PresetId } from '../../src/core/model/presets';
import { createPlan } from '../../src/core/comparison/plan';
import type { Study } from '../../src/core/model/study';
import { DEFAULT_SETTINGS, type Settings } from '../../src/core/model/settings';
import { createExecutor } from '../../src/core/jobs/executor';
import { createRunner } from '../../src/core/jobs/pool-runner';

export const localPool = createLocalPool(createExecutor(1_000_000));

/** Runs jobs on the test's own thread. */
export const testRunner = createRunner(localPool);

/** A row is a reference followed by a hypothesis per engine. Recordings are r1, r2…; engines A, B…. */
export function createTestStudy(rows: (string | null)[][], metadata: Record<string, string>[] = []): Study {
  return {
    name: 'Test',
    warnings: [],
    engines: rows[0]!.slice(1).map((_, index) => ({ name: String.fromCharCode(65 + index) })),
    recordings: rows.map(([reference, ...hypotheses], index) => ({
      id: `r${index + 1}`,
      metadata: metadata[index] ?? {},
      reference: { text: reference ?? '' },
      hypotheses: hypotheses.map((text) => (text === null ? null : { text })),
    })),
  };
}

export function createTestSettings(preset: PresetId = 'standard', overrides: Partial<Settings> = {}): Settings {
  return { ...DEFAULT_SETTINGS, rules: PRESETS[preset].rules, language: 'en', ...overrides };
}

export function createTestPlan(study: Study, settings = createTestSettings()) {
  return createPlan(testRunner, study, settings);
}

export async function computeTestScores(study: Study, settings = createTestSettings(), metrics = METRICS) {
  return computeScores(testRunner, await createTestPlan(study, settings), metrics);
}
