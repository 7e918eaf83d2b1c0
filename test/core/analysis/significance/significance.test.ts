import { range } from 'd3-array';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { assessSignificance } from '../../../../src/core/analysis/significance/significance';
import { applyHolmCorrection } from '../../../../src/core/statistics/holm';
import { formatPercentagePoints } from '../../../../src/core/analysis/significance/verdict';
import { getMetricById, getSupportedMetrics } from '../../../../src/core/metrics/registry';
import type { Study } from '../../../../src/core/model/study';
import { testRunner, computeTestScores, createTestSettings, createTestStudy } from '../../../support/studies';
import { inferWer } from './support';

const createTextWithErrors = (errorCount: number) =>
  range(100)
    .map((index) => (index < errorCount ? 'bad' : 'good'))
    .join(' ');
/** Creates 100-word recordings with `errors[recording][engine]` errors. */
const createStudyWithErrors = (errors: number[][], metadata?: Record<string, string>[]) =>
  createTestStudy(
    errors.map((row) => [0, ...row].map(createTextWithErrors)),
    metadata,
  );
const assessStudy = async (study: Study, metricId = 'wer') =>
  assessSignificance(testRunner, await computeTestScores(study, createTestSettings('raw')), getMetricById(metricId));

test('Holm’s correction steps down and keeps the order', () => {
  expect(applyHolmCorrection([0.04, 0.01, 0.03, 0.6])).toEqual([0.09, 0.04, 0.09, 0.6]);
});

test('a small difference is never formatted as zero', () => {
  expect([0.0064, 0.0004, -0.00002, 0].map((value) => formatPercentagePoints(value))).toEqual([
    '0.6',
    '0.04',
    '−0.002',
    '0.0',
  ]);
});

test('the intervals of a bounded rate and of its differences stay in bounds', async () => {
  const errorCount = fc.constantFrom(0, 1, 99, 100);
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(errorCount, errorCount), { minLength: 5, maxLength: 6 }), async (errors) => {
      const { estimates, pairs } = await assessStudy(createStudyWithErrors(errors), 'wordAccuracy');
      const bounds = estimates.flatMap(({ interval }) => (interval ? [interval.low, interval.high] : []));
      bounds.push(...pairs.flatMap(({ interval }) => [Math.abs(interval.low), interval.high]));
      expect(bounds.filter((bound) => !(bound >= 0 && bound <= 1))).toEqual([]);
    }),
    {
      seed: 1,
      numRuns: 15,
      examples: [
        [
          [
            [0, 100],
            [0, 100],
            [0, 100],
            [0, 100],
            [0, 0],
          ],
        ],
      ],
    },
  );
});

describe('the verdict', () => {
  test('names a clear winner with its margin, and the engines that do not differ significantly', async () => {
    const { verdict } = await assessStudy(
      createStudyWithErrors(range(6).map((index) => [20 + index, 10 + index, 19 + index + 3 * (index % 2)])),
    );
    expect(verdict).toEqual([
      'B makes 10.0 fewer errors per 100 words than A (7.3 to 12.7).',
      'It wins on 6 of 6 recordings and loses on none.',
      'It is clearly ahead of every other engine too.',
      'A and C cannot be told apart on these 6 recordings.',
    ]);
  });

  test('names no winner on noise', async () => {
    const { verdict } = await assessStudy(
      createStudyWithErrors([
        [9, 12],
        [14, 10],
        [8, 11],
        [12, 12],
        [10, 13],
      ]),
    );
    expect(verdict).toEqual([
      'A and B cannot be told apart on these 5 recordings.',
      'Against B, A wins on 3 of 5 recordings and loses on 1.',
    ]);
  });

  test.each(['wer', 'wil', 'bleu'])(
    'names no winner by %s on one error in each of five recordings',
    async (metricId) => {
      expect((await assessStudy(createStudyWithErrors(range(5).map(() => [0, 1])), metricId)).pairs[0]!.distinct).toBe(
        false,
      );
    },
  );

  test('names no winner on one sentence', async () => {
    const { verdict, estimates } = await assessStudy(createStudyWithErrors([[0, 50]]));
    expect(verdict[0]).toBe('There is too little text to tell the engines apart.');
    expect(estimates).toEqual([
      { value: 0, interval: null },
      { value: 0.5, interval: null },
    ]);
  });

  test('ranks the higher figure first where higher is better', async () => {
    const { verdict } = await assessStudy(
      createStudyWithErrors(range(6).map((index) => [30 + index, 10])),
      'wordAccuracy',
    );
    expect(verdict[0]).toMatch(/^B is 22.5 points better on word accuracy than A/);
  });
});

describe('the sampling unit', () => {
  const rows = range(40).map((index) => (index < 32 ? [5, 10] : [20, 10]));

  test('is speakers where rows share them', async () => {
    const bySpeaker = await assessStudy(
      createStudyWithErrors(
        rows,
        range(40).map((index) => ({ speaker: `s${index >> 3}` })),
      ),
    );
    expect(bySpeaker.basis).toMatchObject({ count: 5, subject: 'these 5 speakers', caveat: null });
    const getIntervalWidth = ({ estimates: [first] }: typeof bySpeaker) => first!.interval!.high - first!.interval!.low;
    expect(getIntervalWidth(bySpeaker)).toBeGreaterThan(
      3 * getIntervalWidth(await assessStudy(createStudyWithErrors(rows))),
    );
  });

  test('is limited to the observed speakers when they are few', async () => {
    const { verdict } = await assessStudy(
      createStudyWithErrors(
        rows,
        range(40).map((index) => ({ speaker: `s${index % 2}` })),
      ),
    );
    expect(verdict.at(-1)).toBe('With fewer than five speakers, this speaks for these 2 speakers only.');
  });

  test('is blocks of sentences in a single recording, for every metric', async () => {
    const referenceText = 'The ferry leaves at seven. Bring a coat, please. ';
    const hypothesisTexts = range(30).map((index) =>
      index % 3 ? referenceText : 'The fairy leaves at seven bring a coat please. ',
    );
    const scores = await computeTestScores(createTestStudy([[referenceText.repeat(30), hypothesisTexts.join('')]]));
    for (const metric of getSupportedMetrics(scores.plan).filter(({ group }) => group !== 'Critical errors')) {
      const { estimates, basis } = await assessSignificance(testRunner, scores, metric);
      const { value, interval } = estimates[0]!;
      expect([metric.id, interval!.low < value! && value! < interval!.high]).toEqual([metric.id, true]);
      expect(basis.caveat).toContain('this recording only');
    }
  });
});

test('no errors in 500 words is not proof of none', () => {
  const { low, high } = inferWer([100, 100, 100, 100, 100], [[0, 0, 0, 0, 0]]).estimates[0]!.interval!;
  expect(low).toBe(0);
  expect(high).toBeCloseTo(3.9 / 500, 3);
});

test('intervals contain the estimate, agree with the p-value, and do not depend on the recordings’ order', async () => {
  const recordings = fc.array(fc.tuple(fc.integer({ min: 1, max: 300 }), fc.nat(40), fc.nat(40)), {
    minLength: 5,
    maxLength: 12,
  });
  const inferFromRows = (rows: number[][]) =>
    inferWer(
      rows.map((row) => row[0]!),
      [1, 2].map((engine) => rows.map((row) => row[engine]!)),
    );
  await fc.assert(
    fc.property(recordings, (rows) => {
      const { estimates, pairs } = inferFromRows(rows);
      for (const { value, interval } of estimates)
        expect(interval!.low >= 0 && interval!.low <= value! && value! < interval!.high).toBe(true);
      expect(pairs[0]!.interval.low > 0).toBe(pairs[0]!.p < 0.05);
      expect(inferFromRows(rows.toReversed()).pairs[0]!.p).toBeCloseTo(pairs[0]!.p, 9);
    }),
  );
});

test('joining rows changes no interval, test or verdict when it changes no error', async () => {
  const createText = (rowIndex: number, errorCount: number) =>
    range(12)
      .map((index) => `${index < errorCount ? 'bad' : 'good'}${rowIndex}x${index} end${rowIndex}x${index}.`)
      .join(' ');
  const row = fc.record({ errorCounts: fc.tuple(fc.nat(12), fc.nat(12)), group: fc.nat(6) });
  await fc.assert(
    fc.asyncProperty(
      fc.array(row, { minLength: 5, maxLength: 14 }),
      fc.constantFrom('topic', 'speaker', 'recording'),
      fc.boolean(),
      async (rows, column, joinsByColumn) => {
        const study = createTestStudy(
          rows.map(({ errorCounts }, index) => [0, ...errorCounts].map((count) => createText(index, count))),
          rows
            .map(({ group }) => ({ [column]: `group ${group}` }))
            .toSorted((a, b) => a[column].localeCompare(b[column])),
        );
        const assessWith = async (segmentation) => {
          const settings = createTestSettings('raw', { segmentation, joinColumn: joinsByColumn ? column : null });
          return assessSignificance(
            testRunner,
            await computeTestScores(study, settings, [getMetricById('wer')]),
            getMetricById('wer'),
          );
        };
        expect(await assessWith('joined')).toEqual(await assessWith('given'));
      },
    ),
    { numRuns: 40 },
  );
});
