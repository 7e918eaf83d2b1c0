// Over plain HTTP a page has no Web Locks, clipboard, service worker, `crypto.subtle` or `crypto.randomUUID`.
import type { Page } from '@playwright/test';
import { launchOptions } from '../../scripts/find-browser.js';
import { expect, getMetricCard, pasteTranscripts, test } from './support/app';

// Loopback addresses are secure contexts, so the test server gets another host name.
const HOST_NAME = 'hearsay.test';
test.use({
  baseURL: ({ baseURL }, run) => run(baseURL!.replace('127.0.0.1', HOST_NAME)),
  launchOptions: {
    ...launchOptions,
    args: [...launchOptions.args, '--no-proxy-server', `--host-resolver-rules=MAP ${HOST_NAME} 127.0.0.1`],
  },
});

const getStudyMenu = (page: Page) => page.getByRole('button', { name: /^Studies:/ });
const waitUntilSaved = (page: Page) => expect(getStudyMenu(page)).toContainText('Saved in this browser');

test('two tabs score and save one study, and Share shows its link', async ({ page, context }) => {
  await page.goto('/');
  expect(await page.evaluate(() => [isSecureContext, 'locks' in navigator])).toEqual([false, false]);
  await pasteTranscripts(page, 'one two three four', 'One two three five');
  await waitUntilSaved(page);

  const secondPage = await context.newPage();
  await secondPage.goto('/');
  await expect(getMetricCard(secondPage)).toContainText('25.0%');
  await Promise.all([
    secondPage.getByRole('checkbox', { name: 'Ignore case' }).uncheck(),
    page.getByRole('textbox', { name: 'Hypothesis', exact: true }).fill('One too three five'),
  ]);
  for (const tab of [page, secondPage]) await expect(getMetricCard(tab)).toContainText('75.0%');
  await page.reload();
  await expect(getMetricCard(page)).toContainText('75.0%');

  await page.getByRole('button', { name: 'Share' }).click();
  await expect(page.getByRole('textbox', { name: 'Link', exact: true })).toHaveValue(page.url());
});

test("an example that another tab's clean-up deletes stays open, and can be saved again", async ({ page, context }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'Try an example' }).click();
  await waitUntilSaved(page);
  const secondPage = await context.newPage();
  await secondPage.goto('/');
  await waitUntilSaved(secondPage);
  await getStudyMenu(page).click();
  await page.getByRole('button', { name: 'New study' }).click();
  await page.getByRole('button', { name: 'Try an example' }).click();
  await waitUntilSaved(page);

  await expect(getStudyMenu(secondPage)).toContainText('Deleted in another tab');
  await secondPage.getByRole('button', { name: 'Save it again' }).click();
  await waitUntilSaved(secondPage);
  await getStudyMenu(page).click();
  await expect(page.getByRole('dialog', { name: 'Your studies' }).getByRole('listitem')).toHaveCount(2);
});
