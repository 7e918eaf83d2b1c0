import { toTranscriptContent, type TranscriptFormat } from '../format';
import { splitAtTimings, CUE_TIMING, convertCuesToTranscript, type CaptionCue } from './cues';

/** Removes each cue number, which was parsed as the last line of the previous cue. Spoken numbers are preserved. */
function removeCueNumbers(cues: CaptionCue[], firstNumber: number | undefined): void {
  let expected = (firstNumber ?? NaN) + 1;
  cues.forEach(({ lines }, index) => {
    const lastIndex = lines.findLastIndex(Boolean);
    if (!/^\d+$/.test(lines[lastIndex] ?? '')) return;
    const followsBlankLine = lines[lastIndex - 1] === '';
    const precedesCue = lastIndex === lines.length - 1 && index < cues.length - 1;
    const isNext = Number(lines[lastIndex]) === expected;
    if (followsBlankLine ? precedesCue || isNext : precedesCue && isNext)
      expected = Number(lines.splice(lastIndex, 1)[0]) + 1;
  });
}

export const srt: TranscriptFormat = {
  name: 'SRT',
  recognizes: ({ firstLines }) =>
    !firstLines[0]?.startsWith('WEBVTT') && firstLines.slice(0, 5).some((line) => CUE_TIMING.test(line)),
  async read({ text, firstLines }, options) {
    const cues = splitAtTimings(text);
    const precedingLine = firstLines[firstLines.findIndex((line) => CUE_TIMING.test(line)) - 1] ?? '';
    removeCueNumbers(cues, /^\d+$/.test(precedingLine) ? Number(precedingLine) : undefined);
    return toTranscriptContent(await convertCuesToTranscript(cues, options));
  },
};
