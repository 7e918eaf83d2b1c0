import type { TranscriptSegment } from '../builder';
import { toTranscriptContent, type TranscriptFormat } from '../format';
import { createUnfinishedJobError, getJsonArray, getJsonText, getJsonValue } from '../json';
import { joinWords, parseTimedText } from './passages';
import { createStreamFormat, selectFinalResults } from './streams';

const parseWords = (result: unknown): TranscriptSegment[] =>
  getJsonArray(result, 'words').map((word) => parseTimedText(word, 1000));

export const assemblyAi: TranscriptFormat = {
  name: 'AssemblyAI',
  recognizes: ({ json }) =>
    getJsonValue(json, 'status') !== undefined &&
    getJsonValue(json, 'words', 0, 'type') === undefined &&
    (getJsonValue(json, 'audio_url') ??
      getJsonValue(json, 'acoustic_model') ??
      getJsonValue(json, 'words', 0, 'text')) !== undefined &&
    // The status of a Soniox job has an `audio_url` too, and no text.
    (getJsonText(json, 'status') !== 'completed' ||
      ['text', 'words'].some((key) => Object.hasOwn(json as object, key))),
  read({ json }) {
    const status = getJsonText(json, 'status') ?? 'unknown';
    if (status !== 'completed') throw createUnfinishedJobError(status);
    return toTranscriptContent(joinWords(getJsonText(json, 'text'), parseWords(json)));
  },
};

/** A `Turn` of version 3, or a transcript message of version 2. */
const isResult = (message: unknown): boolean =>
  getJsonValue(message, 'end_of_turn') !== undefined ||
  /^(?:Partial|Final)Transcript$/.test(getJsonText(message, 'message_type') ?? '');

export const assemblyAiStream = createStreamFormat({
  name: 'AssemblyAI (streaming)',
  isSignature: isResult,
  parseFinalResults(messages) {
    const finalResults = selectFinalResults(
      messages.filter(isResult),
      (result) =>
        getJsonValue(result, 'end_of_turn') === true || getJsonText(result, 'message_type') === 'FinalTranscript',
    );
    // With `format_turns`, each turn ends twice: unformatted, then formatted.
    const turns = new Map(finalResults.map((result) => [getJsonValue(result, 'turn_order') ?? result, result]));
    return Array.from(turns.values(), (result) => ({
      text: getJsonText(result, 'transcript') ?? getJsonText(result, 'text') ?? '',
      speaker: getJsonText(result, 'speaker_label'),
      words: parseWords(result),
    }));
  },
});
