import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { getMetricCard, expect, openView, pasteTranscripts, waitUntilIdle, test } from './support/app';

/** Each view, with the panels that it shows one at a time. */
const VIEWS = {
  Overview: ['Certainty', 'Breakdown', 'Rule by rule'],
  Compare: ['Words'],
  Diff: ['Inline', 'All engines'],
  Errors: ['Kinds', 'Characters', 'Suspect reference', 'Suggestions', 'Corrections and notes'],
  Keywords: [],
  Vendors: [],
  Transcripts: [],
};

/** Opens every view, panel and main dialog of the example, and collects the findings of `inspect` in each. */
async function inspectAllViews(page: Page, inspect: () => Promise<string[]>) {
  const findings: string[] = [];
  async function inspectView(viewLabel: string) {
    await waitUntilIdle(page);
    findings.push(...(await inspect()).map((finding) => `${viewLabel}: ${finding}`));
  }
  await page.goto('./');
  await inspectView('First screen');
  await pasteTranscripts(page, 'The cat sat on the mat.', 'the cat sat on a mat today');
  await expect(getMetricCard(page)).toBeVisible();
  await inspectView('Pasted');
  await page.getByRole('button', { name: 'Try an example' }).click();
  await expect(getMetricCard(page)).toHaveCount(3);
  for (const name of ['All metrics', 'Word error rate', 'Share', 'Export']) {
    await page.getByRole('button', { name, exact: true }).first().click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await inspectView(name);
    await page.keyboard.press('Escape');
  }
  for (const [view, panels] of Object.entries(VIEWS)) {
    if (view !== 'Overview') await openView(page, view);
    await inspectView(view);
    for (const name of panels) {
      await page.getByRole('radio', { name }).first().check();
      await inspectView(`${view}, ${name}`);
    }
  }
  return findings;
}

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing in any view of the ${colorScheme} theme`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const findings = await inspectAllViews(page, async () => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      return violations.map(({ id, nodes }) => `${id} at ${nodes[0].html.slice(0, 160)}`);
    });
    expect(findings).toEqual([]);
  });
}

for (const [screen, width, height] of [
  ['a laptop', 1280, 720],
  ['a tablet', 768, 1024],
  ['a phone', 390, 844],
  ['a laptop zoomed to 200%', 640, 360],
] as const) {
  test(`no view scrolls sideways on ${screen}`, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    const findings = await inspectAllViews(page, async () => {
      const overflow = await page.evaluate(
        () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
      );
      return overflow > 0 ? [`${overflow} px too wide`] : [];
    });
    expect(findings).toEqual([]);
  });
}

test('the keyboard alone goes from the first screen to an error in the diff', async ({ page }) => {
  async function tabToElement(target: ReturnType<Page['locator']>) {
    await expect(target).toBeVisible();
    while (!(await target.evaluate((element) => element === document.activeElement))) await page.keyboard.press('Tab');
  }
  await page.goto('./');
  await tabToElement(page.getByRole('button', { name: 'Try an example' }));
  await page.keyboard.press('Enter');
  await tabToElement(page.getByRole('figure').getByRole('link').first());
  await page.keyboard.press('End');
  await expect(page.getByRole('link', { name: /^silk-road, Cedar/ })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main', { name: 'Diff' })).toContainText('watchtower');
  await expect(page.getByRole('main')).toBeFocused();
  await page.keyboard.press('n');
  await expect(page.getByRole('button', { name: /Treat as equal/ })).toBeVisible();
});
