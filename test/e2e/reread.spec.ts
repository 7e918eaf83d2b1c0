import { createTextGrid } from '../core/formats/samples';
import { expect, getMetricCard, openView, pickDirectory, test, writeDirectory } from './support/app';

test('a correction survives reading its file again with other tiers', async ({ page }) => {
  await page.goto('/');
  const directory = writeDirectory({
    'reference/call.TextGrid': createTextGrid({
      Ben: [[0, 1, 'good morning']],
      Ann: [[3, 5, 'we like the prizes here']],
    }),
    'alpha/call.txt': 'good morning we like the prices here',
    'beta/call.txt': 'good morning we like the prices here',
  });
  await pickDirectory(page, directory);
  await expect(getMetricCard(page).first()).toContainText('14.3%');
  await openView(page, 'Errors');
  await page.getByRole('radio', { name: 'Suspect reference', exact: true }).check();
  await page.getByRole('button', { name: 'Correct reference', exact: true }).click();
  await page.keyboard.type('prices');
  await page.keyboard.press('Enter');
  await expect(page.getByText('The reference has 1 correction.')).toBeVisible();

  await openView(page, 'Transcripts');
  await page
    .getByRole('table', { name: 'Files' })
    .getByRole('button', { name: /call\.TextGrid/ })
    .click();
  await page.getByRole('checkbox', { name: /Ben/ }).uncheck();
  await page.getByRole('button', { name: 'Read it this way' }).click();
  await openView(page, 'Overview');
  await expect(getMetricCard(page).first()).toContainText('40.0%');
  await expect(page.getByText('The reference has 1 correction.')).toBeVisible();
});
