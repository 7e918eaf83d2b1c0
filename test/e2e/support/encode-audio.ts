import type { Browser } from '@playwright/test';

const ENCODER_SCRIPT_PATHS = [
  'node_modules/mediabunny/dist/bundles/mediabunny.cjs',
  'node_modules/@mediabunny/mp3-encoder/dist/bundles/mediabunny-mp3-encoder.js',
  'node_modules/@mediabunny/flac-encoder/dist/bundles/mediabunny-flac-encoder.js',
];

interface ToneFile {
  /** The name of a Mediabunny output format, without the suffix `OutputFormat`. */
  container: string;
  codec: string;
  seconds: number;
  toneStartTime: number;
  toneEndTime: number;
}

/** Runs in the page, after the encoder scripts. */
async function encodeInPage({ container, codec, seconds, toneStartTime, toneEndTime }: ToneFile) {
  const [Mediabunny, mp3Encoder, flacEncoder] = ['Mediabunny', 'MediabunnyMp3Encoder', 'MediabunnyFlacEncoder'].map(
    (name: string) => Reflect.get(window, name),
  );
  mp3Encoder.registerMp3Encoder();
  flacEncoder.registerFlacEncoder();
  const sampleRate = 48_000;
  const audioBuffer = new AudioBuffer({ length: seconds * sampleRate, sampleRate });
  const samples = audioBuffer.getChannelData(0);
  for (let index = toneStartTime * sampleRate; index < toneEndTime * sampleRate; index++)
    samples[index] = 0.5 * Math.sin(index / 16);
  const target = new Mediabunny.BufferTarget();
  const output = new Mediabunny.Output({ format: new Mediabunny[`${container}OutputFormat`](), target });
  const source = new Mediabunny.AudioBufferSource({ codec, bitrate: 64_000 });
  output.addAudioTrack(source);
  await output.start();
  await source.add(audioBuffer);
  await output.finalize();
  return new Uint8Array(target.buffer);
}

/** Encodes a file that is silent except for one tone. A browser does it, because Node has no Opus encoder. */
export async function encodeToneFile(browser: Browser, baseUrl: string, file: ToneFile): Promise<Buffer> {
  await using page = await browser.newPage();
  // WebCodecs needs a secure context, and the app's own page would refuse the scripts.
  await page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(baseUrl);
  for (const path of ENCODER_SCRIPT_PATHS) await page.addScriptTag({ path });
  return Buffer.from(await page.evaluate(encodeInPage, file));
}
