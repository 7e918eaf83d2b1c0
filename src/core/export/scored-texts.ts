import { joinScoredTokens, type ScoredText } from '../normalization/token';
import type { ComparedBatch } from '../comparison/comparison';

export interface ScoredTexts {
  /** The reference as it is written. */
  reference: string;
  /** For each engine, its path through the reference, or null if that is `reference`. */
  paths: (string | null)[];
  hypotheses: string[];
}

export function getScoredTexts(
  { recordings }: ComparedBatch,
  { alwaysSpaced }: { alwaysSpaced: boolean },
): ScoredTexts[] {
  return recordings.map(({ reference, comparisons, normalizer: { language } }) => {
    const formatTokens = ({ tokens }: ScoredText): string =>
      joinScoredTokens(tokens, { spaced: alwaysSpaced || language.spaced });
    const written = formatTokens(reference);
    const paths = comparisons.map((comparison) => (comparison.path ? formatTokens(comparison.reference) : written));
    return {
      reference: written,
      paths: paths.map((path) => (path === written ? null : path)),
      hypotheses: comparisons.map(({ hypothesis }) => formatTokens(hypothesis)),
    };
  });
}
