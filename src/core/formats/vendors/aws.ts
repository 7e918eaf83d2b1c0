import type { TranscriptSegment } from '../builder';
import { toTranscriptContent, type TranscriptFormat } from '../format';
import {
  createUnfinishedJobError,
  getJsonArray,
  getJsonSeconds,
  getJsonText,
  getJsonValue,
  hasJsonArray,
} from '../json';
import { joinPassages, joinWords, type RecognizedPassage } from './passages';
import { createStreamFormat, selectFinalResults } from './streams';

function checkJobStatus(status: string = 'COMPLETED'): void {
  if (status !== 'COMPLETED') throw createUnfinishedJobError(status);
}

function parseItems(results: unknown): TranscriptSegment[] {
  // Older files name speakers only in a list of their own, by start time.
  const speakers = new Map(
    getJsonArray(results, 'speaker_labels', 'segments')
      .flatMap((segment) => getJsonArray(segment, 'items'))
      .map((item) => [getJsonSeconds(item, 'start_time'), getJsonText(item, 'speaker_label')]),
  );
  const channels = getJsonArray(results, 'channel_labels', 'channels');
  return (channels.length > 0 ? channels : [results]).flatMap((list) => {
    let channel = getJsonText(list, 'channel_label');
    return getJsonArray(list, 'items').map((item): TranscriptSegment => {
      const text = getJsonText(item, 'alternatives', 0, 'content') ?? '';
      channel = getJsonText(item, 'channel_label') ?? channel;
      if (getJsonText(item, 'type') === 'punctuation') return { text, channel, joiner: '' };
      const startTime = getJsonSeconds(item, 'start_time');
      const speaker = getJsonText(item, 'speaker_label') ?? speakers.get(startTime);
      return { text, channel, startTime, endTime: getJsonSeconds(item, 'end_time'), speaker };
    });
  });
}

export const aws: TranscriptFormat = {
  name: 'AWS Transcribe',
  recognizes: ({ json }) => hasJsonArray(json, 'results', 'transcripts'),
  read({ json }) {
    checkJobStatus(getJsonText(json, 'status'));
    const texts = getJsonArray(json, 'results', 'transcripts').map((part) => getJsonText(part, 'transcript') ?? '');
    return toTranscriptContent(joinWords(texts.join('\n'), parseItems(getJsonValue(json, 'results'))));
  },
};

function parseTurn(turn: unknown): RecognizedPassage {
  return {
    text: getJsonText(turn, 'Content') ?? '',
    startTime: getJsonSeconds(turn, 'BeginOffsetMillis', 1000) ?? getJsonSeconds(turn, 'BeginAudioTime'),
    endTime: getJsonSeconds(turn, 'EndOffsetMillis', 1000) ?? getJsonSeconds(turn, 'EndAudioTime'),
    speaker:
      getJsonText(turn, 'ParticipantRole') ??
      getJsonText(turn, 'ParticipantId') ??
      getJsonText(turn, 'ParticipantDetails', 'ParticipantRole'),
  };
}

export const awsCallAnalytics: TranscriptFormat = {
  name: 'AWS Call Analytics',
  recognizes: ({ json }) =>
    hasJsonArray(json, 'Transcript') &&
    (getJsonText(json, 'Transcript', 0, 'Content') ?? getJsonText(json, 'JobStatus')) !== undefined,
  read({ json }) {
    checkJobStatus(getJsonText(json, 'JobStatus'));
    return toTranscriptContent(joinPassages(getJsonArray(json, 'Transcript').map(parseTurn)));
  },
};

export const awsHealthScribe: TranscriptFormat = {
  name: 'AWS HealthScribe',
  recognizes: ({ json }) => hasJsonArray(json, 'Conversation', 'TranscriptSegments'),
  read: ({ json }) =>
    toTranscriptContent(joinPassages(getJsonArray(json, 'Conversation', 'TranscriptSegments').map(parseTurn))),
};

/** A synchronous response has one result, in the shape of a streaming result's alternative. */
function getStreamResults(message: unknown): unknown[] {
  const event = getJsonValue(message, 'TranscriptEvent') ?? message;
  const results = getJsonValue(event, 'Transcript', 'Results') ?? getJsonValue(event, 'Results') ?? event;
  return [results].flat().filter((result) => getJsonText(getAlternative(result), 'Transcript') !== undefined);
}

const getAlternative = (result: unknown): unknown => getJsonValue(result, 'Alternatives', 0) ?? result;

export const awsStream = createStreamFormat({
  name: 'AWS Transcribe (streaming)',
  isSignature: (message) =>
    getStreamResults(message).some((result) => hasJsonArray(result, 'Alternatives') || hasJsonArray(result, 'Items')),
  parseFinalResults: (messages) =>
    selectFinalResults(messages.flatMap(getStreamResults), (result) => !getJsonValue(result, 'IsPartial')).map(
      (result) => ({
        text: getJsonText(getAlternative(result), 'Transcript')!,
        startTime: getJsonSeconds(result, 'StartTime'),
        endTime: getJsonSeconds(result, 'EndTime'),
        channel: getJsonText(result, 'ChannelId'),
        words: getJsonArray(getAlternative(result), 'Items').map((item) => ({
          text: getJsonText(item, 'Content') ?? '',
          startTime: getJsonSeconds(item, 'StartTime'),
          endTime: getJsonSeconds(item, 'EndTime'),
          speaker: getJsonText(item, 'Speaker'),
        })),
      }),
    ),
});
