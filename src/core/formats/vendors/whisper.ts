import { toTranscriptContent, type TranscriptFormat } from '../format';
import { getJsonArray, getJsonSeconds, getJsonText, getJsonValue, hasJsonArray } from '../json';
import { joinSplitWords } from '../split-words';
import { joinPassages, joinWords, parseTimedText, type RecognizedPassage } from './passages';

function parseSegment(value: unknown): RecognizedPassage {
  const segment = parseTimedText(value);
  // Transformers writes a pair of times.
  const timestamp = getJsonValue(value, 'timestamp');
  return {
    ...segment,
    startTime: segment.startTime ?? getJsonSeconds(timestamp, '0'),
    endTime: segment.endTime ?? getJsonSeconds(timestamp, '1'),
    words: getJsonArray(value, 'words').map((word) => parseTimedText(word)),
  };
}

function getFullText(json: unknown): string | undefined {
  return [getJsonValue(json, 'text'), getJsonValue(json, 'transcript'), getJsonValue(json, 'transcription')].find(
    (text) => typeof text === 'string',
  );
}

/** OpenAI's Whisper and its API, WhisperX, whisper-timestamped, Transformers, and the services that copy their layout. */
export const whisper: TranscriptFormat = {
  name: 'Whisper',
  recognizes: ({ json }) =>
    getFullText(json) !== undefined ||
    (hasJsonArray(json, 'segments') &&
      getJsonArray(json, 'segments').every((segment) => getJsonText(segment, 'text') !== undefined)),
  read({ json }) {
    const text = getFullText(json);
    const segments = getJsonArray(json, 'segments')
      .map(parseSegment)
      .filter((segment) => segment.text);
    const words = [...getJsonArray(json, 'words'), ...getJsonArray(json, 'chunks')].map(parseSegment);
    // OpenAI's diarized output writes the speakers' names into the full text.
    if (segments.length === 0 || (text && words.length > 0 && !segments[0]!.speaker))
      return toTranscriptContent(joinWords(text ?? '', words));
    // WhisperX, which has no full text, strips the leading space of all segments but the first.
    return toTranscriptContent(joinPassages(text === undefined ? segments : joinSplitWords(segments)));
  },
};
