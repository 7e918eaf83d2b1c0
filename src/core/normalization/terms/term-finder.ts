import type { Language } from '../../languages/language';
import type { CaseMatcher } from '../lists/case-matcher';
import type { Equivalences } from '../respell/equivalences';
import type { Verbalizer } from '../respell/verbalization';
import type { VerbalizationCache } from '../respell/verbalization-cache';
import type { ScoredText, Token } from '../token';
import { memoizeByString } from '../../utils/memoize';
import type { Word } from '../tokens/word';
import { PrefixTrie } from './prefix-trie';

/** Tokens `start` to `end` (exclusive) match the term at index `term`. */
export interface TermOccurrence {
  term: number;
  start: number;
  end: number;
  /** The text has one case, so this may be the term IT or the word "it". */
  isAmbiguous: boolean;
}

const PREFIX_LENGTH = 7;
/** A term that ends in a possessive is searched for this many tokens before it, beyond its own length. */
const POSSESSIVE_MARGIN = 3;
const NO_MATCHES: never[] = [];

/** Whether a word is a term's last word with up to three case endings. */
function createInflectionPredicate(
  { caseEndings, data }: Language,
  fold: (key: string) => string,
): (term: Word, word: Word) => boolean {
  const endings = new RegExp(`^(?:${caseEndings.map(fold).join('|')}){1,3}$`);
  const getStems = memoizeByString((word) => [
    word,
    ...(data.obliques ?? []).map(([from, to]) => word.replace(from, to)),
  ]);
  return (term, { folded }) =>
    getStems(term.folded).some((stem) => folded.startsWith(stem) && endings.test(folded.slice(stem.length)));
}

/** Returns a function that lists the terms that start at a token, by their index in `terms`. */
export function createTermMatcher(
  terms: readonly VerbalizationCache[],
  equivalences: Equivalences,
  language: Language,
  isInflection?: (term: Word, word: Word) => boolean,
): (cache: VerbalizationCache, start: number) => { term: number; end: number }[] {
  // Sandhi and obliques can change the third letter of a short word.
  const trie = new PrefixTrie(language.data.sandhi ? 2 : PREFIX_LENGTH);
  terms.forEach((cache, term) => trie.add(term, cache));
  return (cache, start) => {
    const candidates = trie.findTerms(cache, start);
    if (candidates.length === 0) return NO_MATCHES;
    return candidates
      .map((term) => ({ term, end: equivalences.matchPhrase(terms[term]!, cache, start, isInflection) }))
      .filter(({ end }) => end > start);
  };
}

export interface TermFinderContext {
  equivalences: Equivalences;
  language: Language;
  fold: (key: string) => string;
  caseMatcher: CaseMatcher;
  stripPossessive: (token: Token) => Token;
  listReader: Verbalizer | undefined;
}

export function createTermFinder(
  terms: readonly ScoredText[],
  { equivalences, language, fold, caseMatcher, stripPossessive, listReader }: TermFinderContext,
): (text: ScoredText) => TermOccurrence[] {
  const termCaches = terms.map((term) => equivalences.createCache(term, listReader));
  const isInflection = language.caseEndings.length > 0 ? createInflectionPredicate(language, fold) : undefined;
  const matchTerms = createTermMatcher(termCaches, equivalences, language, isInflection);
  const lookahead = terms.reduce((length, { tokens }) => Math.max(length, tokens.length), 0) + POSSESSIVE_MARGIN;

  return (text) => {
    const stems = text.tokens.map(stripPossessive);
    const textSide = equivalences.createCache(text, listReader);
    const stemSide = equivalences.createCache({ transcript: text.transcript, tokens: stems }, listReader);
    const occurrences: TermOccurrence[] = [];
    const lastEnds = new Map<number, number>();

    function addMatches(cache: VerbalizationCache, start: number): void {
      for (const { term, end } of matchTerms(cache, start)) {
        if (start < (lastEnds.get(term) ?? 0)) continue;
        const caseMatch = caseMatcher.matchCase(terms[term]!.transcript.text, cache.passage, start, end);
        if (caseMatch === 'mismatch') continue;
        occurrences.push({ term, start, end, isAmbiguous: caseMatch === 'ambiguous' });
        lastEnds.set(term, end);
      }
    }

    for (let start = 0, possessiveIndex = 0; start < stems.length; start++) {
      addMatches(textSide, start);
      possessiveIndex = Math.max(possessiveIndex, start);
      while (possessiveIndex < stems.length && stems[possessiveIndex] === text.tokens[possessiveIndex])
        possessiveIndex++;
      if (possessiveIndex < Math.min(stems.length, start + lookahead)) addMatches(stemSide, start);
    }
    return occurrences;
  };
}
