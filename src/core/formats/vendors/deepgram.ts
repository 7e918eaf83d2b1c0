import { toTranscriptContent, type TranscriptFormat } from '../format';
import { getJsonArray, getJsonSeconds, getJsonText, getJsonValue, hasJsonArray } from '../json';
import { joinPassages, parseTimedText, type RecognizedPassage } from './passages';
import { createStreamFormat, selectFinalResults } from './streams';

function parseAlternative(alternative: unknown, channel?: string): RecognizedPassage {
  const words = getJsonArray(alternative, 'words').map((word) => parseTimedText(word));
  return { text: getJsonText(alternative, 'transcript') || words.map(({ text }) => text).join(' '), words, channel };
}

export const deepgram: TranscriptFormat = {
  name: 'Deepgram',
  recognizes: ({ json }) => hasJsonArray(json, 'results', 'channels'),
  read: ({ json }) =>
    toTranscriptContent(
      joinPassages(
        getJsonArray(json, 'results', 'channels').map((channel, index) =>
          parseAlternative(getJsonValue(channel, 'alternatives', 0), String(index)),
        ),
      ),
    ),
};

/** `TurnInfo` is the result of the Flux models. */
const isResult = (message: unknown): boolean =>
  hasJsonArray(message, 'channel', 'alternatives') || getJsonText(message, 'type') === 'TurnInfo';

export const deepgramStream = createStreamFormat({
  name: 'Deepgram (streaming)',
  isSignature: isResult,
  parseFinalResults: (messages) =>
    selectFinalResults(
      messages.filter(isResult),
      (result) => getJsonValue(result, 'is_final') === true || getJsonText(result, 'event') === 'EndOfTurn',
    ).map((result) => ({
      ...parseAlternative(
        getJsonValue(result, 'channel', 'alternatives', 0) ?? result,
        getJsonText(result, 'channel_index', 0),
      ),
      startTime: getJsonSeconds(result, 'start') ?? getJsonSeconds(result, 'audio_window_start'),
    })),
});
