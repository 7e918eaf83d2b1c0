import { toTranscriptContent, type TranscriptFormat } from '../format';
import { splitAtTimings, convertCuesToTranscript } from './cues';

const TIMING = /^(\d+:\d\d:\d\d\.\d+),(\d+:\d\d:\d\d\.\d+)$/;

export const sbv: TranscriptFormat = {
  name: 'SubViewer',
  recognizes: ({ firstLines }) => TIMING.test(firstLines[0] ?? ''),
  read: async ({ text }, options) =>
    toTranscriptContent(await convertCuesToTranscript(splitAtTimings(text, TIMING), options)),
};
