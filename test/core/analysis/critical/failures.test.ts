import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { describeFailures } from '../../../../src/core/analysis/failures/describe-failures';
import { findFailures } from '../../../../src/core/analysis/failures/failures';
import { getPairedChange } from '../../../../src/core/analysis/significance/paired-change';
import { assessSignificance } from '../../../../src/core/analysis/significance/significance';
import { wer } from '../../../../src/core/metrics/wer';
import { DEFAULT_SETTINGS } from '../../../../src/core/model/settings';
import { computeSignTestP } from '../../../../src/core/statistics/sign-test';
import { computeTestScores, createTestSettings, createTestStudy, testRunner } from '../../../support/studies';
import { importTestStudy } from '../../formats/support';

const createWords = (count, prefix = 'w') =>
  range(count)
    .map((index) => `${prefix}${index}`)
    .join(' ');
const scoreStudy = (study, overrides = {}) => computeTestScores(study, createTestSettings('basic', overrides), [wer]);
const listFailures = async (rows, overrides) =>
  findFailures(testRunner, await scoreStudy(createTestStudy(rows), overrides));

const ENGLISH =
  'I have had a cough for three days and it is worse at night, so I would like to see the doctor about it.';
const GERMAN =
  'Ich habe seit drei Tagen Husten und es ist in der Nacht schlimmer, also will ich mit dem Arzt sprechen.';

test.each([
  ['empty', ENGLISH, ''],
  ['omission', createWords(1000), createWords(960)],
  [undefined, createWords(1000), createWords(961)],
  [undefined, createWords(2000), createWords(1930)],
  ['omission', createWords(10), createWords(4)],
  [undefined, createWords(10), createWords(5)],
  ['invention', createWords(500), `${createWords(500)} ${createWords(40, 'x')}`],
  ['invention', '', 'thank you for watching this'],
  ['loop', createWords(500), `${createWords(500)} ${'thank you '.repeat(30)}`],
  ['wrongLanguage', ENGLISH, GERMAN],
  ['wrongScript', ENGLISH, 'నాకు మూడు రోజులుగా దగ్గు ఉంది'],
  ['unrelated', createWords(50), createWords(50, 'x')],
  [undefined, 'good morning', 'could warning'],
])('case %#: the failure is %s', async (kind, reference, hypothesis) => {
  const failures = await listFailures([[reference, reference, hypothesis]]);
  expect(failures.map((failure) => [failure.engine, failure.kind, failure.isPairingSuspect])).toEqual(
    kind ? [['B', kind, undefined]] : [],
  );
});

test('the pairing is suspect where no engine matches', async () => {
  const failures = await listFailures([[createWords(50), createWords(50, 'x'), createWords(50, 'x')]]);
  expect(failures.map(({ isPairingSuspect }) => isPairingSuspect)).toEqual([true, true]);
});

test.each(['leaveOut', 'countAsDeleted'])(
  'with %s, a missing transcript is listed once and is in the headline',
  async (missing) => {
    const scores = await scoreStudy(
      createTestStudy([
        ['a b', 'a b', 'a b'],
        ['c d', 'c d', null],
      ]),
      { missing },
    );
    const failures = await findFailures(testRunner, scores);
    expect(describeFailures(failures, ['A', 'B'], scores.plan)).toEqual([
      '1 failed transcript, from B. None from A.',
      'B: r2 (no transcript).',
    ]);
    expect((await assessSignificance(testRunner, scores, wer)).verdict[0]).toMatch(
      /Missing transcripts, .*: 1 of B\.$/,
    );
  },
);

test('a failed job is told apart from a missing file', async () => {
  const study = await importTestStudy({
    ...Object.fromEntries(['a', 'b', 'c', 'd'].map((id) => [`reference/${id}.txt`, 'good morning'])),
    'x/a.txt': 'good morning',
    'x/b.txt': 'good morning',
    'x/c.json': '{"status":"failed"}',
  });
  expect(await findFailures(testRunner, await scoreStudy(study))).toEqual([
    { engine: 'x', recording: 'c', kind: 'jobFailed' },
    { engine: 'x', recording: 'd', kind: 'missing' },
  ]);
});

test('an engine with under half the transcripts is set aside, and the others keep every recording', async () => {
  const scores = await scoreStudy(createTestStudy(range(5).map((index) => ['a b', 'a b', index < 2 ? 'a b' : null])));
  expect(scores.plan.engines.map(({ name }) => name)).toEqual(['A']);
  expect(scores.plan.recordings).toHaveLength(5);
  expect(scores.plan.warnings.map(({ code }) => code)).toEqual(['sparse-engine']);
  expect((await assessSignificance(testRunner, scores, wer)).verdict[0]).toContain(
    'Set aside for too few transcripts: B.',
  );
  expect(await findFailures(testRunner, scores)).toHaveLength(3);
});

const createTextWithErrors = (errorCount) =>
  range(100)
    .map((index) => (index < errorCount ? 'bad' : 'good'))
    .join(' ');
const assessErrors = async (rows) =>
  assessSignificance(
    testRunner,
    await scoreStudy(createTestStudy(rows.map((row) => [0, ...row].map(createTextWithErrors)))),
    wer,
  );

test('one failed recording does not keep an engine that loses everywhere on the shortlist', async () => {
  const significance = await assessErrors(range(20).map((index) => [5, index === 0 ? 100 : 6]));
  expect(significance.pairs[0].p).toBeGreaterThan(0.05);
  expect(significance.shortlist).toEqual([0]);
  expect(significance.verdict[0]).toBe('A is ahead of B: it wins on 20 of 20 recordings and loses on none.');
  expect(getPairedChange(significance, 0, 1)).toMatchObject({ wins: 0, losses: 20, betterP: 1 });
  expect(getPairedChange(significance, 0, 1).worseP).toBeLessThan(0.001);
});

test('an engine that usually wins stays on the shortlist, and the verdict says so', async () => {
  const { shortlist, verdict } = await assessErrors(range(20).map((index) => [6, index === 0 ? 100 : 5]));
  expect(shortlist).toEqual([0, 1]);
  expect(verdict[1]).toMatch(/^B is usually better than A: it wins on 19 of 20 recordings and loses on 1,/);
});

test('the sign test is the exact binomial test', () => {
  expect(computeSignTestP(9, 1)).toBeCloseTo(22 / 1024, 12);
  expect(computeSignTestP(0, 0)).toBe(1);
  expect(computeSignTestP(1044, 956)).toBeCloseTo(0.0517, 3);
});

test('a failure is counted in the unit of its own recording’s language', async () => {
  const japanese = '今日は朝から雨が降っているので駅まで歩くのはやめて家で本を読むことにしました';
  const rows = [
    [ENGLISH, ENGLISH],
    [createWords(10), createWords(4)],
    [japanese, japanese.slice(0, 8)],
  ];
  const metadata = ['en', 'en', 'ja'].map((language) => ({ language }));
  const scores = await scoreStudy(createTestStudy(rows, metadata), { language: DEFAULT_SETTINGS.language });
  expect(describeFailures(await findFailures(testRunner, scores), ['A'], scores.plan)[1]).toBe(
    'A: r3 (dropped 30 characters) and r2 (dropped 6 words).',
  );
});
