import type { Alternation, TextRange } from '../../model/study';
import type { Normalizer } from '../../normalization/normalizer';
import type { ScoredText, Token } from '../../normalization/token';
import { findTokenIndexAfter } from '../../normalization/tokens/gaps';
import type { TokenRange } from '../sentences';

/** Another way through the written tokens from `start` to `end`. */
export interface ReferenceBranch extends TokenRange {
  /**
   * An `optionalWord` is sclite's `(word)`, which counts as a hit when it is omitted. A `required` branch is a passage
   * that only another reference has.
   */
  kind: 'alternative' | 'optionalWord' | 'required' | 'wildcard';
  /** Its offset in the written text, which decides its turn. */
  offset: number;
  /** Insertions at one token exclude each other if they have the same `alternation`. Null for a tag or another reference. */
  alternation: Alternation | null;
  /** Its own tokens are `tokens` of `text`. */
  text: ScoredText;
  tokens: TokenRange;
  /** The name of the additional reference that it comes from, if it does. */
  source: string | null;
  /** Branches with one value belong to one reading of the whole text. */
  variant: number | string;
}

const NO_TOKENS: TokenRange = { start: 0, end: 0 };

function findTokenRange(tokens: readonly Token[], range: TextRange): TokenRange {
  const start = findTokenIndexAfter(tokens, range.start);
  let end = start;
  while (range.start < range.end && end < tokens.length && tokens[end]!.start < range.end) end++;
  return { start, end };
}

/** The branches that a reference's own alternations and tags give it. */
export function findMarkupBranches(text: ScoredText, normalizer: Normalizer): ReferenceBranch[] {
  const markup = normalizer.findMarkup(text.transcript.text);
  const branches: ReferenceBranch[] = [];
  for (const offset of markup?.wildcardOffsets ?? []) {
    const start = findTokenIndexAfter(text.tokens, offset);
    branches.push({
      start,
      end: start,
      kind: 'wildcard',
      offset,
      alternation: null,
      text,
      tokens: NO_TOKENS,
      source: null,
      variant: 0,
    });
  }
  for (const alternation of [...(text.transcript.alternations ?? []), ...(markup?.alternations ?? [])]) {
    const { start, end } = findTokenRange(text.tokens, alternation);
    const kind = alternation.isOptionalWord ? 'optionalWord' : 'alternative';
    alternation.alternatives.forEach((alternative, variant) => {
      const branchText = normalizer.normalize({ text: alternative });
      const tokens = { start: 0, end: branchText.tokens.length };
      if (start < end || tokens.end > 0)
        branches.push({
          start,
          end,
          kind,
          offset: alternation.start,
          alternation,
          text: branchText,
          tokens,
          source: null,
          variant,
        });
    });
  }
  return branches;
}
