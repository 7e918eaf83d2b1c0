import { toTranscriptContent, type TranscriptFormat } from '../format';
import { splitAtTimings, convertCuesToTranscript } from './cues';

const OTHER_BLOCK = /^(?:NOTE|STYLE|REGION)(?:\s|$)/;

/** Starts each segment of a stream, so it recurs where segments were concatenated. */
const HEADER = /^\ufeff?WEBVTT(?:\s|$)/;

/** Returns the `lines` after a cue's timing, without comments, styles and the next cue's id. */
function getSpokenLines(lines: string[], isLast: boolean): string[] {
  const endsInId = !isLast && lines.length > 2 && lines.at(-1) !== '' && lines.at(-2) === '';
  const cueLines = endsInId ? lines.slice(0, -1) : lines;
  const otherBlockIndex = cueLines.findIndex(
    (line, index) => HEADER.test(line) || (cueLines[index - 1] === '' && OTHER_BLOCK.test(line)),
  );
  return otherBlockIndex < 0 ? cueLines : cueLines.slice(0, otherBlockIndex);
}

export const vtt: TranscriptFormat = {
  name: 'WebVTT',
  recognizes: ({ firstLines }) => HEADER.test(firstLines[0] ?? ''),
  async read({ text, firstLines }, options) {
    const cues = splitAtTimings(text);
    // YouTube's cues may open with a blank line, and have no ids; elsewhere that is an empty cue and the next one's id.
    const allowsLeadingBlank = firstLines.includes('Kind: captions');
    cues.forEach((cue, index) => {
      const isEmpty = !allowsLeadingBlank && index < cues.length - 1 && cue.lines.length === 2 && cue.lines[0] === '';
      cue.lines = isEmpty ? [] : getSpokenLines(cue.lines, index === cues.length - 1);
    });
    return toTranscriptContent(await convertCuesToTranscript(cues, options));
  },
};
