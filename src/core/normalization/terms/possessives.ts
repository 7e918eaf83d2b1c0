import type { Language } from '../../languages/language';
import { isUpperCase } from '../lists/case-matcher';
import type { Token } from '../token';
import type { Lexicon } from '../tokens/lexicon';
import { memoizeByString } from '../../utils/memoize';
import { tokenizePhrase } from '../tokens/tokenize';

/** Returns a function that removes English 's, or a Turkish suffix after an apostrophe. Other tokens are returned as is. */
export function createPossessiveStripper(language: Language, lexicon: Lexicon): (token: Token) => Token {
  const suffix = language.data.dropsApostrophes ? /['’]\p{L}+$/u : /['’]s$/i;
  const getStem = memoizeByString((written): Token | null => {
    const [stem, ...rest] = tokenizePhrase(lexicon, written.replace(suffix, ''));
    if (!stem || rest.length > 0) return null;
    // "it's" and "who's" are contractions, unlike "IT's" and "WHO's".
    return language.functionWords.has(stem.word.key) && !isUpperCase(stem.word.written) ? null : stem;
  });
  return (token) => {
    const stem = suffix.test(token.word.written) && getStem(token.word.written);
    return stem ? { ...token, text: stem.text, word: stem.word } : token;
  };
}
