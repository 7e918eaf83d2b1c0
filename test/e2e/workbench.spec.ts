import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import {
  getMetricCard,
  expect,
  openView,
  pasteTranscripts,
  pickDirectory,
  waitUntilIdle,
  test,
  writeDirectory,
} from './support/app';

test.beforeEach(({ page }) => page.goto('./'));

test('typing gives cards and a diff, and a toggle changes them', async ({ page }) => {
  await pasteTranscripts(page, 'The cat sat on the mat.', 'the cat sat on a mat');
  await expect(getMetricCard(page)).toContainText('16.7%');
  await expect(page.locator('[data-edit=substitution]')).toHaveCount(1);
  await page.getByRole('checkbox', { name: 'Ignore case' }).uncheck();
  await expect(getMetricCard(page)).toContainText('33.3%');
  await expect(page.locator('[data-edit=substitution]')).toHaveCount(2);
  await getMetricCard(page).click();
  await expect(page.getByRole('dialog')).toContainText('(2 substituted + 0 deleted + 0 inserted) ÷ 6');
});

test('a link carries the settings, and no transcript, to a fresh profile', async ({ page, context, browser }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await pasteTranscripts(page, 'Confidential words', 'confidential words');
  await page.getByRole('checkbox', { name: 'Ignore case' }).uncheck();
  await page.getByRole('button', { name: 'Share' }).click();
  await expect(page.getByRole('dialog')).toContainText('Link copied.');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /^Rules: Unify Unicode forms, Ignore punctuation, /,
  ]);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(page.url());

  const colleaguePage = await browser.newPage();
  await colleaguePage.goto(link);
  await expect(colleaguePage.getByRole('checkbox', { name: 'Ignore case' })).not.toBeChecked();
  await expect(colleaguePage.getByRole('textbox', { name: 'Reference', exact: true })).toBeEmpty();
  await pasteTranscripts(colleaguePage, 'Confidential words', 'confidential words');
  await expect(getMetricCard(colleaguePage)).toContainText('50.0%');
  await colleaguePage.close();
});

test('a damaged or newer link gives a message and changes nothing', async ({ page }) => {
  await page.getByRole('checkbox', { name: 'Ignore punctuation' }).uncheck();
  const link = page.url();
  await page.goto(link.slice(0, -20));
  await expect(page.getByRole('alert')).toContainText('damaged or was cut short');
  await page.goto(link.replace('v=2', 'v=99'));
  await expect(page.getByRole('alert')).toContainText('newer version');
  await expect(page.getByRole('checkbox', { name: 'Ignore punctuation' })).not.toBeChecked();
  expect(page.url()).toBe(link);
});

test('a boxplot’s outlier leads to its diff, and Back keeps the settings', async ({ page }) => {
  await page.getByRole('button', { name: 'Try an example' }).click();
  await expect(page.getByText('Invented example')).toBeVisible();
  await page.getByLabel('Split by').selectOption('category');
  await expect(page.getByRole('figure', { name: 'Word error rate by engine and category' })).toContainText(
    'History · 4 recordings',
  );
  await page.getByRole('link', { name: /^silk-road, Cedar/ }).click();
  await expect(page.getByRole('main', { name: 'Diff' })).toContainText('watchtower');
  await page.getByRole('checkbox', { name: 'Ignore case' }).uncheck();
  const link = page.url();
  await page.goBack();
  await expect(page.getByRole('main', { name: 'Overview' })).toBeVisible();
  await expect(page.getByRole('checkbox', { name: 'Ignore case' })).not.toBeChecked();
  expect(page.url()).toBe(link);
});

test('a missing file never decides the ranking', async ({ page }) => {
  await pickDirectory(
    page,
    writeDirectory({
      'reference/easy.txt': 'one fine day',
      'reference/hard.txt': 'quite another matter',
      'whole/easy.txt': 'one fine day',
      'whole/hard.txt': 'quiet a mother',
      'partial/easy.txt': 'one fine bay',
    }),
  );
  await openView(page, 'Overview');
  await expect(page.getByRole('main')).toContainText('partial has none for 1 recording: hard');
  await expect(getMetricCard(page)).toContainText(['0.0%', '33.3%']);
  await page.getByRole('button', { name: 'Count them as deleted' }).click();
  await expect(getMetricCard(page)).toContainText(['50.0%', '66.7%']);
  await page.getByRole('button', { name: 'Set partial aside' }).first().click();
  await expect(getMetricCard(page)).toHaveCount(1);
});

test('a crashed worker gives a message and a retry, with the input intact', async ({ page, faults }) => {
  await page.route('**/web-worker-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'throw new Error("simulated crash")' }),
  );
  await page.reload();
  await pasteTranscripts(page, 'red green', 'red queen');
  await expect(page.getByRole('alert').first()).toContainText('A background worker stopped');
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).first().click();
  await expect(getMetricCard(page)).toContainText('50.0%');
  await expect(page.getByRole('textbox', { name: 'Reference', exact: true })).toHaveValue('red green');
  faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes('simulated crash')));
});

test('the build works from a sub-path of a plain static host', async ({ page }) => {
  const serveFiles = sirv('dist/app');
  const host = createServer((request, response) => {
    if (!request.url!.startsWith('/tools/speech/')) return void response.writeHead(404).end();
    request.url = request.url!.slice('/tools/speech'.length);
    serveFiles(request, response);
  });
  await once(host.listen(0, '127.0.0.1'), 'listening');
  try {
    await page.goto(`http://127.0.0.1:${(host.address() as AddressInfo).port}/tools/speech/`);
    await expect(page.locator('meta[http-equiv=Content-Security-Policy]')).toHaveAttribute(
      'content',
      /default-src 'self'/,
    );
    await page.getByRole('button', { name: 'Try one in Telugu' }).click();
    await expect(getMetricCard(page)).toHaveCount(3);
    await waitUntilIdle(page);
    await expect(page.getByRole('alert')).toHaveCount(0);
  } finally {
    host.close().closeAllConnections();
  }
});
