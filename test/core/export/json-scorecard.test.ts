import { expect, test } from 'vitest';
import { DEFAULT_SCORECARD } from '../../../src/core/model/scorecard';
import { createTestStudy } from '../../support/studies';
import { createExportContext, exportToText } from './export-helpers';

test('JSON has the scorecard once it has been edited', async () => {
  const study = createTestStudy([['a b c d', 'a b x x', 'a b c x']]);
  const exportScorecard = async (changes: object) =>
    JSON.parse(await exportToText('json', await createExportContext({ ...study, ...changes }))).scorecard;
  expect(await exportScorecard({})).toBeNull();
  const { engines } = await exportScorecard({ scorecard: { ...DEFAULT_SCORECARD, limits: { wer: 0.3 } } });
  expect(engines).toMatchObject([
    { name: 'B', rank: 1, total: 100, values: { wer: 0.25 } },
    { name: 'A', rank: null, values: { wer: 0.5 }, failedRequirements: ['Word errors at most 30.0%'] },
  ]);
});
