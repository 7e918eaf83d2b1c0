import { AudioSampleSink, BlobSource, FLAC, Input, MATROSKA, MP3, MP4, OGG, QTFF, ADTS, WAVE, WEBM } from 'mediabunny';
import type { TimeRange } from '../../core/model/study';

const FORMATS = [WAVE, MP3, FLAC, OGG, MP4, QTFF, WEBM, MATROSKA, ADTS];

/** An input retains its packet index, which MP3 and FLAC files need for seeking. */
const inputsByFile = new WeakMap<File, Input>();

/**
 * Returns the peak amplitude over all channels in each of `binCount` equal parts of `range`. Only `range` is decoded,
 * so memory use does not depend on the file's length.
 */
export async function computeAudioPeaks(
  file: File,
  { startTime, endTime }: TimeRange,
  binCount: number,
  signal: AbortSignal,
): Promise<Float32Array> {
  const input = inputsByFile.get(file) ?? new Input({ source: new BlobSource(file), formats: FORMATS });
  inputsByFile.set(file, input);
  const track = await input.getPrimaryAudioTrack();
  if (!track) throw new Error(`${file.name} has no audio track.`);
  const peaks = new Float32Array(binCount);
  const binsPerSecond = binCount / (endTime - startTime);
  for await (const sample of new AudioSampleSink(track).samples(startTime, endTime)) {
    const { numberOfFrames, numberOfChannels, sampleRate, timestamp } = sample;
    const values = new Float32Array(numberOfFrames * numberOfChannels);
    sample.copyTo(values, { planeIndex: 0, format: 'f32' });
    sample.close();
    signal.throwIfAborted();
    const firstBin = (timestamp - startTime) * binsPerSecond;
    const binsPerValue = binsPerSecond / sampleRate / numberOfChannels;
    for (let index = 0; index < values.length; index++) {
      const bin = Math.floor(firstBin + index * binsPerValue);
      if (bin >= 0 && bin < binCount) peaks[bin] = Math.max(peaks[bin]!, Math.abs(values[index]!));
    }
  }
  return peaks;
}
