import type { Language } from '../../languages/language';
import { splitWordList } from '../../languages/lists';
import type { Token } from '../token';
import type { TokenizedPassage } from '../tokens/gaps';

/** `ambiguous`: the tokens may be the acronym or the common word, because their text has only one case. */
export type CaseMatch = 'match' | 'mismatch' | 'ambiguous';

export interface CaseMatcher {
  /** Whether `entry` is in capitals and its lower-case form is a function word or filler, as US and ER are. */
  requiresCapitals: (entry: string) => boolean;
  /** Compares the case of `entry` with that of the tokens from `start` to `end`, whose keys already match it. */
  matchCase(entry: string, passage: TokenizedPassage, start: number, end: number): CaseMatch;
}

const LOWER_CASE = /\p{Ll}/u;
const UPPER_CASE = /\p{Lu}/u;

export function isUpperCase(text: string): boolean {
  return UPPER_CASE.test(text) && !LOWER_CASE.test(text);
}

const mixedCaseCache = new WeakMap<readonly Token[], boolean>();

/** Reads the tokens' source ranges, so that tags, speaker labels and replacements are no evidence. */
export function hasMixedCase({ transcript, tokens }: TokenizedPassage): boolean {
  return mixedCaseCache.getOrInsertComputed(tokens, () =>
    [LOWER_CASE, UPPER_CASE].every((pattern) =>
      tokens.some(({ start, end }) => pattern.test(transcript.text.slice(start, end))),
    ),
  );
}

const getCasedLetters = (text: string): string => text.normalize('NFKC').replace(/[^\p{Lu}\p{Ll}]/gu, '');

/** Where a rule matched different letters (colour, color), only the initials are comparable. */
function hasSameCase(entry: string, text: string): boolean {
  const [expected, actual] = [getCasedLetters(entry), getCasedLetters(text)];
  if (expected.toUpperCase() === actual.toUpperCase()) return expected === actual;
  return !expected || !actual || isUpperCase(expected[0]!) === isUpperCase(actual[0]!);
}

export function createCaseMatcher(language: Language, isCaseSensitive: boolean): CaseMatcher {
  const fillers = new Set(splitWordList(language.data.fillers));
  const isCommonWord = (key: string): boolean => language.functionWords.has(key) || fillers.has(key);
  return {
    requiresCapitals: (entry) =>
      !isCaseSensitive && isUpperCase(entry) && isCommonWord(entry.toLocaleLowerCase(language.tag)),
    matchCase(entry, passage, start, end) {
      const { tokens } = passage;
      if (isCaseSensitive) {
        const texts = tokens.slice(start, end).map(({ text }) => text);
        return hasSameCase(entry, texts.join('')) ? 'match' : 'mismatch';
      }
      const { key, written } = tokens[start]!.word;
      if (end !== start + 1 || !isCommonWord(key) || !isUpperCase(entry)) return 'match';
      if (!hasMixedCase(passage)) return 'ambiguous';
      return isUpperCase(written) ? 'match' : 'mismatch';
    },
  };
}
