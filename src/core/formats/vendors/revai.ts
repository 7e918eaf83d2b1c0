import { joinSegments, type TranscriptSegment } from '../builder';
import { readJsonMessages } from '../decoded-file';
import { toTranscriptContent, type TranscriptFormat } from '../format';
import { hasJsonArray, getJsonArray, getJsonText, getJsonSeconds } from '../json';
import { selectFinalResults } from './streams';

function parseMonologue(monologue: unknown): TranscriptSegment[] {
  const speaker = getJsonText(monologue, 'speaker_info', 'display_name') ?? getJsonText(monologue, 'speaker');
  let joiner = '\n';
  let afterWord = false;
  // Rev's editor calls the elements spans.
  return [...getJsonArray(monologue, 'elements'), ...getJsonArray(monologue, 'spans')].flatMap((element) => {
    const text = getJsonText(element, 'value') ?? '';
    const isWord = getJsonText(element, 'type') !== 'punct' && /[\p{L}\p{N}]/u.test(text);
    // Spaces are elements too, but are left out along with the punctuation.
    if (/^\s/.test(text) || (isWord && afterWord)) joiner ||= ' ';
    if (!text.trim()) return [];
    const times = {
      startTime: getJsonSeconds(element, 'ts'),
      endTime: getJsonSeconds(element, 'end_ts') ?? getJsonSeconds(element, 'endTs'),
    };
    const segment = isWord ? { text, joiner, speaker, ...times } : { text, joiner };
    joiner = /\s$/.test(text) ? ' ' : '';
    afterWord = isWord;
    return [segment];
  });
}

export const revAi: TranscriptFormat = {
  name: 'Rev.ai',
  recognizes: ({ json }) => hasJsonArray(json, 'monologues'),
  read: ({ json }) => toTranscriptContent(joinSegments(getJsonArray(json, 'monologues').flatMap(parseMonologue), ' ')),
};

const isStreamResult = (message: unknown): boolean =>
  hasJsonArray(message, 'elements') && /^(?:partial|final)$/.test(getJsonText(message, 'type') ?? '');

export const revAiStream: TranscriptFormat = {
  name: 'Rev.ai (streaming)',
  recognizes: ({ firstMessages }) => firstMessages.some(isStreamResult),
  read(source) {
    const results = readJsonMessages(source).filter(isStreamResult);
    const finalResults = selectFinalResults(results, (result) => getJsonText(result, 'type') === 'final');
    return toTranscriptContent(joinSegments(finalResults.flatMap(parseMonologue), ' '));
  },
};
