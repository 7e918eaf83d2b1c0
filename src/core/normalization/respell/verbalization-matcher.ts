import type { Language } from '../../languages/language';
import type { ListEntry } from '../token';
import { getBarrierBefore } from '../tokens/gaps';
import { WORD_BOUNDARY, OPTIONAL_SPACE, verbalizeWords, type Verbalization, type Verbalizer } from './verbalization';
import type { CachedSpan, VerbalizationCache } from './verbalization-cache';

/** Two spans that share a verbalization. The caller knows their start indexes. */
export interface EquivalenceMatch {
  firstEnd: number;
  secondEnd: number;
  rules: bigint;
  entry?: ListEntry | undefined;
}

interface Continuation {
  verbalization: Verbalization;
  /** The next index, if `verbalization` is a sequence. */
  index: number;
  continuation: Continuation | null;
}

/** A position in one verbalization of a text. The search advances it, and restores it when backtracking. */
interface Cursor {
  cache: VerbalizationCache;
  start: number;
  fragment: string;
  /** The matched length of `fragment`. */
  offset: number;
  continuation: Continuation | null;
  /** The next token to read. */
  end: number;
  /** Null while reading a token as it is written. */
  span: CachedSpan | null;
  /** Every span read so far. */
  consumedSpans: CachedSpan[];
}

/**
 * The search is exponential when both texts are long numbers that differ near the end. No real match needs this many
 * steps.
 */
const MAX_SEARCH_STEPS = 2000;

export type VerbalizationMatcher = (
  first: VerbalizationCache,
  firstStart: number,
  second: VerbalizationCache,
  secondStart: number,
) => EquivalenceMatch[];

function createCursor(cache: VerbalizationCache, start: number): Cursor {
  return { cache, start, fragment: '', offset: 0, continuation: null, end: start, span: null, consumedSpans: [] };
}

const isFragmentConsumed = (cursor: Cursor): boolean => cursor.offset === cursor.fragment.length;

function rejectsMatch(cursor: Cursor, other: Cursor): boolean {
  const isMixed =
    other.consumedSpans.length > 0 && other.consumedSpans[0]!.end < other.end && cursor.end === cursor.start + 1;
  return cursor.consumedSpans.some(
    (span) => (span.isOneNumber && isMixed) || span.rejectsMatch?.(other.cache.passage, other.start, other.end),
  );
}

/** Searches the verbalizations of both texts in parallel, up to the first position where both end a token. */
export function createVerbalizationMatcher(
  language: Language,
  fold: (key: string) => string,
  verbalizers: readonly Verbalizer[],
): VerbalizationMatcher {
  const matchChecks = verbalizers.flatMap(({ acceptsMatch }) => acceptsMatch ?? []);
  let stepCount = 0;
  let matches: EquivalenceMatch[];
  let first: Cursor;
  let second: Cursor;

  function recordMatch(): void {
    if (matches.some(({ firstEnd, secondEnd }) => firstEnd === first.end && secondEnd === second.end)) return;
    if (rejectsMatch(first, second) || rejectsMatch(second, first)) return;
    if (!matchChecks.every((acceptsMatch) => acceptsMatch(first, second))) return;
    const consumedSpans = first.consumedSpans.concat(second.consumedSpans);
    const rules = consumedSpans.reduce((combinedMask, span) => combinedMask | span.rules, 0n);
    matches.push({
      firstEnd: first.end,
      secondEnd: second.end,
      rules,
      entry: consumedSpans.find((span) => span.entry)?.entry,
    });
  }

  /** Whether a word may end at `cursor`. In unspaced scripts, each character of a fragment is a token. */
  const allowsBreak = (cursor: Cursor): boolean =>
    cursor.offset === 0 || isFragmentConsumed(cursor) || (!language.spaced && cursor.span !== null);

  /** Continues with `span`, or with the next token as written if `span` is null. */
  function enterSpan(cursor: Cursor, span: CachedSpan | null, continueSearch: () => void): void {
    const { end, span: savedValue } = cursor;
    const { word } = cursor.cache.passage.tokens[end]!;
    cursor.continuation = {
      verbalization: span?.verbalization ?? (word.parts ? verbalizeWords([word.key]) : word.key),
      index: 0,
      continuation: null,
    };
    cursor.end = span ? span.end : end + 1;
    cursor.span = span;
    if (span) cursor.consumedSpans.push(span);
    continueSearch();
    if (span) cursor.consumedSpans.pop();
    cursor.continuation = null;
    cursor.end = end;
    cursor.span = savedValue;
  }

  function pushFragment(cursor: Cursor, other: Cursor, next: string, continuation: Continuation | null): void {
    if (!isFragmentConsumed(other) && other.fragment.charCodeAt(other.offset) !== next.charCodeAt(0)) return;
    const { fragment, offset, continuation: savedValue } = cursor;
    cursor.fragment = next;
    cursor.offset = 0;
    cursor.continuation = continuation;
    searchMatches();
    cursor.fragment = fragment;
    cursor.offset = offset;
    cursor.continuation = savedValue;
  }

  /** Tries each possible next fragment of `verbalization`, followed by `continuation`. */
  function expandVerbalization(
    cursor: Cursor,
    other: Cursor,
    verbalization: Verbalization,
    index: number,
    continuation: Continuation | null,
  ): void {
    if (typeof verbalization === 'string') {
      if (verbalization !== '' && verbalization !== OPTIONAL_SPACE && verbalization !== WORD_BOUNDARY) {
        const folded = fold(verbalization);
        pushFragment(cursor, other, verbalization, continuation);
        if (folded !== verbalization) pushFragment(cursor, other, folded, continuation);
        return;
      }
      if (verbalization === WORD_BOUNDARY && !allowsBreak(other)) return;
    } else if (!Array.isArray(verbalization)) {
      for (const option of verbalization.any) expandVerbalization(cursor, other, option, 0, continuation);
      return;
    } else if (index < verbalization.length) {
      return expandVerbalization(
        cursor,
        other,
        verbalization[index]!,
        0,
        index + 1 < verbalization.length ? { verbalization, index: index + 1, continuation } : continuation,
      );
    }
    if (continuation)
      return expandVerbalization(
        cursor,
        other,
        continuation.verbalization,
        continuation.index,
        continuation.continuation,
      );
    const savedValue = cursor.continuation;
    cursor.continuation = null;
    searchMatches();
    cursor.continuation = savedValue;
  }

  function advanceToken(cursor: Cursor, other: Cursor): void {
    const { passage } = cursor.cache;
    if (cursor.end === passage.tokens.length || !allowsBreak(other)) return;
    const barrier = getBarrierBefore(passage, cursor.end, language);
    if (barrier === 'stop' || (barrier === 'comma' && !other.span?.crossesCommas)) return;
    enterSpan(cursor, null, searchMatches);
    for (const span of cursor.cache.getSpans(cursor.end)) enterSpan(cursor, span, searchMatches);
  }

  function matchLetters(): void {
    if ((first.span?.wordsOnly && second.span) || (second.span?.wordsOnly && first.span)) return;
    const length = Math.min(first.fragment.length - first.offset, second.fragment.length - second.offset);
    for (let index = 0; index < length; index++)
      if (first.fragment.charCodeAt(first.offset + index) !== second.fragment.charCodeAt(second.offset + index)) return;
    first.offset += length;
    second.offset += length;
    searchMatches();
    first.offset -= length;
    second.offset -= length;
  }

  function searchMatches(): void {
    if (stepCount++ > MAX_SEARCH_STEPS) return;
    // A token as written is expanded first: its single fragment then prunes the other text's choices.
    const one = first.span ? second : first;
    const other = first.span ? first : second;
    if (isFragmentConsumed(one) && one.continuation)
      expandVerbalization(
        one,
        other,
        one.continuation.verbalization,
        one.continuation.index,
        one.continuation.continuation,
      );
    else if (isFragmentConsumed(other) && other.continuation)
      expandVerbalization(
        other,
        one,
        other.continuation.verbalization,
        other.continuation.index,
        other.continuation.continuation,
      );
    else if (isFragmentConsumed(one) && isFragmentConsumed(other)) recordMatch();
    else if (isFragmentConsumed(one)) advanceToken(one, other);
    else if (isFragmentConsumed(other)) advanceToken(other, one);
    else matchLetters();
  }

  return (firstCache, firstStart, secondCache, secondStart) => {
    matches = [];
    first = createCursor(firstCache, firstStart);
    second = createCursor(secondCache, secondStart);
    const [firstSpans, secondSpans] = [firstCache.getSpans(firstStart), secondCache.getSpans(secondStart)];
    for (let one = -1; one < firstSpans.length; one++) {
      for (let other = one < 0 ? 0 : -1; other < secondSpans.length; other++) {
        const firstSpan = one < 0 ? null : firstSpans[one]!;
        const secondSpan = other < 0 ? null : secondSpans[other]!;
        if (!(firstCache.getSpanInitials(firstStart, firstSpan) & secondCache.getSpanInitials(secondStart, secondSpan)))
          continue;
        if (isSameWord(first, firstSpan, second, secondSpan)) continue;
        stepCount = 0;
        enterSpan(first, firstSpan, () => enterSpan(second, secondSpan, searchMatches));
      }
    }
    return matches;
  };
}

/** Identical words need no verbalization. Differences in case or marks are handled by the rewrites. */
function isSameWord(
  first: Cursor,
  firstSpan: CachedSpan | null,
  second: Cursor,
  secondSpan: CachedSpan | null,
): boolean {
  if ((firstSpan && firstSpan.end > first.start + 1) || (secondSpan && secondSpan.end > second.start + 1)) return false;
  const firstWord = first.cache.passage.tokens[first.start]!.word;
  const secondWord = second.cache.passage.tokens[second.start]!.word;
  return (
    firstWord.key === secondWord.key &&
    (firstWord === secondWord || firstWord.written.toLowerCase() === secondWord.written.toLowerCase())
  );
}
