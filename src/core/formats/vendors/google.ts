import { createWarning } from '../../model/diagnostic';
import type { Transcript } from '../../model/study';
import type { TranscriptSegment } from '../builder';
import { toTranscriptContent, type TranscriptFormat } from '../format';
import {
  getJsonValue,
  hasJsonArray,
  isJsonObject,
  getJsonArray,
  getJsonText,
  getJsonSeconds,
  createUnfinishedJobError,
} from '../json';
import { joinPassages, type RecognizedPassage } from './passages';
import { createStreamFormat, selectFinalResults } from './streams';

/** REST writes camelCase, and the Python client snake_case. */
function getField(value: unknown, ...names: string[]): unknown {
  if (value === undefined) return undefined;
  const spellings = names.flatMap((name) => [name, name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)]);
  return spellings.map((name) => getJsonValue(value, name)).find((fieldValue) => fieldValue !== undefined);
}

/** From "1.200s" or `{seconds, nanos}`. */
function parseSeconds(time: unknown): number | undefined {
  return isJsonObject(time)
    ? (getJsonSeconds(time, 'seconds') ?? 0) + (getJsonSeconds(time, 'nanos', 1e9) ?? 0)
    : getJsonSeconds({ time }, 'time');
}

function parseWords(result: unknown): TranscriptSegment[] {
  return getJsonArray(result, 'alternatives', 0, 'words').map((word) => {
    const endTime = parseSeconds(getField(word, 'endTime', 'endOffset'));
    const tag = getJsonText(getField(word, 'speakerTag'));
    return {
      // Japanese words come with their reading: 表記|ヨミ.
      text: (getJsonText(word, 'word') ?? '').split('|')[0]!,
      // Fields that are zero are left out.
      startTime: parseSeconds(getField(word, 'startTime', 'startOffset')) ?? (endTime === undefined ? undefined : 0),
      endTime,
      speaker: getJsonText(getField(word, 'speakerLabel')) || (Number(tag) > 0 ? tag : undefined),
    };
  });
}

function parsePassages(results: unknown[]): RecognizedPassage[] {
  const passages = results.map((result) => {
    const text = getJsonText(result, 'alternatives', 0, 'transcript')?.trim() ?? '';
    const channelTag = Number(getField(result, 'channelTag'));
    return { text, words: parseWords(result), channel: channelTag > 0 ? String(channelTag) : undefined };
  });
  const text = passages.flatMap((passage) => passage.text || []).join('\n');
  const lastWords = passages.at(-1)?.words ?? [];
  const firstWord = passages.find(({ words }) => words.length > 0)?.words[0];
  // With diarization, the last result repeats every word from the start, and only that copy has the speakers.
  const repeatsAllWords =
    lastWords[0]?.speaker && lastWords[0].text === firstWord?.text && lastWords[0].startTime === firstWord.startTime;
  const hasChannels = new Set(passages.flatMap(({ channel }) => channel ?? [])).size > 1;
  const joinWordTexts = (words: TranscriptSegment[]): string => words.map((word) => word.text).join(' ');
  if (repeatsAllWords && !hasChannels) return [{ text: text || joinWordTexts(lastWords), words: lastWords }];
  return passages.map((passage) => ({
    ...passage,
    text: text ? passage.text : joinWordTexts(passage.words),
    channel: hasChannels ? passage.channel : undefined,
  }));
}

const parseResults = (results: unknown[]): Transcript => joinPassages(parsePassages(results));

const getResults = (message: unknown): unknown[] => getJsonArray(getResponseBody(message), 'results');

/** A false `isFinal` is left out, like every default value, but only interim results have a `stability`. IBM's copy of the layout has `final`. */
const isStreamingResult = (result: unknown): boolean =>
  getField(result, 'isFinal', 'final', 'stability') !== undefined && hasJsonArray(result, 'alternatives');

/** A script saves either whole responses or their results. */
const getStreamResults = (message: unknown): unknown[] =>
  hasJsonArray(message, 'alternatives') ? [message] : getResults(message);

export const googleStream = createStreamFormat({
  name: 'Google (streaming)',
  isSignature: (message) => getStreamResults(message).some(isStreamingResult),
  parseFinalResults(messages) {
    const results = selectFinalResults(
      messages.flatMap(getStreamResults),
      (result) => getField(result, 'isFinal', 'final') === true,
    );
    return parsePassages(results);
  },
});

const isResult = (result: unknown): boolean =>
  getJsonValue(result, 'type') === undefined &&
  getJsonText(result, 'alternatives', 0, 'text') === undefined &&
  (hasJsonArray(result, 'alternatives') || getField(result, 'resultEndOffset', 'resultEndTime') !== undefined);

const getResponseBody = (json: unknown): unknown =>
  Array.isArray(json) ? { results: json } : (getJsonValue(json, 'response') ?? json);

/** A v2 batch response has one entry per audio file, keyed by its URI. */
function getBatchEntries(json: unknown): [string, unknown][] {
  const files = getJsonValue(getResponseBody(json), 'results');
  return isJsonObject(files) ? Object.entries(files).filter(([uri]) => uri.startsWith('gs://')) : [];
}

function getFileResults(file: unknown): unknown[] {
  const transcript = getJsonValue(getField(file, 'inlineResult'), 'transcript') ?? getJsonValue(file, 'transcript');
  if (getJsonValue(file, 'error', 'code')) throw createUnfinishedJobError('failed');
  if (!transcript) throw createUnfinishedJobError('written to Cloud Storage');
  return getJsonArray(transcript, 'results');
}

function isResponse(json: unknown): boolean {
  return (
    getResults(json).some(isResult) ||
    getBatchEntries(json).length > 0 ||
    // Silence has no results at all.
    getField(getResponseBody(json), 'totalBilledTime') !== undefined ||
    getField(getJsonValue(json, 'metadata'), 'totalBilledDuration') !== undefined ||
    (getJsonText(json, 'response', '@type') ?? getJsonText(json, 'metadata', '@type') ?? '').includes(
      'google.cloud.speech',
    )
  );
}

export const google: TranscriptFormat = {
  name: 'Google',
  recognizes: (source) => isResponse(source.json) && !googleStream.recognizes(source),
  read({ json }) {
    if (getJsonValue(json, 'error')) throw createUnfinishedJobError('failed');
    if (getJsonText(json, 'metadata', '@type') && !getJsonValue(json, 'response'))
      throw createUnfinishedJobError('running');
    const files = getBatchEntries(json);
    if (files.length === 0) return toTranscriptContent(parseResults(getResults(json)));
    if (files.length === 1) return toTranscriptContent(parseResults(getFileResults(files[0]![1])));
    const namedFiles = files.map(([uri, file]) => ({ id: uri.split('/').at(-1)!, file }));
    const failedFiles = namedFiles.filter(({ file }) => getJsonValue(file, 'error', 'code'));
    return {
      kind: 'utterances',
      utterances: namedFiles
        .filter((entry) => !failedFiles.includes(entry))
        .map(({ id, file }) => ({ id, transcript: parseResults(getFileResults(file)) })),
      notes: failedFiles.map(({ id }) => createWarning('failed-job', `The job failed for ${id}.`)),
    };
  },
};
