import type { ScoredText } from '../token';
import { applyTokenEdits, type TokenEdit } from './edit';
import { findTokenIndexAfter } from './gaps';
import { createToken, EMPTY_WORD_CACHES } from './word';

/** The minus of a grade or blood type. Before "and" it is a hanging hyphen, and before the same letter a cut-off. */
const GRADE_SIGN = /[-−–](?![^\s,.?!])(?<=(?:^|\s)(ab|[a-dfo]).)(?!,? \1| (?:and|or) \w+-)/gi;
const CUE_LENGTH = 12;

export function isSignedGrade(key: string): boolean {
  return key.length <= 3 && /^(?:ab|[a-dfo])-$/.test(key);
}

/** Makes the minus of "a B-" or "type O-" part of its word. `cue` is the language's `gradeCue`. */
export function attachGradeSigns(text: ScoredText, cue: RegExp | undefined): ScoredText {
  const source = text.transcript.text;
  const edits: TokenEdit[] = [];
  for (const { index: offset } of source.matchAll(GRADE_SIGN)) {
    const endsSentence = /^[.?!](?!\.)/.test(source.slice(offset + 1, offset + 3));
    if (!endsSentence && !cue?.test(source.slice(Math.max(0, offset - CUE_LENGTH), offset))) continue;
    const index = findTokenIndexAfter(text.tokens, offset - 1);
    const token = text.tokens[index];
    if (token?.end !== offset) continue;
    const { word } = token;
    const [signedText, written, key] = [`${word.text}-`, `${word.written}-`, `${word.key}-`];
    const signedWord = { ...word, text: signedText, written, key, folded: key, ...EMPTY_WORD_CACHES };
    edits.push({ start: index, end: index + 1, tokens: [createToken(signedWord, token.start, offset + 1)], rules: 0n });
  }
  return applyTokenEdits(text, edits);
}
