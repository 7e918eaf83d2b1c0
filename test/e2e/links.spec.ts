import type { Browser, Page } from '@playwright/test';
import { parseWordTarget } from '../../src/core/serialization/word-link';
import { expect, getMetricCard, openView, pasteTranscripts, pickDirectory, test, writeDirectory } from './support/app';

const FILES = {
  'reference/first.txt': 'We thank Jon for the prizes.',
  'reference/second.txt': 'The van left, and then the van came back to the old garden.',
  'alpha/first.txt': 'we thank jon for the prizes',
  'alpha/second.txt': 'the van left and then the van came back to the old garden',
  'beta/first.txt': 'we thank jon for the prizes',
  'beta/second.txt': 'the fan left and then the fan came back to the garden',
};

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const getInspector = (page: Page) => page.getByRole('region', { name: 'Selected word' });

async function openInNewProfile(browser: Browser, link: string) {
  const page = await (await browser.newContext()).newPage();
  await page.goto(link);
  return page;
}

async function copySelectedWordLink(page: Page) {
  await page.getByRole('button', { name: 'Copy link to this word' }).click();
  await expect(page.getByText('Link copied.')).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

test('a link selects the same word in a second profile, once that has the files', async ({ page, browser }) => {
  const directory = writeDirectory(FILES);
  await page.goto('/');
  await pickDirectory(page, directory);
  await expect(getMetricCard(page).first()).toBeVisible();
  await openView(page, 'Diff');
  await expect(getInspector(page)).toBeVisible();
  await page.keyboard.press('.');
  await page.keyboard.press(']');
  await page.locator('[data-edit=substitution]', { hasText: 'fan' }).last().click();
  await expect(page.getByText('2 of 3 errors')).toBeVisible();
  const link = await copySelectedWordLink(page);
  expect(JSON.stringify(parseWordTarget(link))).not.toMatch(/van|fan|garden/);

  const colleaguePage = await openInNewProfile(browser, link);
  const request = colleaguePage.getByText(/Add .*reference\/second.txt and .*beta\/second.txt/);
  await expect(request).toBeVisible();
  await colleaguePage.reload();
  await expect(request).toBeVisible();
  await pickDirectory(colleaguePage, directory);
  await expect(colleaguePage.getByText('2 of 3 errors')).toBeVisible();
  await expect(getInspector(colleaguePage)).toHaveText((await getInspector(page).textContent())!);
  await expect(request).toBeHidden();
  expect(colleaguePage.url()).not.toContain('word=');

  await test.step('a link to a deletion switches to the saved study that has it', async () => {
    await page.keyboard.press('n');
    await expect(getInspector(page)).toContainText('Deletion');
    const deletionLink = await copySelectedWordLink(page);
    await colleaguePage.getByRole('button', { name: /Saved/ }).click();
    await colleaguePage.getByRole('button', { name: 'New study' }).click();
    await pasteTranscripts(colleaguePage, 'another study', 'a mother study');
    await colleaguePage.goto(deletionLink);
    await expect(colleaguePage.getByText('3 of 3 errors')).toBeVisible();
    await expect(getInspector(colleaguePage)).toContainText('Deletion');
  });
  await colleaguePage.context().close();
});

test('Share includes pasted texts only when that is ticked', async ({ page, browser }) => {
  await page.goto('/');
  await pasteTranscripts(page, 'నేను ఇంటికి వెళ్తున్నాను <b>', 'నేను ఇంటికి వస్తున్నాను');
  await expect(getMetricCard(page)).toBeVisible();
  await page.getByRole('button', { name: 'Share' }).click();
  const linkField = page.getByRole('textbox', { name: 'Link' });
  await expect(linkField).not.toHaveValue(/texts=/);
  await page.getByRole('checkbox', { name: 'Include the pasted texts' }).check();

  const colleaguePage = await openInNewProfile(browser, await linkField.inputValue());
  const referenceBox = colleaguePage.getByRole('textbox', { name: 'Reference', exact: true });
  await expect(referenceBox).toHaveValue('నేను ఇంటికి వెళ్తున్నాను <b>');
  await expect(getMetricCard(colleaguePage)).toContainText('33.3%');
  expect(colleaguePage.url()).not.toContain('texts=');
  await colleaguePage.context().close();
});

test('a link into an example names it, and selects the word when it opens', async ({ page, browser }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'Try an example' }).click();
  await expect(getMetricCard(page).first()).toBeVisible();
  await openView(page, 'Diff');
  await page.getByRole('button', { name: 'Previous error' }).click();
  const colleaguePage = await openInNewProfile(browser, await copySelectedWordLink(page));
  await expect(colleaguePage.getByText('Open the example')).toBeVisible();
  await colleaguePage.getByRole('button', { name: 'Try an example' }).click();
  await expect(getInspector(colleaguePage)).toHaveText((await getInspector(page).textContent())!);
  await colleaguePage.context().close();
});
