import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import type { Page } from '@playwright/test';
import { getMetricCard, expect, openView, pasteTranscripts, waitUntilIdle, test } from './support/app';

test.use({ serviceWorkers: 'allow' });

const BUILD_DIRECTORY = 'dist/app';
const SUB_PATH = '/tools/hearsay/';
const MIME_TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** Returns the build's files as another release: every script name gets `suffix`. */
function createRelease(suffix: string) {
  const assets = readdirSync(`${BUILD_DIRECTORY}/assets`).map((name) => `assets/${name}`);
  const renameScripts = (text: string) => text.replace(/(-[\w-]{8})\.js\b/g, `$1${suffix}.js`);
  return new Map(
    [...readdirSync(BUILD_DIRECTORY).filter((name) => name !== 'assets'), ...assets].map((path) => {
      const bytes = readFileSync(`${BUILD_DIRECTORY}/${path}`);
      return [renameScripts(path), /\.(js|html)$/.test(path) ? renameScripts(bytes.toString()) : bytes];
    }),
  );
}

/** A plain static host, whose files can be replaced. */
async function startHost() {
  const host = { files: createRelease('a'), url: '', stop: () => {} };
  const server = createServer((request, response) => {
    const path = request.url!.startsWith(SUB_PATH) ? request.url!.slice(SUB_PATH.length) || 'index.html' : '';
    const body = host.files.get(path);
    response.writeHead(body ? 200 : 404, {
      'Content-Type': Reflect.get(MIME_TYPES, extname(path)) ?? 'application/octet-stream',
    });
    response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  host.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`;
  host.stop = () => server.close().closeAllConnections();
  return host;
}

async function installApp(page: Page, url: string) {
  await page.goto(url);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
}

const getEntryScript = (page: Page) => page.locator('script[type=module]');
const countCaches = (page: Page) => page.evaluate(async () => (await caches.keys()).length);

test('after one visit under a sub-path, it is installable and all of it works without the host', async ({
  page,
  context,
}) => {
  const host = await startHost();
  await installApp(page, host.url);
  const { errors, data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(JSON.parse(data!)).toMatchObject({ name: 'Hearsay', start_url: './', display: 'standalone' });
  host.stop();

  await page.reload();
  await page.getByLabel('Language', { exact: true }).selectOption('te');
  await pasteTranscripts(page, 'ఆ పార్టీ 25 సీట్లు', 'ఈ పార్టి ఇరవై ఐదు సీట్లు');
  await expect(getMetricCard(page)).toContainText('25.0%');
  for (const view of ['Overview', 'Diff', 'Errors', 'Labels', 'Keywords']) {
    await openView(page, view);
    await waitUntilIdle(page);
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
});

test('an open tab works on across an update, and a reload brings the new release with the work', async ({
  page,
  context,
}) => {
  const host = await startHost();
  await installApp(page, host.url);
  await pasteTranscripts(page, 'one two three four', 'one two three five');

  host.files = createRelease('b');
  const secondPage = await context.newPage();
  await secondPage.goto(host.url);
  await expect(page.getByText('A new version of Hearsay is ready')).toBeVisible();
  await secondPage.reload();
  await expect(getEntryScript(secondPage)).toHaveAttribute('src', /b\.js$/);

  await openView(page, 'Keywords');
  await waitUntilIdle(page);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(getEntryScript(page)).toHaveAttribute('src', /a\.js$/);
  expect(await countCaches(page)).toBe(2);
  await secondPage.close();

  await openView(page, 'Transcripts');
  await pasteTranscripts(page, 'one two three four', 'one two');
  await page.getByRole('button', { name: 'Reload', exact: true }).click();
  await expect(getEntryScript(page)).toHaveAttribute('src', /b\.js$/);
  await expect(getMetricCard(page)).toContainText('50.0%');
  await expect.poll(() => countCaches(page)).toBe(1);
  host.stop();
});

test('a dictionary that was stored before an update still works without the host after it', async ({ page }) => {
  const host = await startHost();
  await installApp(page, host.url);
  await page.reload();
  await pasteTranscripts(page, 'మా పార్టీ', 'ఆ party');
  await expect(getMetricCard(page)).toContainText('50.0%');
  await pasteTranscripts(page, 'one two three four', 'one two three five');
  await expect(getMetricCard(page)).toContainText('25.0%');

  host.files = createRelease('b');
  await page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    // Requests go on while the old worker is stopped, as when a view loads.
    while (registration.installing) await fetch('icon.svg');
    for (let requestCount = 0; requestCount < 5; requestCount++) await fetch('icon.svg');
  });
  await page.getByRole('button', { name: 'Reload', exact: true }).click();
  await expect(getEntryScript(page)).toHaveAttribute('src', /b\.js$/);
  await expect.poll(() => countCaches(page)).toBe(1);
  host.stop();

  await pasteTranscripts(page, 'మా పార్టీ', 'ఆ party');
  await expect(getMetricCard(page)).toContainText('50.0%');
});

test('the build leaves out the grammars of the diff viewer', () => {
  expect(
    readdirSync(`${BUILD_DIRECTORY}/assets`).filter((name) => /^(python|kotlin|workerBundle)-/.test(name)),
  ).toEqual([]);
});
