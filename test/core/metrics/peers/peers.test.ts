import { describe, expect, test } from 'vitest';
import { assessSignificance } from '../../../../src/core/analysis/significance/significance';
import { getCriticalValue, computeTwoSidedP } from '../../../../src/core/statistics/student-t';
import { getMetricById } from '../../../../src/core/metrics/registry';
import { computePooledValue, computeRecordingValues } from '../../../../src/core/metrics/scores';
import { wer } from '../../../../src/core/metrics/wer';
import { testRunner, computeTestScores, createTestSettings, createTestStudy } from '../../../support/studies';
import { inferWer } from '../../analysis/significance/support';
import expected from './expected.json';
import texts from './texts.json';

// scripts/expected-values.py writes expected.json.

const scoreLanguage = (language: keyof typeof texts) =>
  computeTestScores(createTestStudy(texts[language]), createTestSettings('raw', { language }));

describe.each(['en', 'te', 'ja'] as const)('in %s', (language) => {
  const { pooled, rows } = expected.texts[language];

  test.each(['wer', 'cer', 'bleu', 'bleuSubword', 'rouge1', 'rouge2', 'rougeL'] as const)(
    '%s equals that of jiwer, sacreBLEU or rouge-score',
    async (id) => {
      const scores = await scoreLanguage(language);
      expect(computePooledValue(scores, getMetricById(id), 0)).toBeCloseTo(pooled[id], 9);
      expect(computeRecordingValues(scores, getMetricById(id), 0)).toEqual(
        rows.map((row) => expect.closeTo(row[id], 9)),
      );
    },
  );

  test.each(['mer', 'wil'] as const)('%s equals jiwer’s, or is lower where a tie gives more hits', async (id) => {
    const values = computeRecordingValues(await scoreLanguage(language), getMetricById(id), 0);
    const differences = values.map((value, row) => rows[row]![id] - value!);
    expect(Math.min(...differences)).toBeGreaterThan(-1e-9);
    expect(differences.filter((difference) => difference > 1e-9).length).toBeLessThan(2);
  });
});

test.each(['en', 'te'] as const)('sentence counts in %s equal sclite’s', async (language) => {
  expect((await scoreLanguage(language)).totals[0]).toMatchObject(expected.sclite[language]);
});

test('on one recording, the same pairs differ as in NIST’s matched-pairs test, by about as much', async () => {
  const scores = await computeTestScores(createTestStudy([expected.matchedPairs.texts]), createTestSettings('raw'));
  const { pairs } = await assessSignificance(testRunner, scores, wer);
  expect(expected.matchedPairs.pairs).toHaveLength(3);
  for (const { engines, distinct, z } of expected.matchedPairs.pairs) {
    const actual = pairs.find(
      ({ better, worse }) => engines.includes('ABC'[better]!) && engines.includes('ABC'[worse]!),
    )!;
    expect(actual.distinct).toBe(distinct);
    const actualZ = (1.96 * actual.difference) / (actual.interval.high - actual.difference);
    expect(Math.abs(actualZ - z)).toBeLessThan(0.2 + z / 4);
  }
});

test.each(expected.student)(
  'Student’s t with $freedom degrees of freedom equals SciPy’s',
  ({ freedom, critical, pAt2 }) => {
    expect(getCriticalValue(freedom)).toBeCloseTo(critical, 7);
    expect(computeTwoSidedP(2, freedom)).toBeCloseTo(pAt2, 10);
  },
);

test('on recordings of one length, the paired test is SciPy’s paired t-test', () => {
  const { words, errors, p, low, high } = expected.pairedT;
  expect(inferWer(words, errors).pairs[0]).toMatchObject({
    p: expect.closeTo(p, 9),
    interval: { low: expect.closeTo(low, 9), high: expect.closeTo(high, 9) },
  });
});

test('on 70 recordings, intervals are within a tenth of a point of SciPy’s percentile bootstrap', () => {
  const { words, errors, first, difference } = expected.bootstrap;
  const { estimates, pairs } = inferWer(words, errors);
  const actual = [estimates[0]!.interval!, pairs[0]!.interval].flatMap(({ low, high }) => [low, high]);
  [...first, ...difference].forEach((bound, index) => expect(Math.abs(actual[index]! - bound)).toBeLessThan(0.001));
});
