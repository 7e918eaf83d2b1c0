import type { ScoredText } from '../token';
import { applyTokenEdits, type TokenEdit } from './edit';
import { findTokenIndexAfter } from './gaps';
import type { Lexicon } from './lexicon';
import { tokenizePhrase } from './tokenize';
import { createToken } from './word';

/** Vowel signs and tone marks of the Indic and Southeast Asian scripts, after a space. */
const DETACHED_MARK = / (?=[\u0900-\u109f\u1780-\u17ff])(?=\p{M})/gu;

/** Joins each combining mark that an engine wrote after a space to the letter before it. */
export function attachDetachedMarks(text: ScoredText, lexicon: Lexicon, mask: bigint): ScoredText {
  const { tokens, transcript } = text;
  const ranges: { start: number; end: number }[] = [];
  for (const { index: offset } of transcript.text.matchAll(DETACHED_MARK)) {
    const index = findTokenIndexAfter(tokens, offset);
    if (tokens[index]?.start !== offset + 1 || tokens[index - 1]?.end !== offset) continue;
    let end = index + 1;
    // A tone mark and Thai am, typed as a ring and a vowel, share one range.
    while (end < tokens.length && tokens[end]!.start < tokens[index].end) end++;
    const previous = ranges.at(-1);
    if (previous?.end === index) previous.end = end;
    else ranges.push({ start: index - 1, end });
  }
  const edits = ranges.map(({ start, end }): TokenEdit => {
    const [from, to] = [tokens[start]!.start, tokens[end - 1]!.end];
    const joined = tokenizePhrase(lexicon, transcript.text.slice(from, to).replaceAll(' ', ''));
    return {
      start,
      end,
      rules: mask,
      tokens: joined.map(({ word, rules }) => createToken(word, from, to, rules | mask)),
    };
  });
  return applyTokenEdits(text, edits);
}
