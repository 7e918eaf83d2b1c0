import type { Page } from '@playwright/test';
import { range } from 'd3-array';
import { expect, openView, pickDirectory, test, waitUntilIdle, writeDirectory } from './support/app';

async function openTable(page: Page, rows: string[]) {
  await page.goto('./');
  await pickDirectory(page, writeDirectory({ 'calls.csv': ['id,reference,alpha,beta,gamma', ...rows].join('\n') }));
  await expect(page.getByRole('main', { name: 'Overview' })).toBeVisible();
}

test('the suspect queue scrolls virtually, follows the keyboard, and is restored by Back', async ({ page }) => {
  const hypothesis = 'we paid the prices on the day';
  await openTable(
    page,
    range(100, 300).map((id) => `call${id},we paid the prizes on the day,${hypothesis},${hypothesis},${hypothesis}`),
  );
  await openView(page, 'Errors');
  await page.getByRole('radio', { name: 'Suspect reference' }).check();
  const list = page.getByRole('group', { name: 'Suspect places, scrollable' });
  const currentLine = list.locator('[aria-current]');
  await expect(currentLine).toContainText('call100');
  await list.focus();
  for (const id of range(101, 126)) {
    await page.keyboard.press('j');
    await expect(currentLine).toContainText(`call${id}`);
  }
  await expect(currentLine).toBeInViewport();
  await page.keyboard.press('a');
  await expect(page.getByText('199 places.')).toBeVisible();
  await expect(currentLine).toContainText('call126');

  await list.evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await expect(list.getByText('call299')).toBeAttached();
  expect(await list.getByRole('listitem').count()).toBeLessThan(80);
  await page.keyboard.press('j');
  await expect(currentLine).toContainText('call127');
  await expect(currentLine).toBeInViewport();

  await currentLine.getByRole('button', { name: /^Open in the diff/ }).click();
  await expect(page.getByRole('main', { name: 'Diff' })).toBeVisible();
  await page.goBack();
  await waitUntilIdle(page);
  await expect(currentLine).toContainText('call127');
  await expect(currentLine).toBeInViewport();
});

test('all of an engine’s failures are in one scrolling list', async ({ page }) => {
  const text = 'we met at the old mill and walked along the river until the rain came down';
  await openTable(
    page,
    range(100, 300).map((id) => `call${id},${text},${text},${text},${id % 3 === 0 ? '' : text}`),
  );
  await page.getByRole('button', { name: '+65 more' }).click();
  await page.getByRole('button', { name: 'Show all 66' }).click();
  const list = page.getByRole('group', { name: 'Failures of gamma, scrollable' });
  expect(await list.getByRole('listitem').count()).toBeLessThan(66);
  await list.evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await expect(list.locator('[aria-posinset="66"]')).toContainText('empty transcript');
});
