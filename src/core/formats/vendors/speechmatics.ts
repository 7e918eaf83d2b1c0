import { joinSegments, type TranscriptSegment } from '../builder';
import { mergeChannels } from '../channels';
import { readJsonMessages } from '../decoded-file';
import { toTranscriptContent, type TranscriptFormat } from '../format';
import { getJsonValue, hasJsonArray, getJsonArray, getJsonText, getJsonSeconds } from '../json';
import { selectFinalResults } from './streams';

const SPOKEN_TYPES = new Set(['word', 'punctuation', 'entity']);

/** The speaker label of a transcript without diarization. */
const UNKNOWN_SPEAKER = 'UU';

function getWordDelimiter(json: unknown): string {
  const language =
    getJsonText(json, 'metadata', 'transcription_config', 'language') ??
    getJsonText(json, 'results', 0, 'alternatives', 0, 'language');
  return (
    getJsonText(json, 'metadata', 'language_pack_info', 'word_delimiter') ??
    (language === 'ja' || language === 'cmn' ? '' : ' ')
  );
}

function parseResults(results: unknown[]): TranscriptSegment[] {
  // Keyed by channel, because the results of several channels alternate.
  const openingMarks = new Map<string | undefined, TranscriptSegment>();
  return results.flatMap((result) => {
    const type = getJsonText(result, 'type') ?? '';
    if (!SPOKEN_TYPES.has(type)) return [];
    const attachesTo = getJsonText(result, 'attaches_to') ?? (type === 'punctuation' ? 'previous' : 'none');
    const channel = getJsonText(result, 'channel');
    const openingMark = openingMarks.get(channel);
    openingMarks.delete(channel);
    const segment = {
      text: (openingMark?.text ?? '') + (getJsonText(result, 'alternatives', 0, 'content') ?? ''),
      joiner: openingMark ? openingMark.joiner : attachesTo === 'previous' || attachesTo === 'both' ? '' : undefined,
      channel,
    };
    if (attachesTo === 'next' || attachesTo === 'both') {
      openingMarks.set(channel, segment);
      return [];
    }
    if (type === 'punctuation') return segment;
    const speaker = getJsonText(result, 'alternatives', 0, 'speaker');
    const times = { startTime: getJsonSeconds(result, 'start_time'), endTime: getJsonSeconds(result, 'end_time') };
    return { ...segment, ...times, speaker: speaker === UNKNOWN_SPEAKER ? undefined : speaker };
  });
}

function hasResults(message: unknown): boolean {
  return (
    getJsonArray(message, 'results').some(
      (result) => getJsonValue(result, 'type') && getJsonValue(result, 'alternatives', 0, 'content'),
    ) ||
    (hasJsonArray(message, 'results') && /^2\.\d+$/.test(getJsonText(message, 'format') ?? ''))
  );
}

/** A batch transcript has the shape of one real-time message. */
export const speechmatics: TranscriptFormat = {
  name: 'Speechmatics',
  recognizes: ({ firstMessages }) => firstMessages.some(hasResults),
  read(source) {
    const messages = selectFinalResults(
      readJsonMessages(source).filter(hasResults),
      (message) => (getJsonText(message, 'message') ?? 'AddTranscript') === 'AddTranscript',
    );
    const segments = parseResults(messages.flatMap((message) => getJsonArray(message, 'results')));
    return toTranscriptContent(joinSegments(mergeChannels(segments), getWordDelimiter(messages[0])));
  },
};

export const speechmaticsLegacy: TranscriptFormat = {
  name: 'Speechmatics (v1)',
  recognizes: ({ json }) =>
    getJsonValue(json, 'words', 0, 'name') !== undefined && getJsonValue(json, 'words', 0, 'time') !== undefined,
  read({ json }) {
    const turns = getJsonArray(json, 'speakers');
    let turnIndex = 0;
    const segments = getJsonArray(json, 'words').map((word): TranscriptSegment => {
      const text = getJsonText(word, 'name') ?? '';
      if (/^[.,?!;:]+$/.test(text)) return { text, joiner: '' };
      const startTime = getJsonSeconds(word, 'time') ?? 0;
      while ((getJsonSeconds(turns[turnIndex + 1], 'time') ?? Infinity) <= startTime) turnIndex++;
      return {
        text,
        startTime,
        endTime: startTime + (getJsonSeconds(word, 'duration') ?? 0),
        speaker: getJsonText(turns[turnIndex], 'name'),
      };
    });
    return toTranscriptContent(joinSegments(segments, ' '));
  },
};
