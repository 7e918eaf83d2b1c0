import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, openView, test, waitUntilIdle } from './support/app';

const SAMPLE_SIZE = 20;
const FIRST_KEYS = '12312312312312312312'.split('');
const SECOND_KEYS = '12312312312312333112'.split('');

async function startReview(page: Page, url: string, name: string) {
  await page.goto(url);
  await page.getByRole('button', { name: 'Try one in Telugu' }).click();
  await openView(page, 'Labels');
  await page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await page.keyboard.press('Enter');
}

const openTab = (page: Page, name: string) => page.getByRole('radiogroup').getByText(name, { exact: true }).click();

async function pressLabelKeys(page: Page, keys: string[], firstIndex = 0) {
  await expect(page.getByRole('heading', { name: `Error ${firstIndex + 1} of ${SAMPLE_SIZE}` })).toBeVisible();
  for (const key of keys) await page.keyboard.press(key);
}

async function exportReview(page: Page, path: string) {
  await openTab(page, 'Reviewers');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export my review' }).click();
  await (await download).saveAs(path);
  return path;
}

async function mergeReview(page: Page, path: string) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Merge a colleague’s review' }).click();
  await (await chooser).setFiles(path);
}

function computeExpectedKappa() {
  const getShare = (keys: string[], label: string) => keys.filter((key) => key === label).length / SAMPLE_SIZE;
  const observed = FIRST_KEYS.filter((key, index) => key === SECOND_KEYS[index]).length / SAMPLE_SIZE;
  const chance = ['1', '2', '3'].reduce(
    (sum, label) => sum + getShare(FIRST_KEYS, label) * getShare(SECOND_KEYS, label),
    0,
  );
  return (observed - chance) / (1 - chance);
}

test('two profiles label one sample with a key for each error, merge, and settle', async ({
  page,
  browser,
  baseURL,
}) => {
  await startReview(page, baseURL!, 'First');
  await page.getByRole('spinbutton', { name: 'Errors' }).fill(String(SAMPLE_SIZE));
  await page.getByRole('button', { name: 'Draw sample' }).click();
  await pressLabelKeys(page, FIRST_KEYS.slice(0, 8));
  await expect(page.getByRole('button', { name: /in the diff/ })).toHaveCount(0);
  await page.reload();
  await pressLabelKeys(page, FIRST_KEYS.slice(8), 8);
  await expect(page.getByText('Every error of the sample has a label.')).toBeVisible();
  const firstPath = await exportReview(page, test.info().outputPath('first.json'));

  const context = await browser.newContext({ serviceWorkers: 'block' });
  const secondPage = await context.newPage();
  await startReview(secondPage, baseURL!, 'Second');
  await mergeReview(secondPage, firstPath);
  await pressLabelKeys(secondPage, []);
  await expect(secondPage.getByText(/First: /)).toHaveCount(0);
  await pressLabelKeys(secondPage, SECOND_KEYS);
  const secondPath = await exportReview(secondPage, test.info().outputPath('second.json'));
  await context.close();

  const kappa = page.getByText(`Cohen’s kappa is ${computeExpectedKappa().toFixed(3)}.`);
  await mergeReview(page, secondPath);
  await expect(kappa).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(kappa).toHaveCount(0);
  await mergeReview(page, secondPath);
  await expect(page.getByText('0 of 3 settled.')).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  for (const key of '123') await page.keyboard.press(key);
  await expect(page.getByText('3 of 3 settled.')).toBeVisible();
  await expect(kappa).toBeVisible();

  await openTab(page, 'Results');
  await expect(page.getByRole('table', { name: 'Labels by engine' })).toContainText('Spelling variant');
  await waitUntilIdle(page);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('drawing another sample keeps the labeled one, which reopens after a reload', async ({ page, baseURL }) => {
  await startReview(page, baseURL!, 'First');
  await page.getByRole('spinbutton', { name: 'Errors' }).fill(String(SAMPLE_SIZE));
  await page.getByRole('button', { name: 'Draw sample' }).click();
  await pressLabelKeys(page, FIRST_KEYS);
  await openTab(page, 'Scheme and sample');
  await page.getByRole('spinbutton', { name: 'Seed' }).fill('2');
  await page.getByRole('button', { name: 'Draw sample' }).click();
  await expect(page.getByRole('heading', { name: `Error 1 of ${SAMPLE_SIZE}` })).toBeVisible();
  await page.reload();
  await openTab(page, 'Scheme and sample');
  await page.getByRole('button', { name: `Reopen ${SAMPLE_SIZE} errors, seed 1` }).click();
  await expect(page.getByText('Every error of the sample has a label.')).toBeVisible();
});
