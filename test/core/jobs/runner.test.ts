import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { summarizeBatchErrorsJob } from '../../../src/core/analysis/errors/jobs';
import { createPlan } from '../../../src/core/comparison/plan';
import { createRunner } from '../../../src/core/jobs/pool-runner';
import { restrictSettings } from '../../../src/core/jobs/restrict-settings';
import { scorePlan } from '../../../src/core/metrics/scores';
import { METRICS } from '../../../src/core/metrics/registry';
import { wer } from '../../../src/core/metrics/wer';
import { createTestSettings, createTestStudy, localPool } from '../../support/studies';

async function scoreWithNewRunner(study, settings) {
  const runner = createRunner(localPool);
  return (await scorePlan(runner, await createPlan(runner, study, settings), [wer])).totals;
}

test('a new runner scores a mutated study as it scores a copy', async () => {
  const line = fc.array(fc.constantFrom('a', 'b', 'c'), { minLength: 1, maxLength: 4 }).map((words) => words.join(' '));
  const text = fc.tuple(line, line).map((lines) => lines.join('\n'));
  const changes = fc.record({
    segmentation: fc.constantFrom('given', 'joined', 'lines'),
    excludedEngines: fc.constantFrom([], ['B']),
  });
  const rows = fc.array(fc.tuple(text, text, text), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(rows, text, text, changes, async (texts, reference, hypothesis, settingsChanges) => {
      const study = createTestStudy(texts);
      const settings = createTestSettings('raw', settingsChanges);
      await scoreWithNewRunner(study, settings);
      study.recordings[0].reference = { text: reference };
      study.recordings[0].hypotheses[0].text = hypothesis;
      expect(await scoreWithNewRunner(study, settings)).toEqual(
        await scoreWithNewRunner(structuredClone(study), settings),
      );
    }),
    { numRuns: 60 },
  );
});

test('a job is recomputed only when a setting that it declares changes', async () => {
  const runner = createRunner(localPool);
  const study = createTestStudy([['one two', 'one too']]);
  const summarize = async (changes) => {
    const plan = await createPlan(runner, study, createTestSettings('raw', changes));
    return (await runner.analyze(summarizeBatchErrorsJob, plan, null))[0].result;
  };
  const summary = await summarize({});
  expect(await summarize({ functionWordWeight: 0.5 })).toBe(summary);
  expect(await summarize({ keywordGroups: [{ name: '', terms: ['two'], event: false }] })).not.toBe(summary);
});

test('reading an undeclared setting throws', () => {
  const settings = restrictSettings(createTestSettings('raw'), { name: 'trial', settings: ['characterUnit'] });
  expect(settings.characterUnit).toBe('codePoint');
  expect(() => settings.keywordGroups).toThrow('The job trial reads settings.keywordGroups');
});

test('a shared computation continues until its last caller aborts, and then restarts', async () => {
  const runner = createRunner(localPool);
  const source = {};
  const { promise, resolve } = Promise.withResolvers();
  const compute = vi.fn(() => promise);
  const startCaller = () => {
    const abortController = new AbortController();
    const result = runner.withOptions({ signal: abortController.signal }).share(source, 'key', compute);
    return {
      result,
      async abort() {
        abortController.abort(new Error('canceled'));
        await expect(result).rejects.toThrow('canceled');
      },
    };
  };
  const [first, second] = [startCaller(), startCaller()];
  await first.abort();
  const third = startCaller();
  expect(compute).toHaveBeenCalledTimes(1);
  await second.abort();
  await third.abort();
  const fourth = startCaller();
  resolve('done');
  expect([await fourth.result, await startCaller().result]).toEqual(['done', 'done']);
  expect(compute).toHaveBeenCalledTimes(2);
});

test('a runner that saves memory gives the same columns, whichever batch has the widest counts', async () => {
  const lengths = fc.array(fc.constantFrom(1, 300, 9000), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(lengths, async (wordCounts) => {
      const study = createTestStudy(wordCounts.map((count) => ['red kite '.repeat(count), 'red kit '.repeat(count)]));
      const [expected, actual] = await Promise.all(
        [false, true].map(async (savesMemory) => {
          const runner = createRunner(localPool, { savesMemory });
          const plan = await createPlan(runner, study, createTestSettings('raw'));
          return (
            await scorePlan(
              runner,
              plan,
              METRICS.filter(({ id }) => ['wer', 'rouge1'].includes(id)),
            )
          ).columns;
        }),
      );
      expect(actual).toEqual(expected);
      expect(Array.from(actual.referenceWords)).toEqual(wordCounts.map((count) => 2 * count));
    }),
    { numRuns: 6 },
  );
});
