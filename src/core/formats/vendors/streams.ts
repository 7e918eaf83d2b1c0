import { InputError } from '../../utils/input-error';
import { readJsonMessages } from '../decoded-file';
import { toTranscriptContent, type TranscriptFormat } from '../format';
import { getJsonText, getJsonValue } from '../json';
import { joinPassages, type RecognizedPassage } from './passages';

export interface StreamProtocol {
  name: string;
  /** Whether `message` is one that only this service sends. */
  isSignature(message: unknown): boolean;
  parseFinalResults(messages: unknown[]): RecognizedPassage[];
}

const RECORDING_KEYS = ['audio_filepath', 'audio_path', 'file', 'filename', 'path', 'utt_id', 'reference'];

/** Whether `messages` are the results of several recordings, which a script has tagged with their names. */
function isManifest(messages: unknown[]): boolean {
  const isStreamEvent = messages.some(
    (message) => getJsonValue(message, 'type') ?? getFinalFlag(message) !== undefined,
  );
  return (isStreamEvent ? RECORDING_KEYS : [...RECORDING_KEYS, 'id']).some(
    (key) => new Set(messages.flatMap((message) => getJsonText(message, key) ?? [])).size > 1,
  );
}

/** Returns the format of a service's saved messages: one object, an array, JSON Lines, server-sent events or a log. */
export function createStreamFormat(protocol: StreamProtocol): TranscriptFormat {
  return {
    name: protocol.name,
    recognizes: ({ firstMessages }) =>
      firstMessages.some((message) => protocol.isSignature(message)) && !isManifest(firstMessages),
    read: (source) => toTranscriptContent(joinPassages(protocol.parseFinalResults(readJsonMessages(source)))),
  };
}

/** Returns those of `results` that are final. Throws if there are results and none of them is final. */
export function selectFinalResults(results: unknown[], isFinal: (result: unknown) => boolean): unknown[] {
  const finalResults = results.filter(isFinal);
  if (finalResults.length === 0 && results.length > 0)
    throw new InputError('This log has interim results only. The stream may have been cut short.');
  return finalResults;
}

const FINAL_FLAGS = ['is_final', 'isFinal', 'final'];
const PARTIAL_FLAGS = ['is_partial', 'isPartial', 'partial'];

function getFinalFlag(message: unknown): boolean | undefined {
  const findFlag = (keys: string[]): boolean | undefined =>
    keys.map((key) => getJsonValue(message, key)).find((flag) => typeof flag === 'boolean');
  const isPartial = findFlag(PARTIAL_FLAGS);
  return isPartial === undefined ? findFlag(FINAL_FLAGS) : !isPartial;
}

const getMessageText = (message: unknown): string | undefined =>
  getJsonText(message, 'text') ?? getJsonText(message, 'transcript');

const isFlaggedResult = (message: unknown): boolean =>
  getFinalFlag(message) !== undefined && getMessageText(message) !== undefined;

/** What a user's script logs from any service: a text and whether it is final. */
export const streamingLog = createStreamFormat({
  name: 'Streaming log',
  isSignature: isFlaggedResult,
  parseFinalResults: (messages) =>
    selectFinalResults(messages.filter(isFlaggedResult), (message) => getFinalFlag(message)!).map((message) => ({
      text: getMessageText(message)!,
      speaker: getJsonText(message, 'speaker'),
    })),
});
