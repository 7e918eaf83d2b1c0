import type { Token } from '../token';
import type { Lexicon } from './lexicon';
import type { Word } from './word';

/** Python's white space, so that Raw splits exactly as jiwer does. */
function isSpace(code: number): boolean {
  if (code <= 0x20) return code >= 0x1c || (code >= 0x09 && code <= 0x0d);
  if (code < 0x85) return false;
  if (code < 0x2000) return code === 0x85 || code === 0xa0 || code === 0x1680;
  return code <= 0x200a || code === 0x2028 || code === 0x2029 || code === 0x202f || code === 0x205f || code === 0x3000;
}

/** Appends the tokens of a range of the text. */
export function tokenizeRange(lexicon: Lexicon, text: string, from: number, to: number, tokens: Token[] = []): Token[] {
  for (let start = from; start < to; start++) {
    let end = start;
    let hash = 0;
    for (; end < to; end++) {
      const code = text.charCodeAt(end);
      if ((code <= 0x20 || code >= 0x85) && isSpace(code)) break;
      hash = (Math.imul(hash, 31) + code) | 0;
    }
    if (end === start) continue;
    for (let token = lexicon.runs.getFirstToken(text, start, end, hash); token; token = token.next) {
      tokens.push({
        text: token.text,
        start: start + token.start,
        end: start + token.end,
        rules: token.rules,
        word: token.word,
      });
    }
    start = end;
  }
  return tokens;
}

export function tokenizePhrase(lexicon: Lexicon, phrase: string): Token[] {
  return tokenizeRange(lexicon, phrase, 0, phrase.length);
}

export function tokenizeWords(lexicon: Lexicon, phrase: string): Word[] {
  return tokenizePhrase(lexicon, phrase).map(({ word }) => word);
}
