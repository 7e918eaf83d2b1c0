import AxeBuilder from '@axe-core/playwright';
import { expect, openView, test, waitUntilIdle } from './support/app';

test('the example conversation shows who said what, and every part opens the diff', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'Try a conversation' }).click();
  await expect(page.getByText('Invented example')).toBeVisible();
  await expect(page.getByRole('group', { name: 'Per-speaker WER' })).toHaveCount(3);

  await openView(page, 'Speakers');
  await page.getByRole('table', { name: 'Speaker metrics by engine' }).getByRole('button', { name: 'Birch' }).click();
  await expect(
    page.getByRole('table', { name: 'Speaker mapping' }).getByRole('row', { name: /Daughter/ }),
  ).toContainText('no match');

  await waitUntilIdle(page);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  const cell = page
    .getByRole('table', { name: 'Speaker confusion' })
    .getByRole('row', { name: /Daughter/ })
    .getByRole('button')
    .last();
  await cell.click();
  await expect(page.locator('[data-wrong-speaker="reference"][aria-current]')).toHaveText('More');
  await expect(page.getByText('given to “B”, who is “Patient” in the reference')).toBeVisible();

  await page.goBack();
  await page
    .getByRole('img', { name: /^Daughter in the reference/ })
    .locator('rect')
    .nth(1)
    .click();
  await expect(page.locator('[data-step][aria-current]').first()).toHaveText('Yes');
  const wrongCount = await page.locator('[data-wrong-speaker="reference"]').count();
  await expect(page.getByText(`${wrongCount} wrong speaker`)).toBeVisible();
});

test('without speakers, the list of metrics gives the reason and the header hides the view', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('textbox', { name: 'Reference' }).fill('Agent: hello there\nCaller: good morning');
  await page.getByRole('textbox', { name: 'Hypothesis' }).fill('hello there good morning');
  await expect(page.getByRole('group', { name: 'Word error rate' })).toContainText('0.0%');
  await page.getByRole('button', { name: 'All metrics' }).click();
  await expect(page.getByText('cpWER and WDER: No engine has words with speakers.')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('navigation', { name: 'Views' }).getByRole('button', { name: 'Speakers' })).toHaveCount(
    0,
  );
});
