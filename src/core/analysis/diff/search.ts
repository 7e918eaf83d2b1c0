import { joinScoredTokens, type ScoredText } from '../../normalization/token';
import type { Comparison } from '../../comparison/comparison';
import type { TextRange } from '../../model/study';
import { findFirstIndex } from '../../utils/bisect';
import { getRowRanges } from './row-layout';
import { ALIGNMENT_SIDES, getTokenSteps, type AlignmentSide } from '../../comparison/alignment-steps';

export interface DiffSearchResult {
  /** The first step of each match, ascending. A match on both sides counts once. */
  matches: Int32Array;
  /** For each step, whether its word on that side is part of a match. */
  words: Record<AlignmentSide, Uint8Array>;
}

interface SearchableText {
  text: string;
  tokens: readonly TextRange[];
}

function toSearchableScoredText({ tokens }: ScoredText, language: { spaced: boolean }): SearchableText {
  let end = language.spaced ? -1 : 0;
  return {
    text: joinScoredTokens(tokens, language),
    tokens: tokens.map(({ text }) => {
      const start = language.spaced ? end + 1 : end;
      return { start, end: (end = start + text.length) };
    }),
  };
}

function createQueryPattern(query: string): RegExp {
  return new RegExp(
    query
      .split(/\s+/)
      .map((word) => RegExp.escape(word))
      .join('\\s+'),
    'giu',
  );
}

/**
 * Searches both sides of `visibleRows` for `query`, case-insensitively, in both the source text and the normalized
 * text.
 */
export function searchComparison(comparison: Comparison, query: string, visibleRows: Int32Array): DiffSearchResult {
  const { operations, normalizer } = comparison;
  const { language } = normalizer;
  const scoredQuery = joinScoredTokens(normalizer.normalize({ text: query }).tokens, language);
  const words = { reference: new Uint8Array(operations.length), hypothesis: new Uint8Array(operations.length) };
  const matches = new Set<number>();
  const visibleFlags = new Uint8Array(operations.length);
  const rows = getRowRanges(comparison);
  for (const index of visibleRows) visibleFlags.fill(1, rows[index]!.stepStart, rows[index]!.stepEnd);

  for (const side of ALIGNMENT_SIDES) {
    const steps = getTokenSteps(operations, side);
    const markMatches = ({ text, tokens }: SearchableText, searchText: string): void => {
      for (const { 0: match, index: start } of searchText ? text.matchAll(createQueryPattern(searchText)) : []) {
        const first = findFirstIndex(tokens.length, (token) => tokens[token]!.end > start);
        for (let token = first; token < tokens.length && tokens[token]!.start < start + match.length; token++) {
          words[side][steps[token]!] = 1;
          if (token === first && visibleFlags[steps[token]!]) matches.add(steps[token]!);
        }
      }
    };
    markMatches({ text: comparison[side].transcript.text, tokens: comparison[side].tokens }, query.trim());
    markMatches(toSearchableScoredText(comparison[side], language), scoredQuery);
  }
  return { matches: Int32Array.from(matches).sort(), words };
}
