import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import {
  getMetricCard,
  expect,
  openView,
  pasteTranscripts,
  pickDirectory,
  waitUntilIdle,
  test,
  writeDirectory,
} from './support/app';

const getAlignedText = (page: Page) => page.getByRole('region', { name: 'Aligned text' });
const getSelectedWords = (page: Page) => getAlignedText(page).locator('[data-step][aria-current]');
const getInspector = (page: Page) => page.getByRole('region', { name: 'Selected word' });
const getSelectionTop = async (page: Page) => (await getSelectedWords(page).first().boundingBox())!.y;

/** Every sentence has a unique word and a filler. The hypothesis has a substitution in 1 of 50 sentences. */
function createLongPair(sentenceCount: number) {
  const createUniqueWord = (index: number) => `item${String(index).replace(/\d/g, (digit) => 'abcdefghij'[+digit]!)}`;
  const createLines = (getVerb: (index: number) => string) =>
    Array.from(
      { length: sentenceCount },
      (_, index) => `We, um, ${getVerb(index)} the ${createUniqueWord(index)} to them that year.`,
    );
  return [
    createLines(() => 'sold').join('\n'),
    createLines((index) => (index % 50 === 49 ? 'told' : 'sold')).join('\n'),
  ] as const;
}

async function openDiffForFiles(page: Page, files: Record<string, string>) {
  await page.goto('./');
  await pickDirectory(page, writeDirectory(files));
  await expect(getMetricCard(page).first()).toBeVisible();
  await openView(page, 'Diff');
  await expect(getAlignedText(page)).toBeVisible();
}

async function openLongDiff(page: Page) {
  const [reference, hypothesis] = createLongPair(3000);
  await openDiffForFiles(page, { 'reference/call.txt': reference, 'one/call.txt': hypothesis });
  await expect(page.getByText('60 errors')).toBeVisible();
}

function createSilentWav(seconds: number) {
  const header = Buffer.from(
    '52494646ffffffff57415645666d74201000000001000100401f0000401f00000100080064617461ffffffff',
    'hex',
  );
  header.writeUInt32LE(36 + seconds * 8000, 4);
  header.writeUInt32LE(seconds * 8000, 40);
  return Buffer.concat([header, Buffer.alloc(seconds * 8000, 128)]);
}

test('the marks under the paste boxes add up to the card, also where rows repeat', async ({ page }) => {
  await page.goto('./');
  await pasteTranscripts(
    page,
    'Yes we can go now. '.repeat(50),
    'Well yes we can grow. '.repeat(25) + 'Yes we can go now. '.repeat(25),
  );
  await expect(page.locator('[data-side=reference]')).toHaveCount(50);
  await waitUntilIdle(page);
  const countMarks = (kind: string) => page.locator(`[data-edit=${kind}]`).count();
  await expect(getMetricCard(page)).toContainText(`${await countMarks('substitution')} substituted`);
  await expect(getMetricCard(page)).toContainText(`${await countMarks('deletion')} deleted`);
  await expect(getMetricCard(page)).toContainText(`${await countMarks('insertion')} inserted`);
});

test('a long diff renders only rows near the viewport, and reaches its ends by keyboard and by the strip', async ({
  page,
}) => {
  await openLongDiff(page);
  const styleSheets = await page.locator('style').count();
  await page.keyboard.press('p');
  await expect(page.getByText('60 of 60 errors')).toBeVisible();
  await expect(getSelectedWords(page).last()).toBeInViewport();
  expect(await page.locator('[data-row]').count()).toBeLessThan(60);

  await page.getByRole('slider', { name: 'Place in the recording' }).fill('1234');
  await expect(getAlignedText(page).getByText('itembcde').first()).toBeInViewport();
  await page.keyboard.press('n');
  await expect(page.getByText('25 of 60 errors')).toBeVisible();
  await expect(getSelectedWords(page).last()).toBeInViewport();
  expect(await page.locator('style').count()).toBe(styleSheets);
});

test('the scroll position and the selection survive a rule, a layout and a visit to another view', async ({ page }) => {
  await openLongDiff(page);
  for (let presses = 0; presses < 30; presses++) await page.keyboard.press('n');
  await expect(page.getByText('30 of 60 errors')).toBeVisible();
  await expect(getSelectedWords(page).last()).toBeInViewport();
  const top = await getSelectionTop(page);

  await page.getByRole('checkbox', { name: /fillers/i }).uncheck();
  await expect(page.getByText('in 27,000 words')).toBeVisible();
  await waitUntilIdle(page);
  await expect(page.getByText('30 of 60 errors')).toBeVisible();
  await expect.poll(async () => Math.abs((await getSelectionTop(page)) - top)).toBeLessThan(2);

  await page.getByRole('radio', { name: 'All engines' }).check();
  await waitUntilIdle(page);
  await expect(getSelectedWords(page).last()).toBeInViewport();

  await openView(page, 'Overview');
  await page.goBack();
  await expect(page.getByText('30 of 60 errors')).toBeVisible();
  await expect(getSelectedWords(page)).toHaveText(['sold', 'told']);
  await expect(getSelectedWords(page).last()).toBeInViewport();
});

test('a correction leaves the selection on its word, and the next error follows it', async ({ page }) => {
  await openLongDiff(page);
  for (let presses = 0; presses < 10; presses++) await page.keyboard.press('n');
  await page.keyboard.press('c');
  await page.getByRole('dialog').getByRole('textbox').fill('told');
  await page.keyboard.press('Enter');
  await expect(getSelectedWords(page)).toHaveText(['told', 'told']);
  await expect(getSelectedWords(page).first()).toHaveAttribute('title', /Corrected from “sold”/);
  await expect(getSelectedWords(page).first()).toBeInViewport();
  await page.keyboard.press('n');
  await expect(page.getByText('10 of 59 errors')).toBeVisible();
});

test('right-to-left text reads from the right, and the arrows follow it', async ({ page }) => {
  await page.goto('./');
  await pasteTranscripts(page, 'IBM قالت إن الأرباح ارتفعت', 'IBM قالت إن الأرواح ارتفعت');
  await openView(page, 'Diff');
  const words = getAlignedText(page).locator('[data-side=reference] [data-step]');
  await expect(words).toHaveCount(5);
  expect((await words.first().boundingBox())!.x).toBeGreaterThan((await words.last().boundingBox())!.x);
  await words.nth(2).click();
  await page.keyboard.press('ArrowLeft');
  await expect(getSelectedWords(page)).toHaveText(['الأرباح', 'الأرواح']);
});

test('a key plays the selected word, at the time that an engine gives', async ({ page }) => {
  const captions = '1\n00:00:01,000 --> 00:00:02,000\ngood morning\n\n2\n00:00:06,000 --> 00:00:06,500\nfronds\n';
  await openDiffForFiles(page, { 'reference/talk.txt': 'Good morning. Friends.', 'one/talk.srt': captions });
  await getInspector(page)
    .locator('input[type=file]')
    .setInputFiles({ name: 'talk.wav', mimeType: 'audio/wav', buffer: createSilentWav(20) });
  await page.keyboard.press('n');
  await expect(getInspector(page)).toContainText('0:06.0 from one');
  const eventTimes = await page.locator('audio').evaluateHandle((audio: HTMLAudioElement) => {
    const times: number[] = [];
    for (const type of ['playing', 'pause']) audio.addEventListener(type, () => times.push(audio.currentTime));
    return times;
  });
  await page.keyboard.press('w');
  await expect.poll(() => eventTimes.jsonValue()).toHaveLength(2);
  const [startTime, endTime] = await eventTimes.jsonValue();
  expect(startTime).toBeGreaterThan(5.8);
  expect(endTime).toBeGreaterThan(6.5);
  expect(endTime).toBeLessThan(12);
});

for (const colorScheme of ['light', 'dark'] as const)
  test(`no layout has accessibility violations in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    const files = {
      'reference/a.txt': 'Um, the Cat sat on a mat. It left. '.repeat(4),
      'one/a.txt': 'the cap sat on mat it left again '.repeat(4),
      'two/a.txt': 'the cat sat on a hat it '.repeat(4),
    };
    await openDiffForFiles(page, files);
    await page.getByRole('button', { name: 'Filter' }).click();
    await page.getByRole('button', { name: 'Next error' }).click();
    await expect(getInspector(page)).toContainText('What each engine heard');
    for (const layout of ['Side by side', 'Inline', 'All engines']) {
      await page.getByRole('radio', { name: layout }).check();
      await waitUntilIdle(page);
      expect((await new AxeBuilder({ page }).include('main').analyze()).violations).toEqual([]);
    }
  });

test('on a phone, the inspector does not cover the word that opens it', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('./');
  await page.getByRole('button', { name: 'Try an example' }).click();
  await expect(page.getByRole('main', { name: 'Overview' })).toBeVisible();
  await openView(page, 'Diff');
  await page.locator('[data-side=reference]').getByText('Chlorophyll').first().waitFor();
  const inspector = page.getByRole('region', { name: 'Selected word' });
  const { y: inspectorTop } = await inspector.boundingBox();
  const lowestIndex = await page
    .locator('[data-step]')
    .evaluateAll(
      (words, limit) => words.findLastIndex((word) => word.getBoundingClientRect().bottom < limit - 60),
      inspectorTop,
    );
  await page.locator('[data-step]').nth(lowestIndex).click();
  await expect(inspector.getByRole('heading')).toBeVisible();
  await expect(page.locator('[data-step][aria-current]').last()).toBeInViewport({ ratio: 1 });
});
