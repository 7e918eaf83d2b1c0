import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, getMetricCard, openView, pickDirectory, test, writeDirectory } from './support/app';

const FILES = {
  'reference/talk.srt':
    '1\n00:00:01,000 --> 00:00:02,000\nGood morning.\n\n2\n00:00:06,000 --> 00:00:06,400\nFriends.\n',
  'one/talk.txt': 'good morning\ntrends',
  'reference/walk.txt': 'Another recording.',
  'one/walk.txt': 'another recording',
};

/** An 8-bit, 8 kHz WAV file that is silent except for a tone from 6.0 to 6.4 s. */
function createWavFile(name: string, seconds: number) {
  const header = Buffer.from(
    '52494646ffffffff57415645666d74201000000001000100401f0000401f00000100080064617461ffffffff',
    'hex',
  );
  header.writeUInt32LE(36 + seconds * 8000, 4);
  header.writeUInt32LE(seconds * 8000, 40);
  const samples = Uint8Array.from({ length: seconds * 8000 }, (_, index) =>
    index >= 48_000 && index < 51_200 ? 128 + 100 * Math.sin(index / 4) : 128,
  );
  return { name, mimeType: 'audio/wav', buffer: Buffer.concat([header, samples]) };
}

const attachFile = (page: Page, name: string, seconds: number) =>
  page
    .getByRole('region', { name: 'Selected word' })
    .locator('input[type=file]')
    .setInputFiles(createWavFile(name, seconds));

test.beforeEach(async ({ page }) => {
  await page.goto('/');
  await pickDirectory(page, writeDirectory(FILES));
  await expect(getMetricCard(page).first()).toBeVisible();
  await openView(page, 'Diff');
  await expect(page.getByRole('button', { name: 'Next error' })).toBeEnabled();
});

test('the waveform has the error on its sound, and the word loops at the chosen speed', async ({ page }) => {
  await attachFile(page, 'talk.wav', 12);
  const waveform = page.getByRole('img', { name: 'Waveform from 0:00 to 0:10, with 1 error' });
  const path = (await waveform.locator('path').getAttribute('d'))!;
  const loudBins = [...path.matchAll(/M(\d+) 0\.0/g)].map((match) => Number(match[1]));
  expect([loudBins[0], loudBins.at(-1)]).toEqual([480, 511]);
  await waveform.locator('[data-error-step]').click();
  await expect(page.getByRole('region', { name: 'Selected word' })).toContainText('trends');

  const startTimes = await page.locator('audio').evaluateHandle((audio: HTMLAudioElement) => {
    const times: number[] = [];
    audio.addEventListener('play', () => times.push(audio.currentTime));
    return times;
  });
  await page.getByLabel('Speed').focus();
  await page.keyboard.press('>');
  await page.keyboard.press('l');
  await expect.poll(async () => (await startTimes.jsonValue()).length).toBeGreaterThan(1);
  expect((await startTimes.jsonValue())[1]).toBeCloseTo(5.85, 0);
  await expect(page.locator('audio')).toHaveJSProperty('playbackRate', 1.25);
  await page.keyboard.press('l');
  await expect(page.locator('audio')).toHaveJSProperty('paused', true);
  expect((await new AxeBuilder({ page }).include('[aria-label=Playback]').analyze()).violations).toEqual([]);
});

test('absent, misnamed and short audio each get a message', async ({ page }) => {
  await page.keyboard.press('a');
  await expect(page.getByText('“talk” has no audio.')).toBeVisible();
  await attachFile(page, 'walk.wav', 3);
  await expect(page.getByText('walk.wav is named after the recording “walk”')).toBeVisible();
  await page.getByRole('button', { name: 'Use it here too' }).click();
  await expect(page.getByText('The audio ends at 0:03, but the words go on to 0:06.')).toBeVisible();
});

test('suspects are judged by keyboard, and the corrected reference downloads as a TextGrid', async ({ page }) => {
  const hypothesis = 'the hat sat on the rug next question';
  await page.getByRole('button', { name: /Saved/ }).click();
  await page.getByRole('button', { name: 'New study' }).click();
  const files = {
    'reference/call.srt': '1\n00:00:01,000 --> 00:00:05,000\nThe cat sat on the floor. Next question, madam.\n',
    'one/call.txt': hypothesis,
    'two/call.txt': hypothesis,
  };
  await pickDirectory(page, writeDirectory(files, 'suspects'));
  await expect(getMetricCard(page)).toHaveCount(2);
  await openView(page, 'Errors');
  await page.getByRole('radio', { name: 'Suspect reference' }).check();
  const currentLine = page.getByRole('list', { name: 'Suspect places' }).locator('[aria-current]');
  for (const [words, key] of [
    ['cat became hat', 'r'],
    ['floor became rug', 'a'],
    ['madam, deleted', 'a'],
  ]) {
    await expect(currentLine).toContainText(words!);
    await page.keyboard.press(key!);
  }
  await expect(page.getByText('1 place.')).toBeVisible();

  await page.getByRole('radio', { name: 'Corrections and notes' }).check();
  await page.getByRole('button', { name: 'Reference for Praat' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download 1 file' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('call.TextGrid');
  const textGrid = readFileSync(await download.path(), 'utf8');
  expect(textGrid).toContain('text = "The cat sat on the rug. Next question."');
  expect(textGrid).toContain('text = "cat → hat"');
});
