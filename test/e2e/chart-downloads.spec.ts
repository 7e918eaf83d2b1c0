import { readFileSync } from 'node:fs';
import { createDocx } from '../core/formats/samples';
import { expect, openView, pickDirectory, waitUntilIdle, test, writeDirectory } from './support/app';

test.beforeEach(async ({ page }) => {
  await page.goto('/');
  await pickDirectory(
    page,
    writeDirectory({
      'reference/call.docx': createDocx(
        '<w:p><w:pPr><w:pStyle w:val="Title"/></w:pPr><w:r><w:t>Zebedee</w:t></w:r></w:p>' +
          '<w:p><w:r><w:t>The quokka ate a pomelo. The quokka left.</w:t></w:r></w:p>',
      ),
      'alpha/call.txt': 'the quagga ate a pomelo the quokka left',
    }),
  );
  await openView(page, 'Overview');
  await waitUntilIdle(page);
});

test('a chart’s own SVG quotes neither sentences nor warnings', async ({ page }) => {
  await expect(page.getByText(/Left out as a title.*Zebedee/)).toBeVisible();
  await expect(page.getByRole('figure', { name: /by sentence$/ })).toContainText('The quokka ate');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: /^SVG of .* by sentence$/ }).click(),
  ]);
  const svg = readFileSync(await download.path(), 'utf8');
  expect(svg).toContain('Sentence 1');
  expect(svg).toContain('Left out as a title');
  expect(svg).not.toMatch(/zebedee|quokka|pomelo/i);
});

test('a double click on Download gives one file', async ({ page }) => {
  const fileNames = [];
  page.on('download', (download) => fileNames.push(download.suggestedFilename()));
  await page.getByRole('button', { name: 'Export', exact: true }).click();
  await page.getByRole('button', { name: 'Download' }).dblclick({ delay: 20 });
  await expect(page.getByText(/^Downloaded/)).toBeVisible();
  await expect.poll(() => fileNames).toEqual([expect.stringMatching(/-report\.html$/)]);
});
