import { expect, getMetricCard, openView, pickDirectory, test, writeDirectory } from './support/app';
import { encodeToneFile } from './support/encode-audio';

// The tone is past the first window of the waveform, so both the player and the decoder must seek.
const TONE = { seconds: 30, toneStartTime: 21, toneEndTime: 21.5 };
const WINDOW_START_TIME = 16;
const BINS_PER_SECOND = 80;

for (const [extension, container, codec] of [
  ['mp3', 'Mp3', 'mp3'],
  ['flac', 'Flac', 'flac'],
  ['ogg', 'Ogg', 'opus'],
  ['webm', 'WebM', 'opus'],
  ['m4a', 'Mp4', 'opus'],
]) {
  test(`a word plays and is drawn at its time in ${codec} in a .${extension} file`, async ({
    page,
    browser,
    baseURL,
  }) => {
    const directory = writeDirectory({
      'reference/talk.srt': '1\n00:00:01,000 --> 00:00:02,000\nHello.\n\n2\n00:00:21,000 --> 00:00:21,500\nFriends.\n',
      'one/talk.txt': 'hello trends',
      [`audio/talk.${extension}`]: await encodeToneFile(browser, baseURL!, { ...TONE, container, codec }),
    });
    await page.goto('/');
    await pickDirectory(page, directory);
    await expect(getMetricCard(page).first()).toContainText('50.0%');
    await openView(page, 'Diff');
    await page.getByRole('button', { name: 'Next error' }).click();

    const waveform = page.getByRole('img', { name: 'Waveform from 0:16 to 0:26, with 1 error' });
    const path = (await waveform.locator('path').getAttribute('d'))!;
    const loudTimes = Array.from(
      path.matchAll(/M(\d+) 0\.[0-4]/g),
      ([, bin]) => WINDOW_START_TIME + Number(bin) / BINS_PER_SECOND,
    );
    expect(loudTimes[0]).toBeCloseTo(TONE.toneStartTime, 1);
    expect(loudTimes.at(-1)).toBeCloseTo(TONE.toneEndTime, 1);

    await page.getByRole('button', { name: 'Play the word' }).click();
    const getPlayback = () =>
      page.locator('audio').evaluate(({ paused, played }: HTMLAudioElement) => ({
        paused,
        startTime: played.length > 0 ? played.start(0) : null,
        endTime: played.length > 0 ? played.end(0) : null,
      }));
    await expect.poll(getPlayback).toMatchObject({ paused: true, startTime: expect.closeTo(20.85, 1) });
    const { endTime } = await getPlayback();
    expect(endTime).toBeGreaterThan(TONE.toneEndTime);
    expect(endTime).toBeLessThan(TONE.seconds);
  });
}
