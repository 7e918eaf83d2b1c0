import { toCsv } from '../../src/core/utils/csv';
import { getMetricCard, expect, openView, pickDirectory, test, writeDirectory } from './support/app';

test('the notes export, added to a study, adds no engine', async ({ page }) => {
  await page.goto('/');
  await pickDirectory(page, writeDirectory({ 'reference/1.txt': 'one two', 'alpha/1.txt': 'one too' }));
  await expect(getMetricCard(page)).toHaveCount(1);
  await openView(page, 'Transcripts');
  const notes = toCsv([
    ['recording', 'engine', 'reference', 'hypothesis', 'tags', 'comment', 'status', 'context'],
    ['1', 'alpha', 'two', 'too', '', 'homophone', 'in place', 'one [[two]]'],
  ]);
  await pickDirectory(page, writeDirectory({ 'study-notes.csv': notes }, 'downloads'));
  await expect(page.getByText('It was exported by Hearsay')).toBeVisible();
  await openView(page, 'Overview');
  await expect(getMetricCard(page)).toHaveCount(1);
});
