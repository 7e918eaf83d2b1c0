import { expect, getMetricCard, openView, pasteTranscripts, test } from './support/app';

test.use({ serviceWorkers: 'allow' });

test('a dictionary loads only for mixed scripts, and is then kept for offline use', async ({ page, context }) => {
  const listCachedDictionaries = () =>
    page.evaluate(async () => {
      const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return requests.flat().flatMap(({ url }) => /dictionary-([a-z]+)/.exec(url)?.[1] ?? []);
    });
  await page.goto('/');
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
  await page.reload();
  await pasteTranscripts(page, 'our party won the vote', 'our party lost the vote');
  await expect(getMetricCard(page)).toContainText('20.0%');
  await pasteTranscripts(page, '', '');
  await pasteTranscripts(page, 'మా పార్టీ నిన్న గెలిచింది', 'మా పార్టీ నిన్న ఓడింది');
  await expect(getMetricCard(page)).toContainText('25.0%');
  expect(await listCachedDictionaries()).toEqual([]);

  await pasteTranscripts(page, 'మా పార్టీ నిన్న గెలిచింది', 'మా party నిన్న గెలిచింది');
  await expect(getMetricCard(page)).toContainText(/(?<!\d)0\.0%/);
  expect(await listCachedDictionaries()).toEqual(['english']);

  await context.setOffline(true);
  await page.reload();
  await pasteTranscripts(page, 'మా పార్టీ', 'ఆ party');
  await expect(getMetricCard(page)).toContainText('50.0%');
});

test('a forgiven difference opens in the diff with both pronunciations, and can count again', async ({ page }) => {
  await page.goto('/');
  await pasteTranscripts(page, 'मुझे जूस पसंद है', 'मुझे juice पसंद है');
  await expect(getMetricCard(page)).toContainText('0.0%');
  await openView(page, 'Errors');
  await page.getByText('Forgiven', { exact: true }).click();
  await page.getByRole('button', { name: 'जूस = juice' }).click();
  await page.getByRole('list', { name: 'Contexts' }).getByRole('button').click();
  await expect(page.getByText('/dʒus/').first()).toBeVisible();
  await expect(page.getByText('jūsa').first()).toBeVisible();

  await openView(page, 'Errors');
  await page.getByRole('button', { name: /^Count again/ }).click();
  await expect(page.getByText('No difference between words is forgiven.')).toBeVisible();
  await openView(page, 'Overview');
  await expect(getMetricCard(page)).toContainText('25.0%');
});
