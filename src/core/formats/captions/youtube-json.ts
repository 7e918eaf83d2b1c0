import { toTranscriptContent, type TranscriptFormat } from '../format';
import { getJsonArray, getJsonSeconds, getJsonText, hasJsonArray } from '../json';
import { convertCuesToTranscript, escapeCueText } from './cues';

/** The `json3` captions that yt-dlp downloads. */
export const youTubeJson: TranscriptFormat = {
  name: 'YouTube captions',
  recognizes: ({ json }) => getJsonArray(json, 'events').some((event) => hasJsonArray(event, 'segs')),
  async read({ json }, options) {
    const cues = getJsonArray(json, 'events').map((event) => {
      const startTime = getJsonSeconds(event, 'tStartMs', 1000) ?? 0;
      const texts = getJsonArray(event, 'segs').map((segment) => getJsonText(segment, 'utf8') ?? '');
      return {
        startTime,
        endTime: startTime + (getJsonSeconds(event, 'dDurationMs', 1000) ?? 0),
        lines: escapeCueText(texts.join('')).split('\n'),
      };
    });
    return toTranscriptContent(await convertCuesToTranscript(cues, options));
  },
};
