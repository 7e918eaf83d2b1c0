import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { getMetricCard, expect, openView, pasteTranscripts, waitUntilIdle, test } from './support/app';

test('a rule shows the effect that toggling it then has', async ({ page }) => {
  await page.goto('/');
  await pasteTranscripts(page, 'we sold 25 cars', 'we sold twenty five cars');
  await expect(getMetricCard(page)).toContainText('0.0%');
  const numbers = page.getByRole('checkbox', { name: 'Match numbers', exact: true });
  await expect(numbers).toHaveAccessibleDescription(/−50\.0/);
  await numbers.uncheck();
  await expect(getMetricCard(page)).toContainText('50.0%');
  await pasteTranscripts(page, 'we sold [inaudible] cars', 'we sold a few good cars');
  await expect(getMetricCard(page)).toContainText(/rate0\.0%/);
});

test('a list is imported, used, counted and exported', async ({ page }) => {
  await page.goto('/');
  await pasteTranscripts(page, 'ask Sean about it', 'ask Shawn about it');
  await expect(getMetricCard(page)).toContainText('25.0%');
  await page.getByRole('button', { name: /^Your lists/ }).click();
  const dialog = page.getByRole('dialog', { name: 'Your lists' });
  const buffer = Buffer.from('\uFEFFFind;Replace\r\nShawn;Sean\r\n=A1;cell\r\n');
  await dialog.locator('input[type=file]').setInputFiles({ name: 'names.csv', mimeType: 'text/csv', buffer });
  await expect(dialog.getByRole('cell', { name: /^\d$/ })).toHaveText(['1', '0']);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    dialog.getByRole('button', { name: 'Export CSV' }).click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toBe("\uFEFFfrom,to\r\nShawn,Sean\r\n'=A1,cell\r\n");

  await dialog.getByLabel('Entry 2, cell 1').fill('half typed');
  await page.reload();
  await expect(getMetricCard(page)).toContainText(/rate0\.0%/);
  await page.getByRole('button', { name: /^Your lists/ }).click();
  await expect(dialog.getByLabel('Entry 2, cell 1')).toHaveValue('half typed');
});

test('the overview points out another script, and follows the rules one by one', async ({ page }) => {
  await page.goto('/');
  await pasteTranscripts(page, 'అతను వచ్చాడు.', 'atanu vachadu');
  await openView(page, 'Overview');
  await expect(page.getByText(/answers in another script \(Latin, not Telugu\)/)).toBeVisible();

  await openView(page, 'Transcripts');
  await page.getByRole('button', { name: 'Try an example' }).click();
  await page.getByRole('radio', { name: 'Rule by rule' }).check();
  await expect(page.getByRole('figure', { name: 'From Raw to your settings' })).toContainText('+ Match numbers');
  await waitUntilIdle(page);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});
