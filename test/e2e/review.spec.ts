import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { getMetricCard, expect, openView, pickDirectory, waitUntilIdle, test, writeDirectory } from './support/app';

const FILES = {
  'reference/first.txt': 'We thank Jon for the prizes. Ask Jon about the new garden.',
  'reference/second.txt': 'Then Jon left early, and nobody ever saw that old grey van again.',
  'alpha/first.txt': 'we thank john for the prices ask john about the new garden',
  'alpha/second.txt': 'then john left early again',
  'beta/first.txt': 'we thank jon for the prices ask jon about a new garden',
  'beta/second.txt': 'then jon left early and nobody ever saw that old grey van again',
};

const openPanel = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).check();
const getButton = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const getTotalCells = (page: Page) => page.getByRole('row', { name: /^All errors/ }).getByRole('cell');

async function openErrors(page: Page) {
  await page.goto('/');
  await pickDirectory(page, writeDirectory(FILES));
  await expect(getMetricCard(page).first()).toBeVisible();
  await openView(page, 'Errors');
}

async function downloadText(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), getButton(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

test('a linguist finds, reads, judges and corrects errors, and has it all after a reload', async ({ page }) => {
  await openErrors(page);
  await expect(page.getByText('Dropped 8 words')).toBeVisible();
  await expect(getTotalCells(page)).toHaveText(['2', '12']);

  await page.getByLabel('Commonest in').selectOption('alpha');
  const mostFrequentError = page.getByRole('table', { name: 'Most frequent errors' }).getByRole('rowheader').first();
  await expect(mostFrequentError).toContainText('jon became john');
  await mostFrequentError.getByRole('button').click();
  const lines = page.getByRole('list', { name: 'Occurrences' }).getByRole('listitem');
  await expect(lines).toHaveCount(3);

  await lines.last().getByRole('button', { name: 'Open in the diff' }).click();
  await expect(page.locator('[data-edit=deletion]').first()).toBeVisible();
  await page.goBack();
  await expect(lines).toHaveCount(3);

  await lines.first().getByRole('button', { name: 'Tag or comment' }).click();
  await page.keyboard.type('name');
  await page.getByLabel('Comment', { exact: true }).fill('=Ask the speaker');
  await page.keyboard.press('Enter');

  await getButton(page, 'Treat as equal').click();
  await expect(page.getByText('This removes 3 errors.')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByText('This error does not occur')).toBeVisible();

  await openPanel(page, 'Suspect reference');
  await getButton(page, 'Correct reference').click();
  await page.keyboard.type('prices');
  await page.keyboard.press('Enter');
  await expect(page.getByText('The reference has 1 correction.')).toBeVisible();
  await expect(page.getByText('Nowhere do most engines agree')).toBeVisible();

  await page.reload();
  await openPanel(page, 'Worst and commonest');
  await expect(getTotalCells(page)).toHaveText(['1', '8']);
  await openPanel(page, 'Corrections and notes');
  await expect(page.getByRole('table', { name: 'Corrections' })).toContainText('prizes became prices');
  expect(await downloadText(page, 'Notes (CSV)')).toContain("first,alpha,Jon,john,name,'=Ask the speaker,in place");
  expect(await downloadText(page, 'Corrected reference (text)')).toBe(
    FILES['reference/first.txt'].replace('prizes', 'prices'),
  );

  await getButton(page, 'Revert').click();
  await openPanel(page, 'Worst and commonest');
  await expect(getTotalCells(page)).toHaveText(['2', '9']);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(getTotalCells(page)).toHaveText(['1', '8']);
});

test('a concordance is opened and left by keyboard, and focus returns to its row', async ({ page }) => {
  await openErrors(page);
  const row = getButton(page, 'jon became john');
  await row.press('Enter');
  await expect(getButton(page, 'Back to the list')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(row).toBeFocused();
});

test('Telugu spellings are accepted by keyboard, and the kinds add up to the totals', async ({ page }) => {
  await page.goto('/');
  await getButton(page, 'Try one in Telugu').click();
  await expect(getMetricCard(page).first()).toBeVisible();
  await openView(page, 'Errors');
  await expect(getTotalCells(page).first()).toBeVisible();
  const before = await getTotalCells(page).allTextContents();
  await openPanel(page, 'Kinds');
  await expect(page.getByRole('rowheader', { name: /^Vowel length/ })).toBeVisible();
  await expect(getTotalCells(page)).toHaveText(before);

  await openPanel(page, 'Suggestions');
  await expect(getButton(page, 'Accept')).toBeVisible();
  await page.keyboard.press('a');
  await openPanel(page, 'Worst and commonest');
  const sumTotals = async () =>
    (await getTotalCells(page).allTextContents()).reduce((sum, count) => sum + Number(count), 0);
  await expect.poll(sumTotals).toBeLessThan(before.reduce((sum, count) => sum + Number(count), 0));
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`every panel and dialog passes axe in the ${colorScheme} theme`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await openErrors(page);
    async function expectAccessible() {
      await waitUntilIdle(page);
      expect((await new AxeBuilder({ page }).include('main').analyze()).violations).toEqual([]);
    }
    await expectAccessible();
    await getButton(page, 'jon became john').click();
    await expectAccessible();
    await openPanel(page, 'Suspect reference');
    for (const action of ['Treat as equal', 'Correct reference', 'Tag or comment']) {
      await getButton(page, action).click();
      await expectAccessible();
      if (action === 'Tag or comment') await page.keyboard.type('name\n');
      else await page.keyboard.press('Escape');
    }
    for (const name of ['Suspect reference', 'Kinds', 'Characters', 'Suggestions', 'Corrections and notes']) {
      await openPanel(page, name);
      await expectAccessible();
    }
  });
}
