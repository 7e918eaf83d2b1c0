import { JSDOM } from 'jsdom';
import { expect, test } from 'vitest';
import { drawErrorSample } from '../../../src/core/analysis/labels/draw-sample';
import { BLANK_VENDOR } from '../../../src/core/model/scorecard';
import { setJudgment, updateLabeling } from '../../../src/core/review/labeling/judgments';
import { replaceSample } from '../../../src/core/review/labeling/samples';
import { createTestSettings, createTestStudy, testRunner } from '../../support/studies';
import { createExportContext, exportToRows, exportToText, withEngines } from './export-helpers';

// Ranked by CER. The import order, the prices and WER all give the opposite order.
const RANKED_NAMES = ['leader', 'laggard'];
const study = withEngines(createTestStudy([['The elephant sat down', 'the x sat down', 'THE elephants sat dawn']]), [
  { name: 'laggard', vendor: { ...BLANK_VENDOR, price: 1 } },
  { name: 'leader', vendor: { ...BLANK_VENDOR, price: 2 } },
]);
const keywordGroups = [{ name: '', terms: ['elephant'], event: false }];
const context = await createExportContext(study, createTestSettings('basic', { keywordGroups, leadMetrics: ['cer'] }));
const sample = await drawErrorSample(testRunner, context.scores, { seed: 1, size: 3, stratifyBy: null });
context.study = updateLabeling(study, (labeling) =>
  sample.items.reduce((result, _, index) => setJudgment(result, index, { label: 'Name' }), {
    ...replaceSample(labeling, sample),
    activeReviewer: 'one',
  }),
);

const listEngineNames = (text: string) => [...new Set(text.match(/leader\b|laggard/g))];
const parseReport = async () => new JSDOM(await exportToText('html', context, { quote: true })).window.document;

test.each(['engines', 'frequent', 'forgiven', 'keywords', 'labels'] as const)(
  'the %s table lists engines by rank',
  async (table) => {
    expect(listEngineNames(await exportToText('csv', context, { table }))).toEqual(RANKED_NAMES);
  },
);

test('the counts of a table follow its engine columns', async () => {
  const rows = await exportToRows('frequent', context);
  expect(rows.find(({ heard }) => heard === 'dawn')).toMatchObject({ 'by leader': '1', 'by laggard': '0' });
});

test('the sclite summary lists engines by rank', async () => {
  expect(listEngineNames(await exportToText('sum', context))).toEqual(RANKED_NAMES);
});

test('every table of the report lists engines by rank, except the scorecard, which ranks by points', async () => {
  const orders = [...(await parseReport()).querySelectorAll('table')]
    .filter((table) => !table.textContent.includes('of 100'))
    .map((table) => [...table.querySelectorAll('.engine')].map(({ textContent }) => textContent))
    .filter((names) => names.length > 0);
  expect(orders.length).toBeGreaterThan(6);
  for (const names of orders) expect(names).toEqual(RANKED_NAMES);
});

test('the report has the verdict, the failures and then the leaderboard', async () => {
  const headings = [...(await parseReport()).querySelectorAll('h2, h3')].map(({ textContent }) => textContent);
  expect(headings.slice(0, 5)).toEqual(['Verdict', 'On accuracy', 'Failures', 'All things weighed', 'Accuracy']);
});

test('the terminal’s tables keep the parts at which long names differ, and its sentences give full names', async () => {
  const prefix = 'vendor-speech-model-large-multilingual';
  const engines = study.engines.map((engine) => ({ ...engine, name: `${prefix}-${engine.name}` }));
  const text = await exportToText('table', await createExportContext(withEngines(study, engines)));
  expect(text).toMatch(/^vendor\S*…\S*leader +50\.0%/m);
  expect(text).toMatch(/^vendor\S*…\S*laggard +25\.0%/m);
  expect(text).toMatch(new RegExp(`${prefix}-laggard\\sranks\\sfirst`));
});
