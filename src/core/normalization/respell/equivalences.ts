import type { Language } from '../../languages/language';
import type { TokenizedPassage } from '../tokens/gaps';
import type { Word } from '../tokens/word';
import type { WordJoiner, Verbalizer } from './verbalization';
import { createVerbalizationMatcher, type EquivalenceMatch } from './verbalization-matcher';
import { VerbalizationCache } from './verbalization-cache';

/** Tests whether two token ranges are equal under the enabled equivalences. */
export interface Equivalences {
  /** No equivalence is enabled. */
  isEmpty: boolean;
  /** The number of hits on each side of an error that a match may include. */
  contextHits: number;
  createCache(passage: TokenizedPassage, listReader?: Verbalizer): VerbalizationCache;
  findMatches(
    first: VerbalizationCache,
    firstStart: number,
    second: VerbalizationCache,
    secondStart: number,
  ): readonly EquivalenceMatch[];
  /** Returns the end index in `text` of a complete match of `phrase` from `start`, or -1. */
  matchPhrase(
    phrase: VerbalizationCache,
    text: VerbalizationCache,
    start: number,
    matchesLastWord?: (phrase: Word, text: Word) => boolean,
  ): number;
}

const NO_MATCHES: EquivalenceMatch[] = [];
/** When tokens are characters, coincidental hits occur throughout two spellings of a number. */
const UNSPACED_CONTEXT_HITS = 5;

export function createEquivalences(
  language: Language,
  verbalizers: readonly Verbalizer[],
  joiners: readonly WordJoiner[],
  fold: (key: string) => string,
): Equivalences {
  const matchVerbalizations = createVerbalizationMatcher(language, fold, verbalizers);

  function findMatches(
    first: VerbalizationCache,
    firstStart: number,
    second: VerbalizationCache,
    secondStart: number,
  ): readonly EquivalenceMatch[] {
    const firstWord = first.passage.tokens[firstStart]!.word;
    const secondWord = second.passage.tokens[secondStart]!.word;
    const hasVerbalizations = first.getSpans(firstStart).length > 0 || second.getSpans(secondStart).length > 0;
    let matches = hasVerbalizations ? matchVerbalizations(first, firstStart, second, secondStart) : NO_MATCHES;
    if (
      firstWord.key === secondWord.key ||
      (firstWord.key[0] !== secondWord.key[0] && firstWord.folded[0] !== secondWord.folded[0])
    )
      return matches;
    for (const joiner of joiners) {
      const secondEnd = joiner.join(firstWord, second.passage, secondStart);
      if (secondEnd >= 0) matches = [...matches, { firstEnd: firstStart + 1, secondEnd, rules: joiner.mask }];
      const firstEnd = joiner.join(secondWord, first.passage, firstStart);
      if (firstEnd >= 0) matches = [...matches, { firstEnd, secondEnd: secondStart + 1, rules: joiner.mask }];
    }
    return matches;
  }

  function matchPhrase(
    phrase: VerbalizationCache,
    text: VerbalizationCache,
    start: number,
    matchesLastWord?: (phrase: Word, text: Word) => boolean,
  ): number {
    const [phraseTokens, { tokens }] = [phrase.passage.tokens, text.passage];
    const states: [number, number][] = [[0, start]];
    const addState = (phraseIndex: number, textIndex: number): void => {
      if (!states.some((state) => state[0] === phraseIndex && state[1] === textIndex))
        states.push([phraseIndex, textIndex]);
    };
    for (const [phraseIndex, textIndex] of states) {
      if (phraseIndex === phraseTokens.length) return textIndex;
      if (textIndex === tokens.length) continue;
      const [firstWord, secondWord] = [phraseTokens[phraseIndex]!.word, tokens[textIndex]!.word];
      if (
        firstWord.folded === secondWord.folded ||
        (phraseIndex === phraseTokens.length - 1 && matchesLastWord?.(firstWord, secondWord))
      )
        addState(phraseIndex + 1, textIndex + 1);
      if (phrase.getTokenInitials(phraseIndex) & text.getTokenInitials(textIndex))
        for (const { firstEnd, secondEnd } of findMatches(phrase, phraseIndex, text, textIndex))
          addState(firstEnd, secondEnd);
    }
    return -1;
  }

  return {
    isEmpty: verbalizers.length === 0 && joiners.length === 0,
    contextHits: Math.max(
      language.spaced ? 1 : UNSPACED_CONTEXT_HITS,
      ...verbalizers.map((verbalizer) => verbalizer.contextHits ?? 1),
    ),
    createCache: (passage, listReader) => new VerbalizationCache(passage, verbalizers, fold, listReader),
    findMatches,
    matchPhrase,
  };
}
