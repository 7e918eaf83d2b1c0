import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';

export { expect };

/** Every browser test also fails on an uncaught error, a policy violation or a request that leaves the origin. */
export const test = base.extend<{ faults: string[] }>({
  faults: [
    async ({ context, baseURL }, run) => {
      const faults: string[] = [];
      context.on('weberror', (event) => faults.push(event.error().message));
      context.on('console', (message) => {
        if (message.text().includes('Content Security Policy')) faults.push(message.text());
      });
      context.on('request', (request) => {
        const { protocol, hostname } = new URL(request.url());
        if (protocol.startsWith('http') && hostname !== new URL(baseURL!).hostname) faults.push(request.url());
      });
      await run(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

/** Writes `files`, keyed by relative path, into a directory `name` in this test's output directory. */
export function writeDirectory(files: Record<string, string | Uint8Array>, name = 'study') {
  const directory = test.info().outputPath(name);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), content);
  }
  return directory;
}

export async function pickDirectory(page: Page, directory: string) {
  await page.locator('input[type=file][webkitdirectory]').first().setInputFiles(directory);
}

export async function pasteTranscripts(page: Page, reference: string, hypothesis: string) {
  await page.getByRole('textbox', { name: 'Reference', exact: true }).fill(reference);
  await page.getByRole('textbox', { name: 'Hypothesis', exact: true }).fill(hypothesis);
}

export async function openView(page: Page, name: string) {
  await page.getByRole('navigation', { name: 'Views' }).getByRole('button', { name }).click();
}

export function getMetricCard(page: Page, metric = 'Word error rate') {
  return page.getByRole('group', { name: metric, exact: true });
}

/** Waits until nothing in the view is being computed. */
export async function waitUntilIdle(page: Page) {
  await expect(page.locator('main[aria-busy=true], main [aria-busy=true]')).toHaveCount(0);
}
