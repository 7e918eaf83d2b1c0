import type { TranscriptSegment } from '../builder';
import { getJsonArray, getJsonSeconds, getJsonText, getJsonValue } from '../json';
import { createStreamFormat, selectFinalResults } from './streams';

/** Marks of an endpoint and of a manual finalization. */
const CONTROL_TOKEN = /^<(?:end|fin)>$/;

/** Tokens are parts of words. In scripts without spaces each one counts as a word, so that times stay precise. */
const CONTINUES_WORD = /^[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

function joinTokensIntoWords(tokens: TranscriptSegment[]): TranscriptSegment[] {
  const words: TranscriptSegment[] = [];
  for (const token of tokens) {
    const word = words.at(-1);
    if (word && word.speaker === token.speaker && !/\s$/.test(word.text.slice(-1)) && CONTINUES_WORD.test(token.text))
      Object.assign(word, { text: word.text + token.text, endTime: token.endTime });
    else words.push({ ...token });
  }
  return words;
}

/** An asynchronous job's transcript has the shape of one real-time message. */
export const soniox = createStreamFormat({
  name: 'Soniox',
  isSignature: (message) => getJsonValue(message, 'tokens', 0, 'start_ms') !== undefined,
  parseFinalResults(messages) {
    const tokens = selectFinalResults(
      messages.flatMap((message) => getJsonArray(message, 'tokens')),
      (token) => getJsonValue(token, 'is_final') !== false,
    )
      .filter((token) => getJsonText(token, 'translation_status') !== 'translation')
      .map((token) => ({
        text: (getJsonText(token, 'text') ?? '').replace(CONTROL_TOKEN, '\n'),
        startTime: getJsonSeconds(token, 'start_ms', 1000),
        endTime: getJsonSeconds(token, 'end_ms', 1000),
        speaker: getJsonText(token, 'speaker'),
      }));
    return [{ text: tokens.map(({ text }) => text).join(''), words: joinTokensIntoWords(tokens) }];
  },
});
