import type { ScoredText } from '../normalization/token';
import type { TokenRange } from './sentences';
import { getTokenTextRange } from './written-ranges';

/** A range of the source text, with its context. Whitespace is collapsed, and an ellipsis marks omitted text. */
export interface ContextQuote {
  before: string;
  text: string;
  after: string;
}

interface QuoteOptions {
  /** The number of tokens in `before` and in `after`. */
  contextTokens: number;
  maxTokens?: number;
  /** Extends `text` over the marks that close its last word. */
  includeMarks?: boolean;
  /** The token that an empty range is adjacent to. */
  emptyRangeAnchor: 'previous' | 'next';
}

/** Returns the options for an excerpt in a list of errors. A token of a script without spaces is one character. */
export function getExcerptOptions(
  { spaced }: { spaced: boolean },
  emptyRangeAnchor: QuoteOptions['emptyRangeAnchor'],
): QuoteOptions {
  return { contextTokens: spaced ? 7 : 16, maxTokens: spaced ? 60 : 140, emptyRangeAnchor };
}

/** The marks at the start of the gap after a word. French puts a space before some. */
export function getClosingMarks(gap: string): string {
  return /^\p{P}*(?:\p{Zs}[?!;:»]+)?/u.exec(gap)![0];
}

/** Quotes the source text of the tokens from `start` to `end`. */
export function quoteTokens(
  scoredText: ScoredText,
  { start, end }: TokenRange,
  { contextTokens, maxTokens = Infinity, includeMarks = false, emptyRangeAnchor }: QuoteOptions,
): ContextQuote {
  const {
    tokens,
    transcript: { text },
  } = scoredText;
  const sliceText = (from: number, to?: number): string => text.slice(from, to).replace(/\s+/g, ' ');
  const nextOffset = tokens[end]?.start ?? text.length;
  const range =
    start === end && emptyRangeAnchor === 'next'
      ? { start: nextOffset, end: nextOffset }
      : getTokenTextRange(scoredText, start, end);
  if (includeMarks) range.end += getClosingMarks(text.slice(range.end, nextOffset)).length;
  return {
    before:
      start > contextTokens
        ? `…${sliceText(tokens[start - contextTokens]!.start, range.start)}`
        : sliceText(0, range.start),
    text:
      end - start > maxTokens
        ? `${sliceText(range.start, tokens[start + maxTokens - 1]!.end)} …`
        : sliceText(range.start, range.end),
    after:
      end + contextTokens < tokens.length
        ? `${sliceText(range.end, tokens[end + contextTokens - 1]!.end)}…`
        : sliceText(range.end),
  };
}
