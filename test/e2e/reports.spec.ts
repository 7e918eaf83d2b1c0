import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { getMetricCard, expect, openView, pickDirectory, waitUntilIdle, test, writeDirectory } from './support/app';

const REFERENCE = 'We expect revenue of twenty million dollars. The quokka division grew, and margins held.';
const HYPOTHESES = {
  alpha: (call: number) =>
    REFERENCE.replace('twenty million dollars', '$20 million').replace(call % 2 ? 'quokka' : 'held', 'fell'),
  'beta <b>': (call: number) => REFERENCE.replace('quokka division', 'quota vision').slice(3 + 7 * (call % 2)),
};

async function openCalls(page: Page) {
  const files: Record<string, string> = {};
  for (let call = 1; call <= 8; call++) {
    files[`reference/call${call}.txt`] = REFERENCE;
    for (const [engine, createHypothesis] of Object.entries(HYPOTHESES))
      files[`${engine}/call${call}.txt`] = createHypothesis(call);
  }
  await page.goto('/');
  await pickDirectory(page, writeDirectory(files));
  await openView(page, 'Overview');
  await expect(getMetricCard(page)).toHaveCount(2);
  await waitUntilIdle(page);
}

async function exportAs(page: Page, format: RegExp) {
  await page.getByRole('button', { name: 'Export', exact: true }).click();
  await page.getByRole('radio', { name: format }).check();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download' }).click(),
  ]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

const findViolations = async (page: Page) => (await new AxeBuilder({ page }).analyze()).violations;

test('a dropped directory becomes a report whose figures equal the page’s', async ({ page, context }) => {
  await openCalls(page);
  const getRates = async (name: string) =>
    (await getMetricCard(page, name).allInnerTexts()).map((text) => /\d+\.\d%/.exec(text)![0]);
  const [wordRates, characterRates] = [await getRates('Word error rate'), await getRates('Character error rate')];

  await openView(page, 'Vendors');
  await page.getByRole('textbox', { name: 'Price per hour, alpha' }).fill('2.40');
  await page.getByRole('textbox', { name: 'Price per hour, beta' }).fill('0,60');
  await page.getByRole('textbox', { name: 'Hours per month' }).fill('500');
  await page.getByRole('slider', { name: 'Weight of cost' }).fill('100');
  await expect(page.getByRole('figure', { name: 'Accuracy against cost' })).toBeVisible();
  const outcome = await page.getByText(/beta <b> ranks first/).innerText();
  await waitUntilIdle(page);
  expect(await findViolations(page)).toEqual([]);

  const path = await exportAs(page, /^Report/);
  expect(await findViolations(page)).toEqual([]);
  const report = await context.newPage();
  await report.goto(pathToFileURL(path).href);
  const rows = report.getByRole('table').first().locator('tbody tr');
  await expect(rows).toHaveText(
    Object.keys(HYPOTHESES).map(
      (engine, index) => new RegExp(`^${engine}${wordRates[index]} [\\d.–]+${characterRates[index]} `),
    ),
  );
  await expect(report.getByText(outcome)).toBeVisible();
  await expect(report.getByRole('cell', { name: '$1,200.00' })).toBeVisible();
  expect(await findViolations(report)).toEqual([]);
  expect(readFileSync(path, 'utf8')).not.toMatch(/quokka|<script/);
});

test('the scorecard is still there after a reload', async ({ page }) => {
  await openCalls(page);
  await openView(page, 'Vendors');
  await page.getByRole('textbox', { name: 'Price per hour, alpha' }).fill('2.4');
  await page.getByRole('slider', { name: 'Weight of cost' }).fill('77');
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Price per hour, alpha' })).toHaveValue('2.4');
  await expect(page.getByRole('slider', { name: 'Weight of cost' })).toHaveValue('77');
});

test('charts download as SVG and PNG', async ({ page }) => {
  await openCalls(page);
  const files = unzipSync(readFileSync(await exportAs(page, /^Charts/)));
  expect(strFromU8(files['spread.svg']!)).toContain('beta &lt;b&gt;');
  expect(strFromU8(files['spread.png']!.subarray(1, 4))).toBe('PNG');
});
