import { toTranscriptContent, type TranscriptFormat } from '../format';
import { getJsonArray, getJsonText, getJsonValue, hasJsonArray } from '../json';
import { joinPassages, joinWords, parseTimedText, type RecognizedPassage } from './passages';
import { createStreamFormat, selectFinalResults } from './streams';

function parseTranscript(transcript: unknown): RecognizedPassage {
  return {
    ...parseTimedText(transcript),
    words: getJsonArray(transcript, 'words').map((word) => parseTimedText(word)),
  };
}

const isTranscript = (value: unknown): boolean =>
  getJsonText(value, 'text') !== undefined &&
  hasJsonArray(value, 'words') &&
  getJsonValue(value, 'language_code') !== undefined &&
  getJsonValue(value, 'status') === undefined &&
  getJsonValue(value, 'message_type') === undefined;

export const elevenLabs: TranscriptFormat = {
  name: 'ElevenLabs',
  recognizes: ({ json }) => isTranscript(json) || isTranscript(getJsonValue(json, 'transcripts', 0)),
  read({ json }) {
    if (isTranscript(json))
      return toTranscriptContent(joinWords(getJsonText(json, 'text'), parseTranscript(json).words!));
    const channels = getJsonArray(json, 'transcripts').map(parseTranscript);
    return toTranscriptContent(
      joinPassages(channels.map((passage, index) => ({ ...passage, channel: passage.channel ?? String(index) }))),
    );
  },
};

const getMessageType = (message: unknown): string => getJsonText(message, 'message_type') ?? '';
const isResult = (message: unknown): boolean => /^(?:partial|committed)_transcript/.test(getMessageType(message));

export const elevenLabsStream = createStreamFormat({
  name: 'ElevenLabs (streaming)',
  isSignature: isResult,
  parseFinalResults(messages) {
    // With `include_timestamps`, each result is sent twice.
    const finalType = messages.map(getMessageType).find((type) => type.endsWith('_with_timestamps'));
    return selectFinalResults(
      messages.filter(isResult),
      (result) => getMessageType(result) === (finalType ?? 'committed_transcript'),
    ).map(parseTranscript);
  },
});
