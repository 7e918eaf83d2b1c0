import { sortByStartTime, type TranscriptSegment } from '../builder';
import { toTranscriptContent, type TranscriptFormat } from '../format';
import {
  createUnfinishedJobError,
  getJsonArray,
  getJsonSeconds,
  getJsonText,
  getJsonValue,
  hasJsonArray,
} from '../json';
import { joinPassages, type RecognizedPassage } from './passages';
import { createStreamFormat, selectFinalResults } from './streams';

const TICKS_PER_SECOND = 1e7;

function parseSeconds(value: unknown, name: 'offset' | 'duration'): number | undefined {
  const [, hours, minutes, seconds] =
    /^PT(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?$/.exec(getJsonText(value, name) ?? '') ?? [];
  return (
    getJsonSeconds(value, `${name}InTicks`, TICKS_PER_SECOND) ??
    getJsonSeconds(value, name === 'offset' ? 'Offset' : 'Duration', TICKS_PER_SECOND) ??
    getJsonSeconds(value, `${name}Milliseconds`, 1000) ??
    ((hours ?? minutes ?? seconds)
      ? 3600 * Number(hours ?? 0) + 60 * Number(minutes ?? 0) + Number(seconds ?? 0)
      : undefined)
  );
}

/** Batch and fast transcription write camelCase, and the Speech SDK PascalCase. */
const findText = (value: unknown, ...keys: string[]): string | undefined =>
  keys.map((key) => getJsonText(value, key)).find((text) => text !== undefined);

function parseTimedValue(value: unknown): TranscriptSegment {
  const startTime = parseSeconds(value, 'offset');
  return {
    text: findText(value, 'DisplayText', 'displayText', 'display', 'text', 'word', 'Word') ?? '',
    startTime,
    endTime: startTime === undefined ? undefined : startTime + (parseSeconds(value, 'duration') ?? 0),
  };
}

function parsePhrase(phrase: unknown): RecognizedPassage {
  const bestResult = getJsonValue(phrase, 'nBest', 0) ?? getJsonValue(phrase, 'NBest', 0) ?? phrase;
  const timedPhrase = parseTimedValue(phrase);
  const wordLists = ['displayWords', 'words', 'Words'].map((key) => getJsonArray(bestResult, key));
  return {
    ...timedPhrase,
    text: timedPhrase.text || (findText(bestResult, 'display', 'Display') ?? ''),
    speaker: findText(phrase, 'speaker', 'SpeakerId'),
    channel: findText(phrase, 'channel', 'Channel'),
    words: wordLists.find((words) => words.length > 0)?.map(parseTimedValue),
  };
}

/** Success, or no recognized speech. The Speech SDK writes these statuses as numbers too. */
const COMPLETED_STATUS = /^(?:Success|NoMatch|InitialSilenceTimeout|BabbleTimeout|EndOfDictation|[0-3])$/;

function parsePhrases(phrases: unknown[]): RecognizedPassage[] {
  const statuses = phrases.map((phrase) => findText(phrase, 'recognitionStatus', 'RecognitionStatus') ?? 'Success');
  if (statuses.length > 0 && !statuses.some((status) => COMPLETED_STATUS.test(status)))
    throw createUnfinishedJobError(statuses[0]!);
  return sortByStartTime(phrases.map(parsePhrase));
}

/** Batch, then fast transcription; the combined texts are copies, for files that have nothing else. */
const PHRASE_LISTS = ['recognizedPhrases', 'phrases', 'combinedRecognizedPhrases', 'combinedPhrases'];

export const azure: TranscriptFormat = {
  name: 'Azure (display text)',
  recognizes: ({ json }) => PHRASE_LISTS.some((name) => name !== 'phrases' && hasJsonArray(json, name)),
  read({ json }) {
    const phrases = PHRASE_LISTS.map((name) => getJsonArray(json, name)).find((list) => list.length > 0) ?? [];
    return toTranscriptContent(joinPassages(parsePhrases(phrases)));
  },
};

/** Interim results have no status. */
const isFinalResult = (message: unknown): boolean => getJsonValue(message, 'RecognitionStatus') !== undefined;

export const azureSpeechSdk = createStreamFormat({
  name: 'Azure (display text)',
  isSignature: (message) =>
    isFinalResult(message) || ['Text', 'Offset', 'Duration'].every((key) => getJsonValue(message, key) !== undefined),
  parseFinalResults: (messages) => parsePhrases(selectFinalResults(messages, isFinalResult)),
});
