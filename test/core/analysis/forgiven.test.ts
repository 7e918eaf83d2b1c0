import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countUsageJob } from '../../../src/core/analysis/effects/jobs';
import { getForgivenRowKey } from '../../../src/core/analysis/forgiven/forgiven-rows';
import { countForgivenDifferencesJob, findForgivenExamplesJob } from '../../../src/core/analysis/forgiven/jobs';
import { PRESETS } from '../../../src/core/model/presets';
import type { Settings } from '../../../src/core/model/settings';
import {
  computeTestScores,
  createTestPlan,
  createTestSettings,
  createTestStudy,
  testRunner,
} from '../../support/studies';

const createSettings = (overrides: Partial<Settings> = {}): Settings => ({
  ...createTestSettings(),
  rules: PRESETS.lenient.rules,
  language: 'en',
  ...overrides,
});

async function listRows(rows: string[][], overrides?: Partial<Settings>) {
  const plan = await createTestPlan(createTestStudy(rows), createSettings(overrides));
  return (await testRunner.analyze(countForgivenDifferencesJob, plan, null)).flatMap((group) => group.rows);
}

async function countErrors(pair: string[], overrides?: Partial<Settings>) {
  const { totals } = await computeTestScores(createTestStudy([pair]), createSettings(overrides));
  return totals[0]!.substitutions! + totals[0]!.deletions! + totals[0]!.insertions!;
}

const DIFFERENCES = [
  ['en', 'The cat sat', 'the cat sat', 'case: The = the'],
  ['en', 'the cat sat', 'the CAT sat', 'case: cat = CAT'],
  ['en', 'We grew 15% there', 'We grew fifteen percent there', 'numbers: 15% = fifteen percent'],
  ['en', 'We grew fifteen percent there', 'We grew 15% there', 'numbers: fifteen percent = 15%'],
  ['en', "I said Don't go", 'I said do not go', "contractions: don't = do not"],
  ['en', 'so um we left', 'so we left', 'fillers: um = '],
  ['en', 'so we left', 'so we left uh', 'fillers:  = uh'],
  ['en', 'a café here', 'a cafe here', 'diacritics: café = cafe'],
  ['te', 'మా పార్టీ గెలిచింది', 'మా party గెలిచింది', 'transliteration: పార్టీ = party'],
  ['te', 'మా పార్టి గెలిచింది', 'మా పార్టీ గెలిచింది', 'scriptVariants: పార్టి = పార్టీ'],
  ['ja', 'その猫がいる', 'そのねこがいる', 'transliteration: 猫 = ねこ'],
  ['ja', 'そのネコがいる', 'そのねこがいる', 'scriptVariants: ネコ = ねこ'],
  ['ja', 'えーと猫がいる', '猫がいる', 'fillers: えーと = '],
];

describe.each(DIFFERENCES)('in %s, %j against %j', (language, reference, hypothesis, expected) => {
  test('is listed under its rule, and counts again on request', async () => {
    const pair = [reference, hypothesis];
    const rows = await listRows([pair], { language });
    expect(rows.map((row) => `${row.cause}: ${row.referenceText} = ${row.hypothesisText}`)).toEqual([expected]);
    expect(await countErrors(pair, { language })).toBe(0);
    const counted = [[rows[0]!.referenceText, rows[0]!.hypothesisText]];
    expect(await countErrors(pair, { language, counted })).toBeGreaterThan(0);
    expect(await listRows([pair], { language, counted })).toEqual([]);
  });
});

test('lists neither a filler that both sides have nor the right half of a misheard number', async () => {
  expect(await listRows([['so um we grew fifteen percent', 'so um we grew 50%']])).toEqual([]);
});

test('counts by engine, puts case last, and gives each context once', async () => {
  const rows = [
    ['A b c', 'a B C', 'a b c'],
    ['the colour red', 'the color red', 'the color red'],
    ['no colour', 'no colour', 'no color'],
  ];
  const [first] = await listRows(rows);
  expect(first).toMatchObject({ cause: 'spelling', counts: [1, 2], total: 3 });
  const plan = await createTestPlan(createTestStudy(rows), createSettings());
  const key = getForgivenRowKey(first!);
  expect((await testRunner.analyze(findForgivenExamplesJob, plan, { keys: [key], maxCount: 5 })).get(key)).toEqual([
    { recording: 1, engine: 0, step: 1, before: 'the ', after: ' red' },
    { recording: 2, engine: 1, step: 1, before: 'no ', after: '' },
  ]);
});

test('a listed pair of forms that counts again always leaves the table', async () => {
  const words = ['The', 'the', 'colour', 'color', '21', 'twenty one', "don't", 'do not', 'cash flow', 'cashflow', 'x'];
  const text = fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 6 }).map((items) => items.join(' '));
  await fc.assert(
    fc.asyncProperty(text, text, async (reference, hypothesis) => {
      const pair = [reference, hypothesis];
      const [row] = await listRows([pair], { rules: PRESETS.standard.rules });
      if (!row) return;
      const overrides = { rules: PRESETS.standard.rules, counted: [[row.referenceText, row.hypothesisText]] };
      expect((await listRows([pair], overrides)).map(getForgivenRowKey)).not.toContain(getForgivenRowKey(row));
    }),
    { numRuns: 60 },
  );
});

describe('letter replacements', () => {
  const overrides = { language: 'ha', rules: PRESETS.basic.rules };

  test('apply inside words on both sides, in either case, and report their use', async () => {
    const letters = [
      { from: 'ƙ', to: 'k' },
      { from: 'ʼ', to: '' },
    ];
    const pair = ['Ƙasa ta yaʼa', 'kasa ta yaa'];
    expect([await countErrors(pair, overrides), await countErrors(pair, { ...overrides, letters })]).toEqual([2, 0]);
    const plan = await createTestPlan(createTestStudy([pair]), createSettings({ ...overrides, letters }));
    expect([...(await testRunner.analyze(countUsageJob, plan, null)).appliedEntries.letters.values()]).toEqual([1, 1]);
  });

  test('are literal, and never see the output of another entry', async () => {
    const letters = [
      { from: 'a', to: 'b' },
      { from: 'b', to: 'c' },
      { from: '.', to: 'z' },
    ];
    expect(await countErrors(['xa', 'xc'], { ...overrides, letters })).toBe(1);
    expect(await countErrors(['xb', 'xc'], { ...overrides, letters })).toBe(0);
  });
});
