import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { range } from 'd3-array';
import { expect, getMetricCard, openView, pickDirectory, test, waitUntilIdle, writeDirectory } from './support/app';

const WORDS = 'we met at the old mill and walked along the river until the rain came down on all of us'.split(' ');

/** Ten engines with long names, of which the last is best. Engine 4 has an empty transcript for call 2. */
async function openTenEngines(page: Page) {
  const createText = (errorCount: number) =>
    WORDS.map((word, index) => (index < errorCount ? 'hum' + index : word)).join(' ');
  const rows = range(12).map((call) => [
    `call${call}`,
    createText(0),
    ...range(10).map((engine) => (engine === 4 && call === 2 ? '' : createText(9 - engine + (call % 2)))),
  ]);
  const header = ['id', 'reference', ...range(10).map((engine) => `acme-speech-recognizer-large-v${engine}`)];
  await page.goto('./');
  await pickDirectory(page, writeDirectory({ 'calls.csv': [header, ...rows].map((row) => row.join(',')).join('\n') }));
  await expect(getMetricCard(page).first()).toBeVisible();
  await openView(page, 'Overview');
  await waitUntilIdle(page);
}

test('ten engines fit the first screen, and Back from a failure restores the choices', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await openTenEngines(page);
  await expect(page.getByRole('region', { name: 'Verdict' })).toContainText('acme-speech…v9');
  await expect(page.getByRole('article').last()).toBeInViewport({ ratio: 1 });
  const recordings = page.getByRole('group', { name: 'Recordings, scrollable' });
  expect(await recordings.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  const metric = page.getByRole('region', { name: 'Spread' }).getByLabel('Metric', { exact: true });
  await metric.selectOption('cer');
  await page.getByRole('button', { name: 'empty transcript' }).click();
  await expect(page.locator('[data-edit=deletion]').first()).toBeVisible();
  await page.goBack();
  await expect(metric).toHaveValue('cer');
});

test('on a phone, no chart’s text is cut off', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openTenEngines(page);
  for (const panel of ['Certainty', 'Rule by rule']) {
    await page.getByRole('radio', { name: panel }).check();
    await waitUntilIdle(page);
    await expect(page.locator('figure text').first()).toBeVisible();
    const clippedTexts = await page.locator('figure text').evaluateAll((texts) =>
      texts.flatMap((text) => {
        const [inner, outer] = [text, text.closest('figure')!].map((element) => element.getBoundingClientRect());
        return inner.left < outer.left - 1 || inner.right > outer.right + 1 ? [text.textContent] : [];
      }),
    );
    expect(clippedTexts).toEqual([]);
  }
});

test('the verdict precedes the notices, and stays on the first screen when the window narrows', async ({ page }) => {
  await openTenEngines(page);
  await page.getByRole('button', { name: /^Set .*v0 aside/ }).click();
  const [verdict, notice] = [page.getByRole('region', { name: 'Verdict' }), page.getByText(/^Set aside:/)];
  await expect(notice).toBeVisible();
  expect((await verdict.boundingBox()).y).toBeLessThan((await notice.boundingBox()).y);

  const rule = page.getByRole('checkbox', { name: 'Ignore case' });
  await page.setViewportSize({ width: 390, height: 600 });
  await page.evaluate(() => scrollTo(0, 0));
  await expect(rule).toBeHidden();
  await expect(verdict).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(rule).toBeVisible();

  await openView(page, 'Diff');
  await expect(page.getByRole('region', { name: 'Selected word' })).toBeInViewport({ ratio: 1 });
});

test('Transcripts lists the engines by rank, with the part of each name that differs', async ({ page }) => {
  await openTenEngines(page);
  await openView(page, 'Transcripts');
  const headers = page.getByRole('table', { name: 'Recordings by engines' }).getByRole('columnheader');
  await expect(headers.nth(2)).toHaveText('acme-speech…v9');
  await expect(headers.nth(3)).toHaveText('acme-speech…v8');
});

test('nine views and an example’s name fit the header of a laptop', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto('./');
  await page.getByRole('button', { name: 'Try a conversation' }).click();
  const views = page.getByRole('navigation', { name: 'Views' });
  await expect(views.getByRole('button')).toHaveCount(9);
  for (const part of [views, page.getByRole('button', { name: /^Studies/ }).locator('bdi')])
    expect(await part.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
});
