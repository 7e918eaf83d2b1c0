import type { ListEntry } from '../token';
import type { TokenizedPassage } from '../tokens/gaps';
import type { Word } from '../tokens/word';

/**
 * The spoken forms of a text, in keys: a fragment, a sequence or a choice. The other text may have a space between two
 * fragments (einundzwanzig, ein und zwanzig), but never inside one.
 */
export type Verbalization = string | Verbalization[] | { any: Verbalization[] };

/** A conventional space. It has an effect only when a verbalization is expanded to text. */
export const OPTIONAL_SPACE = ' ';
/** The other text must have a word boundary here, so that "D1" never matches "done". */
export const WORD_BOUNDARY = '\t';

export function createChoice(...options: (Verbalization | null | undefined | false)[]): Verbalization {
  const any = options.filter((option): option is Verbalization => option === '' || Boolean(option));
  return any.length === 1 ? any[0]! : { any };
}

export function makeOptional(verbalization: Verbalization | undefined): Verbalization {
  return createChoice('', verbalization);
}

/** Returns a sequence of whole words. */
export function verbalizeWords(keys: readonly string[]): Verbalization {
  return keys.flatMap((key) => key.split(' ')).flatMap((key, index) => (index === 0 ? key : [WORD_BOUNDARY, key]));
}

/** Calls `visit` with each fragment that `verbalization` can start with. Returns whether it can be empty. */
export function forEachFirstFragment(verbalization: Verbalization, visit: (fragment: string) => void): boolean {
  if (typeof verbalization === 'string') {
    const isEmpty = verbalization === '' || verbalization === OPTIONAL_SPACE || verbalization === WORD_BOUNDARY;
    if (!isEmpty) visit(verbalization);
    return isEmpty;
  }
  if (Array.isArray(verbalization)) {
    for (const item of verbalization) if (!forEachFirstFragment(item, visit)) return false;
    return true;
  }
  let mayBeEmpty = false;
  for (const option of verbalization.any) if (forEachFirstFragment(option, visit)) mayBeEmpty = true;
  return mayBeEmpty;
}

/** The tokens from a given start up to `end`, and their spoken forms. */
export interface VerbalizedSpan {
  end: number;
  verbalization: Verbalization;
  /** The other side may have commas within it. */
  crossesCommas?: boolean;
  /** The verbalization is lossy ("two fifty" omits the point of 2.50), so it matches only words as written. */
  wordsOnly?: boolean;
  /** The other side may not say it in digits and then words: "2020 second" is not 2022nd. */
  isOneNumber?: boolean;
  /** Returns true if the other text's tokens only resemble one of the verbalizations. */
  rejectsMatch?: ((passage: TokenizedPassage, start: number, end: number) => boolean) | undefined;
  /** The symbol of the unit or currency that the span has. */
  unit?: string | undefined;
  entry?: ListEntry;
}

/** One side of a match: tokens `start` to `end` (exclusive), and the spans through which they were read. */
export interface MatchedRange {
  cache: { passage: TokenizedPassage };
  start: number;
  end: number;
  consumedSpans: readonly VerbalizedSpan[];
}

/** An equivalence that provides verbalizations of written forms. */
export interface Verbalizer {
  mask: bigint;
  /** False if no span can start at `word`. Called once per written form. */
  appliesTo(word: Word): boolean;
  /** Whether a span starts at token `start` because of the mark after it. Not called for a space or a comma. */
  appliesBeforeMark?(passage: TokenizedPassage, start: number, mark: string): boolean;
  getSpans(passage: TokenizedPassage, start: number): VerbalizedSpan[];
  /** Returns false if two ranges differ although they share a verbalization, whichever rules provided it. */
  acceptsMatch?: (first: MatchedRange, second: MatchedRange) => boolean;
  /** How many hits on either side of an error a span may include, if more than one. */
  contextHits?: number;
}

/** An equivalence that needs evidence from both sides: one word against the words that spell it. */
export interface WordJoiner {
  mask: bigint;
  /** Returns the end index of the tokens from `start` that spell `joinedWord`, or -1. */
  join(joinedWord: Word, passage: TokenizedPassage, start: number): number;
}
