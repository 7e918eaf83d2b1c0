import { toTranscriptContent, type TranscriptFormat } from '../format';
import { getJsonArray, getJsonText, getJsonValue } from '../json';
import { joinPassages, parseTimedText, type RecognizedPassage } from './passages';
import { createStreamFormat, selectFinalResults } from './streams';

function parseUtterance(utterance: unknown): RecognizedPassage {
  return { ...parseTimedText(utterance), words: getJsonArray(utterance, 'words').map((word) => parseTimedText(word)) };
}

/** The job, its `result`, or the result's `transcription`. */
const findTranscription = (json: unknown): unknown =>
  [getJsonValue(json, 'result', 'transcription'), getJsonValue(json, 'transcription'), json].find(
    (value) => getJsonText(value, 'full_transcript') !== undefined,
  );

export const gladia: TranscriptFormat = {
  name: 'Gladia',
  recognizes: ({ json }) => findTranscription(json) !== undefined,
  read({ json }) {
    const transcription = findTranscription(json);
    const utterances = getJsonArray(transcription, 'utterances').map(parseUtterance);
    return toTranscriptContent(
      joinPassages(utterances.length > 0 ? utterances : [{ text: getJsonText(transcription, 'full_transcript')! }]),
    );
  },
};

const isResult = (message: unknown): boolean =>
  getJsonText(message, 'type') === 'transcript' && getJsonValue(message, 'data', 'utterance') !== undefined;

export const gladiaStream = createStreamFormat({
  name: 'Gladia (streaming)',
  isSignature: isResult,
  parseFinalResults: (messages) =>
    selectFinalResults(messages.filter(isResult), (result) => getJsonValue(result, 'data', 'is_final') === true).map(
      (result) => parseUtterance(getJsonValue(result, 'data', 'utterance')),
    ),
});
