import { expect, test } from 'vitest';
import { findFrequentErrors } from '../../../../src/core/analysis/errors/frequent';
import { createErrorKindsChart } from '../../../../src/core/analysis/errors/kinds-chart';
import { summarizeErrors } from '../../../../src/core/analysis/errors/error-summary';
import { chartToSvg } from '../../../../src/core/charts/svg';
import { createTestPlan, testRunner, createTestSettings, createTestStudy } from '../../../support/studies';

async function countErrorKinds(reference: string, hypothesis: string, settings = createTestSettings()) {
  const { kinds } = await summarizeErrors(
    testRunner,
    await createTestPlan(createTestStudy([[reference, hypothesis]]), settings),
  );
  return Object.fromEntries(Object.entries(kinds[0]!).filter(([, count]) => count > 0));
}

test.each([
  ['up fifteen percent', 'up fifty percent', { number: 1 }],
  ['we thank Priya for that', 'we thank pria for that', { name: 1 }],
  ['Priya spoke. We thank Priya.', 'pria spoke we thank priya', { name: 1 }],
  ['It ended. Rain fell.', 'it ended train fell', { nearSpelling: 1 }],
  ['SALES WERE STRONG', 'sales were long', { other: 1 }],
  ['so I agree', 'so we agree', { functionWord: 1 }],
  ['in the garden', 'in garden', { functionWord: 1 }],
  ['it is not good', 'it is good', { negation: 1 }],
  ['our customers agree', 'our customer agree', { ending: 1 }],
  ['the contract stands', 'the contrast stands', { nearSpelling: 1 }],
  ['we worked overtime', 'we worked over time', { split: 2 }],
  ['costs increase', 'costs in creases', { split: 2 }],
  ['buy a companies', 'buy company', { functionWord: 1, ending: 1 }],
  ['we have we have grown', 'we have grown', { repetition: 2 }],
  ['the gro- growth was good', 'the growth was good', { repetition: 1 }],
  ["so we're here", 'so were here', { functionWord: 1 }],
  ["the team's work", 'the teams work', { ending: 1 }],
  ['well, Good to go, good stuff', 'well could to go good stuff', { other: 1 }],
  ['a red door', 'a green door', { other: 1 }],
])('%j transcribed as %j is %j', async (reference, hypothesis, expected) => {
  expect(await countErrorKinds(reference, hypothesis)).toEqual(expected);
});

test.each([
  ['te', 'నెల', 'నేల', 'vowelLength'],
  ['te', 'పడు', 'పాడు', 'vowelLength'],
  ['te', 'కండ', 'ఖండ', 'aspiration'],
  ['te', 'అటు', 'అట్టు', 'doubling'],
  ['te', 'పడు', 'పండు', 'nasal'],
  ['te', 'వచ్చాడు', 'వచ్చారు', 'ending'],
  ['te', 'పార్టీ', 'meeting', 'script'],
  ['hi', 'दिन', 'दीन', 'vowelLength'],
  ['hi', 'पथर', 'पत्थर', 'doubling'],
  ['hi', 'है', 'हैं', 'nasal'],
  ['ml', 'പ്രസ്ഥാനം', 'പ്രസ്താനം', 'aspiration'],
  ['ml', 'കുട്ടി', 'കുടി', 'doubling'],
  ['ml', 'അവർക്കു', 'അവർക്ക്', 'nearSpelling'],
  ['ml', 'ഞാൻ', 'ഞാന്', 'nearSpelling'],
  ['ml', 'ജയിൽ', 'ജയിലിൽ', 'ending'],
  ['ml', 'ഗതി', 'വേഗത', 'other'],
  ['ta', 'பல்', 'பால்', 'vowelLength'],
  ['de', 'ein großes Haus', 'ein großes Boot', 'other'],
])('in %s, %j transcribed as %j is of the kind %s', async (language, reference, hypothesis, kind) => {
  expect(await countErrorKinds(reference, hypothesis, createTestSettings('standard', { language }))).toEqual({
    [kind]: 1,
  });
});

test('without rules, case and punctuation are a kind of their own, but a decimal point is not', async () => {
  expect(await countErrorKinds('Hello, café at 1.5', 'hello cafe at 15', createTestSettings('raw'))).toEqual({
    formatting: 2,
    number: 1,
  });
});

test('a keyword counts whether it is missed or a false alarm', async () => {
  const settings = createTestSettings('standard', {
    keywordGroups: [{ name: 'Terms', terms: ['margin'], event: false }],
  });
  expect(await countErrorKinds('the margin and the engine', 'the bargain and the margin', settings)).toEqual({
    name: 2,
  });
});

test('confusions are counted by sign or by akshara, in similar words only', async () => {
  const plan = await createTestPlan(
    createTestStudy([['ఎవరికీ ఇల్లు', 'ఎవరికి చెట్టుపై']]),
    createTestSettings('standard', { language: 'te' }),
  );
  expect((await findFrequentErrors(testRunner, plan, { grouping: 'characters' })).rows).toMatchObject([
    { referenceText: 'ీ', hypothesisText: 'ి' },
  ]);
  expect((await findFrequentErrors(testRunner, plan, { grouping: 'clusters' })).rows).toMatchObject([
    { referenceText: 'కీ', hypothesisText: 'కి' },
  ]);
});

test('the chart has a bar for each kind and engine', async () => {
  const errorSummary = await summarizeErrors(
    testRunner,
    await createTestPlan(createTestStudy([['in the garden', 'in garden', 'in the garden']])),
  );
  const svg = chartToSvg(createErrorKindsChart(errorSummary));
  expect(svg).toContain('Function word, A: 1 error');
  expect(svg).toContain('Function word, B: 0 errors');
});
