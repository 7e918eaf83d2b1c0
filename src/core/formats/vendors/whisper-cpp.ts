import { createWarning } from '../../model/diagnostic';
import { joinSegments } from '../builder';
import type { TranscriptFormat } from '../format';
import { getJsonArray, getJsonSeconds, getJsonText, getJsonValue, hasJsonArray } from '../json';
import { joinSplitWords } from '../split-words';

/** Full output lists tokens, which can be parts of a UTF-8 sequence, so the file as a whole is not valid UTF-8. */
export function hasWhisperCppTokens(bytes: Uint8Array): boolean {
  return (
    bytes[0] === 0x7b &&
    /"transcription":\s*\[\s*\{[^]{0,200}"offsets":[^]*"tokens":/.test(String.fromCharCode(...bytes.subarray(0, 4000)))
  );
}

export const whisperCpp: TranscriptFormat = {
  name: 'whisper.cpp',
  recognizes: ({ json }) =>
    hasJsonArray(json, 'transcription') &&
    getJsonArray(json, 'transcription').every((segment) => getJsonText(segment, 'text') !== undefined),
  read({ json }) {
    const segments = getJsonArray(json, 'transcription').map((segment) => ({
      text: getJsonText(segment, 'text')!,
      startTime: getJsonSeconds(getJsonValue(segment, 'offsets'), 'from', 1000),
      endTime: getJsonSeconds(getJsonValue(segment, 'offsets'), 'to', 1000),
      speaker: getJsonText(segment, 'speaker'),
    }));
    const transcript = joinSegments(joinSplitWords(segments), '\n');
    const notes = transcript.text.includes('\ufffd')
      ? [
          createWarning(
            'broken-characters',
            'Some characters are incomplete in the engine’s output, and count as errors.',
          ),
        ]
      : [];
    return { kind: 'transcript', transcript, notes };
  },
};
