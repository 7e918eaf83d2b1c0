import { sum } from 'd3-array';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  countErrorKindsJob,
  countWordChangesJob,
  listCriticalChangesJob,
  listWordChangesJob,
} from '../../../src/core/analysis/compare/jobs';
import { computeMetricChanges, computeRegression } from '../../../src/core/analysis/compare/metric-changes';
import { CRITICAL_METRICS } from '../../../src/core/metrics/critical-errors';
import { wer } from '../../../src/core/metrics/wer';
import {
  computeTestScores,
  createTestPlan,
  createTestSettings,
  createTestStudy,
  testRunner,
} from '../../support/studies';

const engines = { baseline: 0, candidate: 1 };

async function listChanges(...row: string[]) {
  const changes = await testRunner.analyze(
    listCriticalChangesJob,
    await createTestPlan(createTestStudy([row])),
    engines,
  );
  return changes.map(({ status, kind, reference, baseline, candidate }) => [
    status,
    kind,
    ...[reference, baseline.quote, candidate.quote].map(({ text }) => text),
  ]);
}

test('tells new, fixed and shared critical errors apart, and quotes all three texts', async () => {
  expect(
    await listChanges(
      'it is not sore so take two tablets and rest for five days',
      'it is not sore so take ten tablets and rest for nine days',
      'it is sore so take two tablets and rest for six days',
    ),
  ).toEqual([
    ['new', 'negation', 'not', 'not', ''],
    ['fixed', 'number', 'two', 'ten', 'two'],
    ['shared', 'number', 'five', 'nine', 'six'],
  ]);
});

test('a long dropped passage is new although the baseline drops a short part of it', async () => {
  const passage = 'the pain started after lunch and spread down my left arm while walking home';
  const changes = await listChanges(
    `hello ${passage} goodbye`,
    'hello and spread down my left arm while walking home goodbye',
    'hello goodbye',
  );
  expect(changes).toEqual([['new', 'dropped', passage, 'and spread down my left arm while walking home', '']]);
});

test('a passage that both engines invent at one location is shared', async () => {
  const passage = 'thanks for watching please like and subscribe';
  expect(await listChanges('see you soon', `see you soon ${passage}`, `see you soon ${passage}`)).toEqual([
    ['shared', 'invented', '', passage, passage],
  ]);
});

test('marks only the wrong words of each quote', async () => {
  const study = createTestStudy([
    ['hello my chest feels very tight today bye', 'hello my chest, feels very light today bye', 'hello bye'],
  ]);
  const [{ baseline }] = await testRunner.analyze(listCriticalChangesJob, await createTestPlan(study), engines);
  expect(baseline.spans).toEqual([
    { text: 'my chest, feels very ', isError: false },
    { text: 'light', isError: true },
    { text: ' today', isError: false },
  ]);
});

const createText = (...extraWords: string[]) =>
  fc
    .array(fc.constantFrom('cat', 'dog', 'not', 'two', 'nine', 'runs', ...extraWords), { maxLength: 14 })
    .map((words) => words.join(' '));

test('the changes add up to each engine’s counts, also on references with several paths', async () => {
  const rows = fc.array(fc.tuple(createText('<UNSURE>red hen</UNSURE>'), createText('red'), createText('red', 'hen')), {
    minLength: 1,
    maxLength: 3,
  });
  await fc.assert(
    fc.asyncProperty(rows, async (texts) => {
      const metrics = [wer, ...CRITICAL_METRICS];
      const { plan, totals } = await computeTestScores(createTestStudy(texts), createTestSettings(), metrics);
      const words = await testRunner.analyze(countWordChangesJob, plan, engines);
      const kinds = await testRunner.analyze(countErrorKindsJob, plan, engines);
      for (const [role, otherStatus] of [
        ['baseline', 'new'],
        ['candidate', 'fixed'],
      ] as const) {
        const { substitutions, deletions, insertions } = totals[engines[role]];
        expect(sum(words, ({ status, count }) => (status === otherStatus ? 0 : count))).toBe(substitutions + deletions);
        expect(sum(kinds, (row) => row[role])).toBe(substitutions + deletions + insertions);
      }
      for (const { status, word, count } of words)
        expect(await testRunner.analyze(listWordChangesJob, plan, { engines, status, word })).toHaveLength(count);
      const changes = await testRunner.analyze(listCriticalChangesJob, plan, engines);
      for (const { quote, spans } of changes.flatMap(({ baseline, candidate }) => [baseline, candidate]))
        expect(spans.map(({ text }) => text).join('')).toBe(quote.text);
      for (const { kind, errorField } of CRITICAL_METRICS)
        expect(sum(changes, (row) => (row.kind === kind && row.status !== 'fixed' ? row.count : 0))).toBe(
          totals[1][errorField],
        );
    }),
    { numRuns: 60 },
  );
});

test('a change is the candidate minus the baseline, and a regression follows the metric’s direction', async () => {
  const scores = await computeTestScores(
    createTestStudy(Array.from({ length: 6 }, () => ['cat dog', 'cat dog', 'cat'])),
  );
  const [change] = await computeMetricChanges(testRunner, scores, [wer], engines);
  expect(change).toMatchObject({ baseline: 0, candidate: 0.5, test: { change: 0.5, wins: 0, losses: 6 } });
  expect([computeRegression(change, 'lower'), computeRegression(change, 'higher')]).toEqual([0.5, -0.5]);
});
