import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { createPairPlan } from '../../../src/core/gate/pair-plan';
import { inheritCounts } from '../../../src/core/metrics/inherit-counts';
import { METRICS } from '../../../src/core/metrics/registry';
import { scorePlan } from '../../../src/core/metrics/scores';
import { computeTestScores, createTestSettings, createTestStudy, testRunner } from '../../support/studies';

async function scorePair(study, settings, runner = testRunner) {
  const createPlan = async () =>
    (await createPairPlan(testRunner, study, settings, { baseline: 'C', candidate: 'A' })).plan;
  const [inheritingPlan, plan] = [await createPlan(), await createPlan()];
  await inheritCounts(testRunner, inheritingPlan, await computeTestScores(study, settings));
  return {
    actual: await scorePlan(runner, inheritingPlan, METRICS),
    expected: await scorePlan(testRunner, plan, METRICS),
  };
}

const listCounts = ({ columns }) => Object.entries(columns).map(([field, column]) => [field, [...column]]);

test('a pair that inherits counts has the counts that it would compute', async () => {
  const word = fc.constantFrom('not', 'Anna', '25', 'five', 'go.', 'um');
  const text = fc.array(word, { minLength: 1, maxLength: 6 }).map((words) => words.join(' '));
  const hypothesis = fc.option(text, { freq: 12 });
  const rows = fc.array(fc.tuple(text, text, hypothesis, text, text), { minLength: 1, maxLength: 4 });
  const changes = fc.record({
    segmentation: fc.constantFrom('given', 'given', 'joined', 'lines'),
    missing: fc.constantFrom('leaveOut', 'countAsDeleted'),
    excludedEngines: fc.constantFrom([], ['B'], ['D']),
  });
  await fc.assert(
    fc.asyncProperty(rows, changes, fc.boolean(), async (texts, settingsChanges, isReference) => {
      const study = createTestStudy(texts);
      study.engines[3].isReference = isReference;
      const { actual, expected } = await scorePair(study, createTestSettings('standard', settingsChanges));
      expect(listCounts(actual)).toEqual(listCounts(expected));
      expect(actual.totals).toEqual(expected.totals);
    }),
    { numRuns: 60 },
  );
});

test('a pair of a fully scored study runs no job', async () => {
  const runner = { ...testRunner, analyze: vi.fn() };
  const { actual } = await scorePair(createTestStudy([['a b', 'a b', 'b', 'x y']]), createTestSettings(), runner);
  expect(actual.totals.map(({ substitutions }) => substitutions)).toEqual([0, 2]);
  expect(runner.analyze).not.toHaveBeenCalled();
});
