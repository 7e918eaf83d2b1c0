import { getMetricCard, expect, pasteTranscripts, waitUntilIdle, test } from './support/app';

test('workers that exit without an error are replaced', async ({ page }) => {
  await page.goto('/');
  await pasteTranscripts(page, 'one two three four', 'one two three for');
  await expect(getMetricCard(page)).toContainText('25.0%');
  await waitUntilIdle(page);
  await Promise.all(
    page.workers().map((worker) => Promise.all([worker.waitForEvent('close'), worker.evaluate('setTimeout(close)')])),
  );
  await pasteTranscripts(page, 'one two three four', 'one too three for');
  await expect(getMetricCard(page)).toContainText('50.0%');
});

test('a worker that exits during a job causes an error message', async ({ page }) => {
  await page.goto('/');
  await pasteTranscripts(page, 'one two three four', 'one two three for');
  await expect(getMetricCard(page)).toContainText('25.0%');
  await waitUntilIdle(page);
  await Promise.all(page.workers().map((worker) => worker.evaluate('void (self.postMessage = () => close())')));
  await page.getByRole('textbox', { name: 'Hypothesis', exact: true }).fill('one too three for');
  await expect(page.getByText('A background worker stopped: it exited unexpectedly').first()).toBeVisible();
});
