import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import type { Page } from 'puppeteer-core';
import { expectTexts, locateByRole, test } from './support/firefox';

// Firefox starts with a new profile for each test, which is slow on a busy machine.
test.describe.configure({ timeout: 180_000 });

const expectWordErrorRates = (page: Page, ...rates: string[]) =>
  expectTexts(page, '[role=group][aria-label="Word error rate"]').toEqual(
    rates.map((rate) => expect.stringContaining(rate)),
  );

test('in Firefox, typed text is scored, rescored by a toggle, saved and restored', async ({ firefoxPage: page }) => {
  await locateByRole(page, 'textbox', 'Reference').fill('The cat sat on the mat.');
  await locateByRole(page, 'textbox', 'Hypothesis').fill('the cat sat on a mat');
  await expectWordErrorRates(page, '16.7%');
  await locateByRole(page, 'checkbox', 'Ignore case').click();
  await expectWordErrorRates(page, '33.3%');
  await expectTexts(page, '[data-edit=substitution]').toHaveLength(2);
  await expectTexts(page, 'header').toContainEqual(expect.stringContaining('Saved in this browser'));

  await page.reload();
  await expectWordErrorRates(page, '33.3%');
});

test('in Firefox, a table opens in every view and is exported with the same rates', async ({ firefoxPage: page }) => {
  const tablePath = test.info().outputPath('calls.csv');
  const row = 'మా పార్టీ 25 సీట్లు,ఆ party ఇరవై ఐదు సీట్లు,మా పార్టీ';
  writeFileSync(tablePath, ['id,reference,alpha,beta', `r1,${row}`, `r2,${row}`].join('\n'));
  await (await page.waitForSelector('input[type=file]:not([webkitdirectory])'))!.uploadFile(tablePath);
  await expectWordErrorRates(page, '25.0%', '50.0%');

  for (const view of ['Compare', 'Diff', 'Errors', 'Keywords', 'Vendors', 'Overview']) {
    await page.locator(`nav ::-p-text(${view})`).click();
    await page.waitForSelector(`main[aria-label=${view}][aria-busy=false]:not(:has([aria-busy=true]))`);
    await expectTexts(page, '[role=alert]').toEqual([]);
  }

  await locateByRole(page, 'button', 'Export').click();
  await page.locator('dialog ::-p-text(JSON)').click();
  await locateByRole(page, 'button', 'Download').click();
  await expect(() => {
    const [path] = globSync(test.info().outputPath('*.json'));
    expect(JSON.parse(readFileSync(path, 'utf8')).engines).toMatchObject([
      { name: 'alpha', metrics: { wer: 0.25 } },
      { name: 'beta', metrics: { wer: 0.5 } },
    ]);
  }).toPass({ timeout: 20_000 });
});
