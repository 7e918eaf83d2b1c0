import { readFileSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { parseSettingsLink } from '../../src/core/serialization/link';
import { getMetricCard, expect, openView, pasteTranscripts, test } from './support/app';

const getTextBox = (page: Page, name = 'Reference') => page.getByRole('textbox', { name, exact: true });
const getStudyMenu = (page: Page) => page.getByRole('button', { name: /^Studies:/ });
const waitUntilSaved = (page: Page) => expect(getStudyMenu(page)).toContainText('Saved in this browser');
const getLibraryDialog = (page: Page) => page.getByRole('dialog', { name: 'Your studies' });
const getStudyItems = (page: Page) => getLibraryDialog(page).getByRole('listitem');
const getRuleCheckbox = (page: Page, name: string) => page.getByRole('checkbox', { name, exact: true });

async function startStudy(page: Page, reference = 'one two three four', hypothesis = 'one two three five') {
  await page.goto('/');
  await pasteTranscripts(page, reference, hypothesis);
  await waitUntilSaved(page);
}

async function ignoreWord(page: Page, word: string) {
  await page.getByRole('button', { name: /^Your lists/ }).click();
  await page.getByRole('radio', { name: /^Ignore/ }).check();
  await page.getByRole('textbox', { name: 'Word or phrase' }).fill(word);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
}

async function getSharedLink(page: Page) {
  await page.getByRole('button', { name: 'Share' }).click();
  const link = await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
  await page.keyboard.press('Escape');
  return link;
}

/** Makes every write to IndexedDB fail as on a full disk, for as long as `window.diskIsFull`. */
function simulateFullDisk() {
  Object.assign(window, { diskIsFull: true });
  const original = Object.getOwnPropertyDescriptor(IDBObjectStore.prototype, 'put')!.value;
  IDBObjectStore.prototype.put = function (...parameters) {
    if (Reflect.get(window, 'diskIsFull')) throw new DOMException('', 'QuotaExceededError');
    return original.apply(this, parameters);
  };
}

test('a reload in mid-edit loses nothing', async ({ page }) => {
  await page.goto('/');
  let expectedText = '';
  for (const word of ['పార్టీ ', 'first ', 'second ']) {
    await getTextBox(page).press('ControlOrMeta+End');
    await getTextBox(page).pressSequentially(word);
    await page.reload();
    await expect(getTextBox(page)).toHaveValue((expectedText += word));
  }
  await waitUntilSaved(page);
  await getStudyMenu(page).click();
  await expect(getStudyItems(page)).toHaveCount(1);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('unsaved')))).toEqual([]);
});

test('a tab closed right after a keystroke is restored in a new one', async ({ page, context }) => {
  await startStudy(page);
  await getTextBox(page).fill('the last words');
  await page.close({ runBeforeUnload: true });
  await expect.poll(() => page.isClosed()).toBe(true);
  const nextPage = await context.newPage();
  await nextPage.goto('/');
  await expect(getTextBox(nextPage)).toHaveValue('the last words');
});

test('a study is restored after a crash', async ({ page, context }) => {
  await startStudy(page, 'before the crash');
  const session = await context.newCDPSession(page);
  const crashed = page.waitForEvent('crash');
  session.send('Page.crash').catch(() => {});
  await crashed;
  const nextPage = await context.newPage();
  await nextPage.goto('/');
  await expect(getTextBox(nextPage)).toHaveValue('before the crash');
});

for (const hasLocks of [true, false]) {
  test(`two tabs keep each other's work, ${hasLocks ? 'with' : 'without'} Web Locks`, async ({ page, context }) => {
    if (!hasLocks) await context.addInitScript(() => void Reflect.deleteProperty(Navigator.prototype, 'locks'));
    await startStudy(page, 'shared start');
    const secondPage = await context.newPage();
    await secondPage.goto('/');
    await expect(getTextBox(secondPage)).toHaveValue('shared start');

    await getTextBox(secondPage).fill('from the second tab');
    await expect(getTextBox(page)).toHaveValue('from the second tab');
    await getStudyMenu(page).click();
    await getLibraryDialog(page).getByRole('button', { name: 'Rename Untitled study' }).click();
    await page.keyboard.type('Renamed');
    await page.keyboard.press('Enter');
    await expect(getStudyMenu(secondPage)).toContainText('Renamed');

    await getLibraryDialog(page).getByRole('button', { name: 'Delete Renamed' }).click();
    await expect(getStudyMenu(secondPage)).toContainText('Deleted in another tab');
    await getLibraryDialog(page).getByRole('button', { name: 'Undo deleting Renamed' }).click();
    await waitUntilSaved(secondPage);
    await getLibraryDialog(page).getByRole('button', { name: 'Renamed', exact: true }).click();
    await expect(getLibraryDialog(page)).toBeHidden();

    await getTextBox(page).fill('typed while closing');
    await page.close({ runBeforeUnload: true });
    await expect(getTextBox(secondPage)).toHaveValue('typed while closing');
    await getTextBox(secondPage, 'Hypothesis').fill('the last edit');
    await secondPage.reload();
    await expect(getTextBox(secondPage)).toHaveValue('typed while closing');
    await expect(getTextBox(secondPage, 'Hypothesis')).toHaveValue('the last edit');
    await waitUntilSaved(secondPage);
    await getStudyMenu(secondPage).click();
    await expect(getStudyItems(secondPage)).toHaveText([/^Renamed/]);
  });
}

test('trying an example again leaves the copy that another tab shows', async ({ page, context }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'Try an example' }).click();
  await waitUntilSaved(page);
  const secondPage = await context.newPage();
  await secondPage.goto('/');
  await waitUntilSaved(secondPage);
  await getStudyMenu(page).click();
  await getLibraryDialog(page).getByRole('button', { name: 'New study' }).click();
  await page.getByRole('button', { name: 'Try an example' }).click();
  await waitUntilSaved(page);
  await getStudyMenu(page).click();
  await expect(getStudyItems(page)).toHaveCount(2);
  await waitUntilSaved(secondPage);
});

test('a wrong or damaged file given as a study file changes nothing', async ({ page }) => {
  await startStudy(page);
  const studyFile = readFileSync('test/fixtures/stored/1/study.hearsay.json', 'utf8');
  for (const [name, content, message] of [
    ['cut.hearsay.json', studyFile.slice(0, 300), /cut\.hearsay\.json.*cut short/],
    ['tail.hearsay.json', studyFile.slice(40), /tail\.hearsay\.json is damaged/],
    ['empty.hearsay.json', '', /empty\.hearsay\.json is damaged/],
    ['engine.json', '{"text": "one two"}', /engine\.json is not a Hearsay study file/],
    ['settings.json', readFileSync('test/fixtures/stored/1/settings.json', 'utf8'), /is a settings file/],
  ] as const) {
    await getStudyMenu(page).click();
    await getLibraryDialog(page)
      .locator('input[type=file]')
      .setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(content) });
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(page.getByRole('button', { name: /^Undo (?!adding|opening)/ })).toBeVisible();
    await expect(getMetricCard(page)).toContainText('25.0%');
  }
});

test('the address has no list or recording id, and says so only in another browser', async ({
  page,
  context,
  browser,
}) => {
  await startStudy(page);
  await ignoreWord(page, 'three');
  await openView(page, 'Diff');
  await waitUntilSaved(page);
  const address = page.url();
  expect(address).not.toMatch(/more=|Pasted/);
  expect(parseSettingsLink(await getSharedLink(page)).settings.ignored).toEqual(['three']);

  const secondPage = await context.newPage();
  await secondPage.goto(address);
  await expect(getMetricCard(secondPage)).toContainText('33.3%');
  await expect(secondPage.getByRole('region', { name: 'Notices' })).toBeEmpty();

  const colleaguePage = await browser.newPage();
  await colleaguePage.goto(address);
  await expect(colleaguePage.getByRole('region', { name: 'Notices' })).toContainText(
    'address bar, which omits word lists',
  );
  await colleaguePage.close();
});

test('full storage is reported, and the download scores on the command line', async ({ page, context }) => {
  await page.goto('/');
  const session = await context.newCDPSession(page);
  await session.send('Storage.overrideQuotaForOrigin', { origin: new URL(page.url()).origin, quotaSize: 1 });
  await pasteTranscripts(page, 'one two three four', 'one two three five');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await expect(getStudyMenu(page)).toContainText('Not saved');
  await expect(getMetricCard(page)).toContainText('25.0%');

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download it' }).click(),
  ]);
  const file = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(file);
  const output = execFileSync('node', ['dist/cli/hearsay.js', 'score', file, '--format', 'json'], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
  expect(JSON.parse(output).engines[0].metrics.wer).toBe(0.25);
});

test('a study that did not fit is still there after opening another, and is saved once there is room', async ({
  page,
}) => {
  await page.goto('/');
  await page.evaluate(simulateFullDisk);
  await pasteTranscripts(page, 'only in memory', 'only in memory');
  await expect(getStudyMenu(page)).toContainText('Not saved');
  await getStudyMenu(page).click();
  await getLibraryDialog(page).getByRole('button', { name: 'New study' }).click();
  await expect(getTextBox(page)).toHaveValue('');

  await getStudyMenu(page).click();
  await expect(getStudyItems(page)).toContainText('Not saved');
  await getLibraryDialog(page).getByRole('button', { name: 'Untitled study', exact: true }).click();
  await page.evaluate(() => Object.assign(window, { diskIsFull: false }));
  await getTextBox(page, 'Hypothesis').fill('now on disk');
  await waitUntilSaved(page);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.reload();
  await expect(getTextBox(page)).toHaveValue('only in memory');
});

test('without storage the page works, and warns before it is left', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('', 'SecurityError');
        },
      });
  });
  await page.goto('/');
  await getTextBox(page).click();
  await pasteTranscripts(page, 'one two', 'one too');
  await expect(getMetricCard(page)).toContainText('50.0%');
  await expect(page.getByRole('alert')).toContainText('storage is not available');
  const [dialog] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  expect(dialog.type()).toBe('beforeunload');
  await dialog.accept();
});

test('studies are renamed, exported, deleted, restored, imported and erased', async ({ page, context }) => {
  await startStudy(page);
  await page.getByRole('button', { name: 'Try an example' }).click();
  await expect(page.getByText('“Untitled study” is kept among your studies.')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Undo', exact: true })).toBeDisabled();

  await getStudyMenu(page).click();
  await getLibraryDialog(page).getByRole('button', { name: 'Rename Untitled study' }).click();
  await page.keyboard.type('Pilot <b>');
  await page.keyboard.press('Enter');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    getLibraryDialog(page)
      .getByRole('button', { name: /^Export Pilot <b>/ })
      .click(),
  ]);

  await getLibraryDialog(page).getByRole('button', { name: 'Delete Pilot <b>' }).click();
  await expect(getStudyItems(page)).toHaveCount(1);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await getLibraryDialog(page).getByRole('button', { name: 'Undo deleting Pilot <b>' }).click();
  await getLibraryDialog(page).getByRole('button', { name: 'Pilot <b>', exact: true }).click();
  await openView(page, 'Transcripts');
  await expect(getTextBox(page)).toHaveValue('one two three four');

  await getStudyMenu(page).click();
  const buffer = readFileSync(await download.path());
  await getLibraryDialog(page)
    .locator('input[type=file]')
    .setInputFiles({ name: download.suggestedFilename(), mimeType: 'application/json', buffer });
  await expect(page.getByRole('main', { name: 'Overview' })).toBeVisible();
  await waitUntilSaved(page);

  const secondPage = await context.newPage();
  await secondPage.goto('/');
  await expect(getTextBox(secondPage)).toHaveValue('one two three four');
  await getStudyMenu(page).click();
  await expect(getStudyItems(page).filter({ hasText: 'Pilot <b>' })).toHaveCount(2);
  await page.getByRole('button', { name: 'Erase everything' }).click();
  await page.getByRole('button', { name: 'Erase for good' }).click();
  await expect(getTextBox(secondPage)).toHaveValue('');
  await expect(getTextBox(page)).toHaveValue('');
  await getStudyMenu(page).click();
  await expect(getLibraryDialog(page)).toContainText('No studies yet');
});

test("a colleague's link gives their numbers and keeps the user's lists, across a reload", async ({
  page,
  browser,
  baseURL,
}) => {
  const texts = ['one two three four', 'One two three five'] as const;
  const colleaguePage = await (await browser.newContext({ baseURL, serviceWorkers: 'block' })).newPage();
  await startStudy(colleaguePage, ...texts);
  await getRuleCheckbox(colleaguePage, 'Ignore case').uncheck();
  await ignoreWord(colleaguePage, 'two');
  await expect(getMetricCard(colleaguePage)).toContainText('66.7%');
  const link = await getSharedLink(colleaguePage);
  await colleaguePage.context().close();

  await startStudy(page, ...texts);
  await ignoreWord(page, 'three');
  await expect(getMetricCard(page)).toContainText('33.3%');
  await page.goto(link);
  await expect(getMetricCard(page)).toContainText('66.7%');
  await page.reload();
  await expect(getMetricCard(page)).toContainText('66.7%');

  await getTextBox(page).fill(`${texts[0]} `);
  await page.reload();
  await page.getByRole('button', { name: 'Merge lists' }).click();
  await expect(getMetricCard(page)).toContainText('100.0%');
  await page.getByRole('button', { name: 'Undo merging the lists' }).click();
  await page.getByRole('button', { name: 'Restore mine' }).click();
  await expect(getMetricCard(page)).toContainText('33.3%');

  // The previous history entry still has other settings in its URL.
  await getRuleCheckbox(page, 'Ignore punctuation').uncheck();
  await page.goBack();
  await expect(getRuleCheckbox(page, 'Ignore punctuation')).not.toBeChecked();
  await expect(page.getByText('These settings came from')).toBeHidden();

  const userUrl = page.url();
  await page.goto(link.slice(0, -12));
  await expect(page.getByRole('alert')).toContainText('damaged');
  await expect(page).toHaveURL(userUrl);
});
