import AxeBuilder from '@axe-core/playwright';
import { expect, openView, pickDirectory, test, waitUntilIdle, writeDirectory } from './support/app';

const REFERENCE =
  'The patch has not been working. Take 15 mg at night. Call us on Monday if the rash spreads to your arms.';

test('a buyer goes from a failure and from a lost negation to the words in the diff', async ({ page }) => {
  const files: Record<string, string> = {};
  for (let visit = 1; visit <= 6; visit++) {
    files[`reference/visit${visit}.txt`] = REFERENCE;
    files[`alpha/visit${visit}.txt`] = visit === 2 ? REFERENCE.replace(' not', '') : REFERENCE;
    files[`beta/visit${visit}.txt`] = visit === 3 ? 'The patch has not been working.' : REFERENCE.replace('15', '50');
  }
  await page.goto('/');
  await pickDirectory(page, writeDirectory(files));
  await openView(page, 'Overview');
  const failures = page.getByRole('region', { name: 'Failures' });
  await expect(failures).toContainText('1 failed transcript, from beta. None from alpha.');
  await failures.getByRole('button', { name: 'visit3' }).click();
  await expect(page.locator('[data-edit="deletion"][data-critical~="dropped"]')).toHaveCount(16);

  await openView(page, 'Overview');
  await page.getByText('Critical errors', { exact: true }).click();
  await page
    .getByRole('table', { name: 'Critical error rates' })
    .getByRole('row', { name: /alpha/ })
    .getByRole('button', { name: '1', exact: true })
    .click();
  const occurrences = page.getByRole('table', { name: 'Critical errors', exact: true });
  await expect(occurrences.getByRole('row')).toHaveCount(2);
  await waitUntilIdle(page);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await occurrences.getByRole('button', { name: 'visit2' }).click();
  await expect(page.locator('[data-edit][data-critical="negation"]')).toHaveText('not');
});
