import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { computeScores } from '../../../src/api/scoring';
import { evaluateToggledRule } from '../../../src/core/analysis/effects/rule-effects';
import { samplePlan } from '../../../src/core/analysis/effects/sample';
import { createPlan } from '../../../src/core/comparison/plan';
import { createPairPlan } from '../../../src/core/gate/pair-plan';
import { createExecutor } from '../../../src/core/jobs/executor';
import { createWorkerPool } from '../../../src/core/jobs/pool';
import { createRunner } from '../../../src/core/jobs/pool-runner';
import { FIRST_STAGE_METRICS } from '../../../src/core/metrics/primary-metrics';
import { getSupportedMetrics } from '../../../src/core/metrics/registry';
import { RULE_IDS } from '../../../src/core/model/rule-ids';
import { createTestSettings, createTestStudy } from '../../support/studies';

const PHRASES =
  "We|we|don't|do not|25%|twenty-five percent|um,|café|cafe|colour.|color|cash flow|cashflow|U.S.|US|[laughs]|[inaudible]|\nAnna:|the the|ｏｋ|a.com".split(
    '|',
  );

/** Returns a runner on new workers, and the names of the analyses that they have run. */
function createObservedRunner() {
  const analysisNames = [];
  const spawnWorker = () => {
    const executor = createExecutor(1_000_000);
    const analyze = (name, ...parameters) => analysisNames.push(name) && executor.analyze(name, ...parameters);
    return { executor: { ...executor, analyze }, terminate() {} };
  };
  return { runner: createRunner(createWorkerPool(spawnWorker, 2)), analysisNames };
}

function toggleRule(settings, rule) {
  return { ...settings, rules: RULE_IDS.filter((id) => settings.rules.includes(id) !== (id === rule)) };
}

async function scoreInStages(runner, study, settings) {
  const plan = await createPlan(runner, study, settings);
  const firstStage = await computeScores(runner, plan, FIRST_STAGE_METRICS);
  return computeScores(runner, plan, getSupportedMetrics(plan), firstStage);
}

test('any sequence of trials and toggles gives the counts of a new runner on new workers', async () => {
  const text = fc.array(fc.constantFrom(...PHRASES), { minLength: 1, maxLength: 8 }).map((words) => words.join(' '));
  const rows = fc.array(fc.tuple(text, text, text), { minLength: 1, maxLength: 3 });
  const steps = fc.array(fc.record({ rule: fc.constantFrom(...RULE_IDS), isTried: fc.boolean() }), { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(rows, steps, async (texts, toggles) => {
      const study = createTestStudy(texts);
      const { runner } = createObservedRunner();
      let scores = await scoreInStages(runner, study, createTestSettings());
      for (const { rule, isTried } of [...toggles, ...toggles.toReversed()]) {
        if (isTried) await evaluateToggledRule(runner, scores.plan, samplePlan(scores.plan, Infinity), rule);
        const settings = toggleRule(scores.plan.settings, rule);
        scores = await scoreInStages(runner, study, settings);
        const expected = await scoreInStages(createObservedRunner().runner, structuredClone(study), settings);
        expect(scores.columns).toEqual(expected.columns);
      }
    }),
    { numRuns: 20 },
  );
});

test('the first stage of a toggle runs no job after the rule’s trial, even after a pair of engines was planned', async () => {
  const { runner, analysisNames } = createObservedRunner();
  const study = createTestStudy([['New York', 'new york', 'New York', 'york', 'new']]);
  const { plan } = await scoreInStages(runner, study, createTestSettings('standard', { excludedEngines: ['D'] }));
  await evaluateToggledRule(runner, plan, samplePlan(plan, Infinity), 'case');
  await createPairPlan(runner, study, plan.settings, { baseline: 'A', candidate: 'B' });
  analysisNames.length = 0;
  const toggledPlan = await createPlan(runner, study, toggleRule(plan.settings, 'case'));
  const { totals } = await computeScores(runner, toggledPlan, FIRST_STAGE_METRICS);
  expect(totals[0].substitutions).toBe(2);
  expect(analysisNames).toEqual([]);
});
