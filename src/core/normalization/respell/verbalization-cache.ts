import type { TokenizedPassage } from '../tokens/gaps';
import type { Word } from '../tokens/word';
import {
  createChoice,
  WORD_BOUNDARY,
  forEachFirstFragment,
  type Verbalizer,
  type Verbalization,
  type VerbalizedSpan,
} from './verbalization';

export interface CachedSpan extends VerbalizedSpan {
  rules: bigint;
  initials: number;
}

interface CacheEntry {
  spans: readonly CachedSpan[];
  /** The first letters of all the spans. */
  initials: number;
}

const EMPTY_ENTRY: CacheEntry = { spans: [], initials: 0 };
/** No number or acronym has more parts, and the cost is quadratic in a longer run of hyphens. */
const MAX_PARTS = 24;
/** Exceeds the entries of an hour of speech, and bounds the memory for a text that contains only numbers. */
const MAX_CACHE_ENTRIES = 5000;

/** Returns one bit for the first letter of `fragment`. Two verbalizations can match only if they share a bit. */
function getInitialBit(fragment: string): number {
  return 1 << (fragment.charCodeAt(0) & 31);
}

/** A passage with its verbalizations, which are computed on demand and cached. */
export class VerbalizationCache {
  readonly passage: TokenizedPassage;
  readonly #verbalizers: readonly Verbalizer[];
  readonly #fold: (key: string) => string;
  readonly #listReader: Verbalizer | undefined;
  /** By token index. */
  #entries: (CacheEntry | undefined)[] | undefined;
  #entryCount = 0;
  /** By token index; 0 until computed. */
  #tokenInitials: number[] | undefined;

  /** `listReader` is separate because words cache `readers`, which must be the same for every side. */
  constructor(
    passage: TokenizedPassage,
    verbalizers: readonly Verbalizer[],
    fold: (key: string) => string,
    listReader?: Verbalizer,
  ) {
    this.#listReader = listReader;
    this.passage = passage;
    this.#verbalizers = verbalizers;
    this.#fold = fold;
  }

  getSpans(start: number): readonly CachedSpan[] {
    return this.#getEntry(start).spans;
  }

  /** Returns the first-letter mask of token `start` and its verbalizations. */
  getTokenInitials(start: number): number {
    const initials = (this.#tokenInitials ??= Array<number>(this.passage.tokens.length).fill(0));
    return (initials[start] ||= this.getSpanInitials(start, null) | this.#getEntry(start).initials);
  }

  /** The first letters of one span, or of the token as written. */
  getSpanInitials(start: number, span: CachedSpan | null): number {
    if (span) return span.initials;
    const { key, folded } = this.passage.tokens[start]!.word;
    return getInitialBit(key) | getInitialBit(folded);
  }

  #createCachedSpan(
    { end, verbalization, crossesCommas, wordsOnly, isOneNumber, rejectsMatch, unit, entry }: VerbalizedSpan,
    rules: bigint,
  ): CachedSpan {
    let initials = 0;
    forEachFirstFragment(
      verbalization,
      (fragment) => (initials |= getInitialBit(fragment) | getInitialBit(this.#fold(fragment))),
    );
    return { end, verbalization, crossesCommas, wordsOnly, isOneNumber, rejectsMatch, unit, entry, rules, initials };
  }

  #getEntry(start: number): CacheEntry {
    if (!this.#entries || this.#entryCount === MAX_CACHE_ENTRIES) {
      this.#entries = Array<CacheEntry | undefined>(this.passage.tokens.length).fill(undefined);
      this.#entryCount = 0;
    }
    return (this.#entries[start] ??= this.#createEntry(start));
  }

  #createEntry(start: number): CacheEntry {
    const { word, end } = this.passage.tokens[start]!;
    word.verbalizers ??= this.#verbalizers.filter((verbalizer) => verbalizer.appliesTo(word));
    let verbalizers = this.#listReader?.appliesTo(word) ? [this.#listReader, ...word.verbalizers] : word.verbalizers;
    const { text } = this.passage.transcript;
    const mark = word.trailingMarks ? word.trailingMarks[0]! : end < text.length ? text[end]! : ' ';
    if (mark !== ' ' && mark !== ',')
      for (const verbalizer of this.#verbalizers)
        if (verbalizer.appliesBeforeMark?.(this.passage, start, mark) && !verbalizers.includes(verbalizer))
          verbalizers = [...verbalizers, verbalizer];
    if (verbalizers.length === 0 && !word.parts) return EMPTY_ENTRY;
    const spans: CachedSpan[] = [];
    for (const verbalizer of verbalizers)
      for (const span of verbalizer.getSpans(this.passage, start))
        spans.push(this.#createCachedSpan(span, verbalizer.mask));
    if (word.parts && word.parts.length <= MAX_PARTS) spans.push(...this.#getPartSpans(word, start + 1));
    if (spans.length === 0) return EMPTY_ENTRY;
    this.#entryCount++;
    return { spans, initials: spans.reduce((combinedMask, span) => combinedMask | span.initials, 0) };
  }

  /** Verbalizes a word with attached marks, such as "10-15%", through the verbalizations of its parts. */
  #getPartSpans(word: Word, end: number): CachedSpan[] {
    const tokens = word.parts!;
    const partCache = new VerbalizationCache(
      { transcript: { text: word.written }, tokens },
      this.#verbalizers,
      this.#fold,
      this.#listReader,
    );
    const suffixes: Verbalization[] = [];
    suffixes[tokens.length] = '';
    let rules = 0n;
    for (let index = tokens.length - 1; index >= 0; index--) {
      const spans = partCache.getSpans(index).filter((span) => !span.wordsOnly);
      for (const span of spans) rules |= span.rules;
      const options = [{ verbalization: tokens[index]!.word.key, end: index + 1 }, ...spans];
      suffixes[index] = createChoice(
        ...options.map((option) => [option.verbalization, WORD_BOUNDARY, suffixes[option.end]!]),
      );
    }
    return rules ? [this.#createCachedSpan({ end, verbalization: suffixes[0]! }, rules)] : [];
  }
}
