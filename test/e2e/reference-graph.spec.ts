import { expect, getMetricCard, openView, pasteTranscripts, pickDirectory, test, writeDirectory } from './support/app';

test('overlapping turns are scored in the engine’s order, and shown as overlapping', async ({ page }) => {
  await page.goto('/');
  await pickDirectory(
    page,
    writeDirectory({
      'reference.stm': 'call A Doctor 0.00 6.00 does it hurt when you walk\ncall A Patient 2.00 3.00 yes\n',
      'acme.ctm': 'does it hurt yes when you walk'
        .split(' ')
        .map((word, index) => `call A ${index * 0.8} 0.5 ${word}\n`)
        .join(''),
    }),
  );
  await expect(getMetricCard(page)).toContainText(/rate0\.0%/);
  await openView(page, 'Diff');
  await expect(page.locator('[data-overlap]')).toHaveText('Patient overlapping Doctor');
  await page.getByRole('checkbox', { name: 'Allow overlapping turns' }).uncheck();
  await expect(page.locator('[data-edit]')).toHaveCount(2);
});

test('the panel lists the tags, and the user decides which absorb words', async ({ page }) => {
  await page.goto('/');
  await pasteTranscripts(page, 'we sold [inaudible] cars to [name]', 'we sold good cars to Ada');
  await expect(getMetricCard(page)).toContainText(/25\.0%.*1 absorbed/);
  await page.getByRole('button', { name: /^Tags: / }).click();
  await page.getByRole('checkbox', { name: '[name]' }).check();
  await expect(page.getByRole('dialog').getByRole('row', { name: '[name]' })).toContainText('Absorbs up to four words');
  await page.keyboard.press('Escape');
  await expect(getMetricCard(page)).toContainText(/rate0\.0%.*2 absorbed/);
});

test('a column becomes another reference in the grid', async ({ page }) => {
  await page.goto('/');
  await pickDirectory(
    page,
    writeDirectory({
      'reference/a.txt': 'we saw a grey heron by the old mill today',
      'maria/a.txt': 'we saw a great heron by the old hill today',
      'acme/a.txt': 'we saw a great heron by the old mill today',
    }),
  );
  await expect(getMetricCard(page)).toHaveCount(2);
  await openView(page, 'Transcripts');
  await page.getByRole('button', { name: 'maria', exact: true }).click();
  await page.getByRole('checkbox', { name: 'Use it as a further reference' }).click();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Reference: maria' })).toBeVisible();
  await openView(page, 'Overview');
  await expect(getMetricCard(page)).toContainText(/rate0\.0%/);
  await expect(page.getByText('maria differs from the first reference by 20.0% WER')).toBeVisible();
  await expect(page.getByRole('table', { name: 'Word error rate by reference' })).toContainText('acme0.0%10.0%10.0%');
  await openView(page, 'Diff');
  await expect(page.getByTitle('From maria')).toHaveText('great');
});
