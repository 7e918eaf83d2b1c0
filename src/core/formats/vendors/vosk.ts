import type { TranscriptFormat } from '../format';
import { getJsonArray, getJsonText, getJsonValue, isJsonObject } from '../json';
import { parseTimedText } from './passages';
import { createStreamFormat, selectFinalResults } from './streams';

/** With `SetMaxAlternatives`, each result is a list. */
const getBestResult = (message: unknown): unknown => getJsonValue(message, 'alternatives', 0) ?? message;

const stream = createStreamFormat({
  name: 'Vosk',
  isSignature: (message) =>
    typeof getJsonValue(message, 'partial') === 'string' ||
    getJsonValue(getBestResult(message), 'result', 0, 'word') !== undefined ||
    getJsonText(message, 'alternatives', 0, 'text') !== undefined,
  parseFinalResults: (messages) =>
    selectFinalResults(messages.map(getBestResult), (result) => getJsonText(result, 'text') !== undefined).map(
      (result) => ({
        text: getJsonText(result, 'text')!,
        words: getJsonArray(result, 'result').map((word) => parseTimedText(word)),
      }),
    ),
});

const hasOnlyText = (message: unknown): boolean => isJsonObject(message) && Object.keys(message).join() === 'text';

export const vosk: TranscriptFormat = {
  ...stream,
  // Without word times, a result is `{"text": …}` printed on three lines, which tells it from a row of JSON Lines.
  recognizes: (source) =>
    stream.recognizes(source) ||
    (source.json === undefined &&
      source.firstLines.includes('{') &&
      source.firstMessages.some(hasOnlyText) &&
      source.firstMessages.length > 1),
};
