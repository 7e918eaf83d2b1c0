import type { Page } from '@playwright/test';
import { expect, openView, pasteTranscripts, pickDirectory, test, waitUntilIdle, writeDirectory } from './support/app';

const WORDS = 'bcdfghjklm'.split('').flatMap((first) => 'aeiouy'.split('').map((second) => `quokka${first}${second}`));

/** Each of the 60 words is misheard once, in a recording of its own, and each recording loses a keyword. */
async function openStudy(page: Page) {
  const files = WORDS.flatMap((word) => [
    [`reference/${word.slice(-2)}.txt`, `We saw the ${word} there, beside a wombat today.`],
    [`alpha/${word.slice(-2)}.txt`, 'We saw the zebra there beside a combat today.'],
    [`beta/${word.slice(-2)}.txt`, `We saw the ${word} there, beside a wombat today.`],
  ]);
  await page.goto('/');
  await pickDirectory(page, writeDirectory(Object.fromEntries(files)));
  await expect(page.getByRole('main', { name: 'Overview' })).toBeVisible();
}

const readHistoryState = (page: Page) => page.evaluate(() => JSON.stringify(history.state));

test('Back restores a list’s filter and scroll offsets, and the history entry has no transcript text', async ({
  page,
}) => {
  await openStudy(page);
  await openView(page, 'Errors');
  await page.getByRole('searchbox', { name: 'Search errors' }).fill('quokka');
  await expect(page.getByText('60 rows')).toBeVisible();
  await waitUntilIdle(page);
  const list = page.getByRole('group', { name: 'Most frequent errors, scrollable' });
  expect(await list.getByRole('row').count()).toBeLessThan(50);
  await list.evaluate((element) => element.scrollTo(0, 900));
  await page.evaluate(() => window.scrollTo(0, 200));
  await expect.poll(() => readHistoryState(page)).toContain('"page":200');
  expect(await readHistoryState(page)).not.toContain('quokka');
  const listOffset = await list.evaluate((element) => element.scrollTop);

  await page.getByRole('navigation').getByRole('button', { name: 'Diff' }).dispatchEvent('click');
  await openView(page, 'Errors');
  await page.getByRole('radio', { name: 'Kinds' }).check();
  await page.evaluate(() => history.go(-2));
  await expect(page.getByRole('searchbox', { name: 'Search errors' })).toHaveValue('quokka');
  await expect.poll(() => list.evaluate((element) => element.scrollTop)).toBe(listOffset);
  await expect.poll(() => page.evaluate(() => window.scrollY)).toBe(200);
});

test('Back and a reload reopen the list of keyword misses, and the header does not', async ({ page }) => {
  await openStudy(page);
  await openView(page, 'Keywords');
  await page.getByRole('textbox', { name: 'Terms' }).fill('wombat');
  await page.getByRole('table', { name: 'Terms' }).getByRole('button', { name: '0.0%', exact: true }).click();
  const dialog = page.getByRole('dialog', { name: 'wombat' });
  const openFirstMiss = () => dialog.getByRole('table').getByRole('button').first().click();
  await openFirstMiss();
  await expect(page.getByRole('main', { name: 'Diff' })).toBeVisible();
  await page.goBack();
  await expect(dialog).toBeVisible();
  expect(await readHistoryState(page)).not.toContain('wombat');
  await page.reload();
  await openFirstMiss();
  await openView(page, 'Keywords');
  await expect(page.getByRole('table', { name: 'Terms' })).toBeVisible();
  await expect(dialog).toBeHidden();
});

test('a reload during an edit of the keywords stays on Keywords', async ({ page }) => {
  await openStudy(page);
  await expect(page.getByText('Saved in this browser')).toBeVisible();
  await openView(page, 'Keywords');
  await page.getByRole('textbox', { name: 'Terms' }).fill('wombat');
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Terms' })).toHaveValue('wombat');
});

test('the header omits views that do not apply, and the panel stays collapsed after a reload', async ({ page }) => {
  await page.goto('/');
  await pasteTranscripts(page, 'one two', 'one too');
  const views = page.getByRole('navigation', { name: 'Views' });
  await expect(views.getByRole('button', { name: 'Keywords' })).toBeVisible();
  await expect(views.getByRole('button', { name: /Compare|Speakers|Vendors/ })).toHaveCount(0);
  await page.getByRole('button', { name: 'Collapse the panel' }).click();
  const summary = page.getByRole('button', { name: /^Normalization: Standard/ });
  await expect(summary).toBeFocused();
  await page.reload();
  await summary.click();
  await expect(page.getByRole('checkbox', { name: 'Ignore case' })).toBeVisible();
});
