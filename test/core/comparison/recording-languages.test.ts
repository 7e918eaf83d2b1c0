import { expect, test } from 'vitest';
import { describeLanguageLimits } from '../../../src/core/comparison/language-notes';
import { PRESETS } from '../../../src/core/model/presets';
import type { Settings } from '../../../src/core/model/settings';
import { computeTestScores, createTestPlan, createTestSettings, createTestStudy } from '../../support/studies';

const ENGLISH = 'so um we went to the shop and it was closed for the day';
const GERMAN = 'Er kommt um acht Uhr nach Hause und kocht dann das Abendessen.';
const createSettings = (overrides: Partial<Settings> = {}) =>
  createTestSettings('standard', { language: null, ...overrides });
const createStudy = (texts: string[], metadata?: Record<string, string>[]) =>
  createTestStudy(
    texts.map((text) => [text, text]),
    metadata,
  );
const repeatText = (text: string, count: number) => Array.from({ length: count }, () => text);

async function listLanguages(...parameters: Parameters<typeof createTestPlan>) {
  const plan = await createTestPlan(...parameters);
  return plan.recordings.map(({ language: { tag, sure } = plan.language }) => tag + (sure ? '' : '?'));
}

test('a German recording among English ones keeps its "um" and "er"', async () => {
  const study = createTestStudy([
    ...repeatText(ENGLISH, 20).map((text) => [text, text.replace('um ', '')]),
    [GERMAN, GERMAN.replace(/Er |um /g, '')],
  ]);
  const { totals, plan } = await computeTestScores(study, createSettings());
  expect(totals[0]!.deletions).toBe(2);
  expect(plan.languages).toEqual([
    { tag: 'en', sure: true, recordingCount: 20 },
    { tag: 'de', sure: true, recordingCount: 1 },
  ]);
});

test('a short text has its test set’s language, and is unsure in a mixed set', async () => {
  const texts = [...repeatText(ENGLISH, 4), 'um yes', ...repeatText(GERMAN, 4), 'um acht'];
  const metadata = texts.map((_, index) => ({ 'test set': index < 5 ? 'a' : 'b' }));
  expect(await listLanguages(createStudy(texts, metadata), createSettings())).toEqual([
    ...repeatText('en', 5),
    ...repeatText('de', 5),
  ]);
  const mixed = await listLanguages(createStudy(texts), createSettings());
  expect(mixed.map((tag) => tag.endsWith('?'))).toEqual(texts.map((text) => text.length < 10));
});

test('a filter or a split into lines never changes a recording’s language', async () => {
  const study = createStudy([ENGLISH, ENGLISH, `${GERMAN}\num acht`]);
  const settings = createSettings({ excludedRecordings: ['r1', 'r2'], segmentation: 'lines' });
  expect(await listLanguages(study, settings)).toEqual(['de', 'de']);
  expect((await createTestPlan(study, settings)).language).toEqual({ tag: 'de', sure: true });
});

test('the language that the user sets applies to every recording', async () => {
  expect(await listLanguages(createStudy([ENGLISH, GERMAN]), createSettings({ language: 'fr' }))).toEqual(['fr', 'fr']);
});

test('without rules, a recording in a script without spaces is still split by character', async () => {
  const study = createStudy([...repeatText(ENGLISH, 9), '今日は雨です']);
  expect((await listLanguages(study, createSettings({ rules: [] }))).at(-1)).toBe('ja');
});

test('says what is still counted, and for how many recordings the language is unsure', () => {
  const languages = [
    { tag: 'en', sure: true, recordingCount: 9 },
    { tag: 'yo', sure: false, recordingCount: 2 },
  ];
  expect(describeLanguageLimits(languages, PRESETS.standard.rules)).toEqual([
    'The language of 2 recordings is unsure (likeliest: Yoruba), so no filler is removed there.',
    'In Yoruba, digits against number words, spoken web addresses, spelling variants and fillers still count as errors.',
  ]);
  expect(describeLanguageLimits(languages, PRESETS.basic.rules)).toEqual([]);
});
