import { expect, test } from 'vitest';
import { getMetricById } from '../../../src/core/metrics/registry';
import { computePooledValue } from '../../../src/core/metrics/scores';
import { computeTestScores, createTestSettings, createTestStudy } from '../../support/studies';
import cases from './cases.json';

test.each(cases)('$id', async ({ rows, preset, language, keywords = [], expect: expected }) => {
  const keywordGroups = [{ name: '', terms: keywords, event: false }];
  const scores = await computeTestScores(
    createTestStudy(rows),
    createTestSettings(preset as never, { language, keywordGroups }),
  );
  for (const [key, value] of Object.entries(expected))
    expect(scores.totals[0]![key] ?? computePooledValue(scores, getMetricById(key), 0), `${key}`).toBeCloseTo(value, 9);
});
