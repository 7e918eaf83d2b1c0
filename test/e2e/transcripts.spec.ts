import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import writeWorkbook from 'write-excel-file/node';
import { createDocx, createParagraphs, SAMPLES, createZip } from '../core/formats/samples';
import { getMetricCard, expect, openView, pasteTranscripts, pickDirectory, test, writeDirectory } from './support/app';

/** Drags real `paths` from disk, so that directories are delivered as by a file manager. */
async function dropPaths(page: Page, paths: string[], { x, y } = { x: 600, y: 30 }) {
  const session = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', {
      type,
      x,
      y,
      data: { items: [], files: paths, dragOperationsMask: 1 },
    });
}

const findViolations = async (page: Page) => (await new AxeBuilder({ page }).analyze()).violations;

const CALLS = {
  'reference/one.txt': 'we sold ten kites',
  'reference/two.txt': 'the café is shut',
  'acme/one.txt': 'we sold ten bikes',
  'acme/two.txt': 'the café is shut',
};

test.beforeEach(async ({ page }) => {
  await page.goto('./');
  await expect(page.getByRole('textbox', { name: 'Reference' })).toBeVisible();
});

test('a zip of mixed formats is scored at once, and its files are accounted for', async ({ page }) => {
  const zip = createZip({
    'shop.ref.docx': createDocx(createParagraphs('Ana (00:00): Good morning.', 'Ben (00:02): We sold 20 kites.')),
    'shop_aws.json': SAMPLES.aws!.content,
    'Shop_zoom.vtt': SAMPLES.vtt!.content.replace('kites', 'bikes'),
    'shop_elan.eaf': SAMPLES.elan!.content,
    'about.xlsx': await writeWorkbook([
      ['id', 'category'],
      ['shop', 'retail'],
    ]).toBuffer(),
    '__MACOSX/._shop_aws.json': '\0',
  });
  await page
    .locator('main input[type=file]:not([webkitdirectory])')
    .setInputFiles({ name: 'shops.zip', mimeType: 'application/zip', buffer: Buffer.from(zip) });
  await expect(getMetricCard(page)).toContainText([/0\.0%/, /0\.0%/, /16\.7%/]);

  await openView(page, 'Transcripts');
  await expect(page.getByText('1 recording and 3 engines: all paired.')).toBeVisible();
  await expect(page.getByText('5 files read, 1 set aside.')).toBeVisible();
  expect(await findViolations(page)).toEqual([]);
  await page.getByRole('button', { name: 'shop', exact: true }).click();
  await expect(page.getByRole('dialog')).toContainText('retail');
});

test('a directory can be dropped anywhere, and another engine dropped on top', async ({ page }) => {
  await dropPaths(page, [writeDirectory(CALLS)]);
  await expect(getMetricCard(page)).toContainText(['12.5%']);
  await dropPaths(page, [writeDirectory({ 'one.txt': 'we sold ten kites', 'two.txt': 'the café is shut' }, 'zenith')]);
  await expect(getMetricCard(page)).toHaveCount(2);
  await page.getByRole('region', { name: 'Notices' }).getByRole('button', { name: 'Undo' }).click();
  await expect(getMetricCard(page)).toHaveCount(1);
});

test('a file dropped on a paste box fills that box', async ({ page }) => {
  await pasteTranscripts(page, 'Good morning. We sold 20 kites.', 'nothing');
  const textBox = page.getByRole('textbox', { name: 'Hypothesis' });
  const { x, y } = (await textBox.boundingBox())!;
  await dropPaths(page, [join(writeDirectory({ 'a.json': SAMPLES.deepgram!.content }), 'a.json')], {
    x: x + 50,
    y: y + 50,
  });
  await expect(textBox).toHaveValue('Good morning.\nWe sold 20 kites.');
  await expect(getMetricCard(page)).toContainText('0.0%');
});

test('a bad file stops no other, and is fixed in place', async ({ page }) => {
  await pickDirectory(page, writeDirectory({ ...CALLS, 'acme/two.txt': Buffer.from('the café is shut', 'latin1') }));
  await expect(getMetricCard(page)).toContainText('25.0%');
  await page.getByRole('button', { name: 'Check the files' }).click();
  await expect(page.getByRole('alert')).toContainText('acme/two.txt was not read. Not UTF-8 text.');
  await page.getByRole('button', { name: 'Choose the encoding' }).click();
  await page.getByRole('combobox', { name: 'Encoding' }).selectOption('windows-1252');
  await expect(page.getByRole('group', { name: 'Text as read' })).toHaveText('the café is shut');
  await expect(page.getByRole('button', { name: 'Read it this way' })).toBeEnabled();
  expect(await findViolations(page)).toEqual([]);
  await page.getByRole('button', { name: 'Read it this way' }).click();
  await openView(page, 'Overview');
  await expect(getMetricCard(page)).toContainText('12.5%');
});

test('a bad file loses nothing that was pasted', async ({ page }) => {
  await pasteTranscripts(page, 'we sold ten kites', 'we sold ten bikes');
  await dropPaths(page, [join(writeDirectory({ 'job.json': '{"status":"queued","text":null}' }), 'job.json')]);
  await expect(page.getByRole('alert')).toContainText('job.json was not read. This job has no transcript');
  await expect(page.getByRole('textbox', { name: 'Hypothesis' })).toHaveValue('we sold ten bikes');
  await expect(getMetricCard(page)).toContainText('25.0%');
});

test('an edit in the grid survives a reload while its dialog is still open', async ({ page }) => {
  await pickDirectory(page, writeDirectory(CALLS));
  await expect(getMetricCard(page)).toContainText('12.5%');
  await openView(page, 'Transcripts');
  await page.getByRole('button', { name: /^one, acme/ }).click();
  await page.getByRole('button', { name: 'Edit the text' }).click();
  await page.getByRole('textbox', { name: 'Text of the transcript' }).fill('we sold ten kites');
  const editedCell = page.getByRole('button', { name: 'one, acme: we sold ten kites' });
  await expect(editedCell).toBeAttached();
  await expect(page.getByText('Saved in this browser')).toBeAttached();
  await page.reload();
  await expect(editedCell).toBeVisible();

  // With timers disabled, the editor's debounce never fires.
  await editedCell.click();
  await page.getByRole('button', { name: 'Edit the text' }).click();
  await page.evaluate(() => Object.assign(window, { setTimeout: () => 0 }));
  await page.getByRole('textbox', { name: 'Text of the transcript' }).fill('we sold nine kites');
  await page.reload();
  await expect(page.getByRole('button', { name: 'one, acme: we sold nine kites' })).toBeVisible();
});

test('after a reload, only the same table can be read again, and a renamed engine keeps its name', async ({ page }) => {
  const table = 'id,reference,whisper,notes\na,one two,one too,first\nb,three four,three for,second\n';
  const chooseTable = (content: string) =>
    page
      .getByRole('dialog')
      .locator('input[type=file]')
      .setInputFiles({ name: 't.csv', mimeType: 'text/csv', buffer: Buffer.from(content) });
  await page.goto('./');
  await pickDirectory(page, writeDirectory({ 't.csv': table }));
  await expect(getMetricCard(page).first()).toBeVisible();
  await openView(page, 'Transcripts');
  await page.getByRole('button', { name: 'whisper', exact: true }).click();
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('acme');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'acme', exact: true })).toBeVisible();
  await page.reload();

  await page.getByRole('button', { name: 'study/t.csv' }).click();
  await chooseTable(table.replace('one two', 'six ten'));
  await expect(page.getByRole('dialog')).toContainText('is not the file that was read');
  await expect(page.getByRole('button', { name: 'Read it this way' })).toBeDisabled();
  await chooseTable(table);
  await page.getByRole('combobox', { name: 'Column notes' }).selectOption('engine');
  await page.getByRole('button', { name: 'Read it this way' }).click();
  await expect(page.getByRole('button', { name: 'a, notes: first' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'a, acme: one too' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'whisper', exact: true })).toHaveCount(0);
});

test('keywords typed just before a reload are kept', async ({ page }) => {
  await page.goto('./');
  await pickDirectory(
    page,
    writeDirectory({ 't.csv': 'id,reference,whisper\na,we flew to Lisbon,we flew to listen\n' }),
  );
  await expect(getMetricCard(page).first()).toBeVisible();
  await openView(page, 'Keywords');
  await page.getByRole('textbox', { name: 'Terms' }).fill('Lisbon');
  await page.reload();
  await openView(page, 'Keywords');
  await expect(page.getByRole('textbox', { name: 'Terms' })).toHaveValue('Lisbon');
});

test('one choice of a text field reads every JSON file of an unknown layout', async ({ page }) => {
  const createOutput = (...texts: string[]) =>
    JSON.stringify({
      engine: 'kestrel',
      output: { turns: texts.map((said) => ({ said })), summary: { note: 'A call' } },
    });
  const files = {
    'reference/one.txt': CALLS['reference/one.txt'],
    'reference/two.txt': CALLS['reference/two.txt'],
    'acme/one.json': createOutput('we sold', 'ten bikes'),
    'acme/two.json': createOutput('the café is shut'),
  };
  await pickDirectory(page, writeDirectory(files));
  await expect(page.getByText('and 1 other file are JSON')).toBeVisible();
  await page.getByRole('button', { name: 'Choose the text field' }).click();
  await page.getByRole('radio', { name: 'output.turns[].said' }).check();
  await expect(page.getByRole('heading', { name: 'Read as JSON, chosen field' })).toBeVisible();
  expect(await findViolations(page)).toEqual([]);
  await page.getByRole('button', { name: 'Read it this way' }).click();
  await openView(page, 'Overview');
  await expect(getMetricCard(page)).toContainText('12.5%');
});

test('pasted turns are scored without their times and names, and Undo restores them', async ({ page, context }) => {
  const pastedText = 'Ana  0:00\nwe sold\n\nBen  0:03\nten bikes';
  const hypothesisBox = page.getByRole('textbox', { name: 'Hypothesis', exact: true });
  await context.grantPermissions(['clipboard-write']);
  await page.getByRole('textbox', { name: 'Reference', exact: true }).fill('we sold ten kites');
  await page.evaluate((text) => navigator.clipboard.writeText(text), pastedText);
  await hypothesisBox.press('ControlOrMeta+v');
  await expect(hypothesisBox).toHaveValue('we sold\nten bikes');
  await expect(getMetricCard(page)).toContainText('25.0%');
  await page.getByRole('button', { name: /^Undo/ }).first().click();
  await expect(hypothesisBox).toHaveValue(pastedText);
});

test('the grid renders only the columns near the viewport, each under its engine', async ({ page }) => {
  const engines = Array.from({ length: 60 }, (_, index) => `engine${index}`);
  const rows = ['a', 'b'].map((id) => [id, 'one two three', ...engines.map((name) => `one two ${name}`)]);
  const csv = [['id', 'reference', ...engines], ...rows].map((row) => row.join()).join('\n');
  await page.goto('/');
  await page
    .locator('input[type=file]:not([webkitdirectory])')
    .first()
    .setInputFiles({ name: 'wide.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) });
  await expect(page.getByRole('heading', { name: 'Scores' })).toBeVisible();
  await openView(page, 'Transcripts');
  const cell = page.getByRole('button', { name: /^a, engine59:/ });
  await expect(page.getByRole('button', { name: /^a, engine0:/ })).toBeVisible();
  await expect(cell).toHaveCount(0);
  const header = page.getByRole('columnheader', { name: 'engine59' });
  await header.scrollIntoViewIfNeeded();
  await expect(cell).toBeInViewport();
  expect((await cell.boundingBox())!.x).toBeCloseTo((await header.boundingBox())!.x, -1);
});
