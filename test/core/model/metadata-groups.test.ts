import { expect, test } from 'vitest';
import { computeBreakdown, getBreakdownRows } from '../../../src/core/analysis/breakdown/breakdown';
import { assessSignificance } from '../../../src/core/analysis/significance/significance';
import { wer } from '../../../src/core/metrics/wer';
import {
  createTestPlan,
  testRunner,
  computeTestScores,
  createTestSettings,
  createTestStudy,
} from '../../support/studies';

const SPEAKERS = ['Zoë', 'ZOË ', 'zoe\u0308', 'Ben', 'ben', 'Cy', 'Di', 'Ed'];
const GROUPS = ['Zoë', 'Ben', 'Cy', 'Di', 'Ed'];
const study = createTestStudy(
  SPEAKERS.map(() => ['one two', 'one too']),
  SPEAKERS.map((speaker) => ({ speaker })),
);
const getScoredIds = async (changes) =>
  (await createTestPlan(study, createTestSettings('basic', changes))).recordings.map(({ id }) => id);

test.each([{ kind: 'speaker' }, { kind: 'column', column: 'speaker' }])(
  'a breakdown by $kind has one row for values that differ only in case, whitespace or Unicode form',
  async (by) => {
    const breakdown = await computeBreakdown(testRunner, await computeTestScores(study), { by, metric: wer });
    expect(getBreakdownRows(breakdown).map(({ label }) => label)).toEqual(GROUPS);
  },
);

test('joined rows and independent units use the same groups', async () => {
  expect(await getScoredIds({ segmentation: 'joined', joinColumn: 'speaker' })).toHaveLength(GROUPS.length);
  expect((await assessSignificance(testRunner, await computeTestScores(study), wer)).basis.count).toBe(GROUPS.length);
});

test('a filter selects every spelling of its value', async () => {
  expect(await getScoredIds({ filters: [{ column: 'speaker', values: ['zoë'] }] })).toEqual(['r1', 'r2', 'r3']);
});
