import { expect, test, vi } from 'vitest';
import {
  describeRankingChanges,
  computeRuleAblation,
  type RuleAblation,
} from '../../../../src/core/analysis/effects/rule-ablation';
import { createAblationChart } from '../../../../src/core/analysis/effects/ablation-chart';
import { getScriptWarnings } from '../../../../src/core/comparison/script-mismatches';
import { formatRateChange } from '../../../../src/core/analysis/effects/format-change';
import { computeRuleEffects } from '../../../../src/core/analysis/effects/rule-effects';
import { describeSample, samplePlan, createThoroughSample } from '../../../../src/core/analysis/effects/sample';
import { chartToSvg } from '../../../../src/core/charts/svg';
import { computePooledValue } from '../../../../src/core/metrics/scores';
import { wer } from '../../../../src/core/metrics/wer';
import type { Plan } from '../../../../src/core/comparison/plan';
import {
  createTestPlan,
  localPool,
  testRunner,
  computeTestScores,
  createTestSettings,
  createTestStudy,
} from '../../../support/studies';
import { countUsageJob } from '../../../../src/core/analysis/effects/jobs';

/** A spells out numbers and has no recognition error; B formats like the reference and substitutes one word. */
const study = createTestStudy([['We sold 25 cars', 'we sold twenty five cars', 'We sold 25 cards']]);

async function computeEffects(plan: Plan, taskRunner = testRunner) {
  const effects: Record<string, number[] | undefined> = {};
  for await (const { rule, change } of computeRuleEffects(taskRunner, plan, createThoroughSample(plan)))
    effects[rule] = change?.byEngine;
  return effects;
}

test('an effect is the WER with a rule less that without, whether the rule is on or off', async () => {
  const expected = { case: [-0.25, 0], numbers: [-0.5, 0], fillers: [0, 0] };
  expect(await computeEffects(await createTestPlan(study))).toMatchObject(expected);
  expect(await computeEffects(await createTestPlan(study, createTestSettings('raw')))).toMatchObject(expected);
});

test('there is no effect where a rule empties the reference', async () => {
  expect((await computeEffects(await createTestPlan(createTestStudy([['um', 'yes']])))).fillers).toBeUndefined();
});

test('effects are not computed twice', async () => {
  const plan = await createTestPlan(study, createTestSettings('basic'));
  await computeEffects(plan);
  const submitSpy = vi.spyOn(localPool, 'submit');
  const samePlan = await createTestPlan(study, createTestSettings('basic'));
  submitSpy.mockClear();
  await computeEffects(samePlan);
  expect(submitSpy).not.toHaveBeenCalled();
  submitSpy.mockRestore();
});

test('the ablation goes from the Raw scores to the current ones, and names the change of top engine', async () => {
  const settings = createTestSettings('standard', { ignored: ['sold'] });
  const ablation = await computeRuleAblation(testRunner, await createTestPlan(study, settings));
  const scores = await computeTestScores(study, settings, [wer]);
  expect(ablation.steps).toEqual([
    { label: 'Raw', rates: [0.75, 0.25] },
    { label: 'Ignore case', rates: [0.5, 0.25] },
    { label: 'Match numbers', rates: [0, 0.25] },
    { label: 'Your lists', rates: [computePooledValue(scores, wer, 0), computePooledValue(scores, wer, 1)] },
  ]);
  expect(ablation.ineffectiveLabels).toContain('Remove fillers');
  expect(describeRankingChanges(ablation)).toEqual({
    summary: 'The ranking depends on the rules: B leads on raw text, and A leads with your settings.',
    changes: [{ label: 'Match numbers', text: 'A passes B, taking the lead.' }],
  });
  expect(chartToSvg(createAblationChart(ablation))).toContain('A, Match numbers: 0.0% (−50.0 points)');
});

function createAblation(...rates: number[][]): RuleAblation {
  const engines = rates[0]!.map((_, index) => ({ name: 'ABC'[index]!, index }));
  return {
    engines,
    steps: rates.map((row, stepIndex) => ({ label: `step ${stepIndex}`, rates: row })),
    ineffectiveLabels: [],
    estimate: null,
  };
}

test.each([
  [createAblation([3, 4], [1, 2]), 'The ranking is the same at every step from Raw to your settings.', []],
  [createAblation([1, 3, 4], [1, 3, 2]), 'The ranking changes on the way, but A leads at every step.', ['C passes B.']],
  [
    createAblation([3, 4], [3, 3], [2, 3]),
    'The ranking changes on the way, but A leads on raw text and with your settings.',
    ['B draws level with A.', 'A pulls ahead of B, taking the lead.'],
  ],
  [createAblation([3], [1]), '', []],
])('the description of ranking changes, case %#', (ablation, summary, texts) => {
  const description = describeRankingChanges(ablation);
  expect([description.summary, description.changes.map(({ text }) => text)]).toEqual([summary, texts]);
});

test('a sample is spread over the study, and reports its size', async () => {
  const plan = await createTestPlan(
    createTestStudy(Array.from({ length: 100 }, () => ['a '.repeat(10_000), 'b '.repeat(10_000)])),
  );
  const sample = samplePlan(plan, 420_000);
  const quarters = sample.batches.map(({ recordings }) => Math.floor(plan.recordings.indexOf(recordings[0]!) / 25));
  expect(new Set(quarters).size).toBe(4);
  expect(describeSample(sample)).toBe('Estimated from 10 of 100 recordings.');
  expect(describeSample(createThoroughSample(plan))).toBeNull();
  expect(samplePlan(plan, 1).recordingCount).toBe(1);
});

test('usage counts the reference once, and each hypothesis', async () => {
  const settings = createTestSettings('standard', { ignored: ['never', 'well'], equivalents: [['Jon', 'John']] });
  const plan = await createTestPlan(createTestStudy([['Speaker 1: well Jon', 'well John', 'Jon']]), settings);
  const usage = await testRunner.analyze(countUsageJob, plan, null);
  expect([...usage.appliedEntries.ignored]).toEqual([[1, 2]]);
  expect([...usage.appliedEntries.equivalents]).toEqual([[0, 1]]);
  expect([...usage.labels]).toEqual([['Speaker 1', 1]]);
});

test('an engine that answers in another script is named; mixed scripts, tags and silence are not', async () => {
  const plan = await createTestPlan(
    createTestStudy([
      ['అతను వచ్చాడు', 'atanu vachadu', '[background music]', ''],
      ['ఈ iPhone బాగుంది', 'ఈ ఐఫోన్ బాగుంది', 'ఈ iPhone is good', ''],
    ]),
  );
  expect(getScriptWarnings(plan).map(({ message }) => message)).toEqual([
    expect.stringContaining('A answers in another script (Latin, not Telugu) in 1 of 2 recordings.'),
  ]);
});

test.each([
  [0, '0'],
  [-0.021, '−2.1'],
  [0.0004, '+0.04'],
  [-0.00001, '−0.01'],
])('a change of %d is formatted as %s', (change, text) => {
  expect(formatRateChange(change)).toBe(text);
});
