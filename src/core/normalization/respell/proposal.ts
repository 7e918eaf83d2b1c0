import type { ListEntry, Token } from '../token';
import type { Word } from '../tokens/word';
import type { VerbalizationCache } from './verbalization-cache';

/** Tokens of both texts, ends excluded. */
export interface RespellWindow {
  referenceStart: number;
  referenceEnd: number;
  hypothesisStart: number;
  hypothesisEnd: number;
}

/** Proposes to replace the hypothesis range with `words`, aligned with the reference range. */
export interface RespellProposal extends RespellWindow {
  words: readonly Word[];
  rules: bigint;
  entry?: ListEntry | undefined;
  /** The words keep their own case and marks, not the hypothesis's. */
  verbatim?: boolean;
  /** The words are not all the reference's, so they must be aligned to count their errors. */
  inexact?: boolean;
  /** `words` are the hypothesis's words in the reference's style. Accepted even if the error count is unchanged. */
  restyles?: boolean;
  /** The token that a rewrite removed from the hypothesis here, if the proposal restores it. */
  restored?: Token;
}

export interface TextPair {
  reference: VerbalizationCache;
  hypothesis: VerbalizationCache;
}

/** Adds to the proposals for a window. */
export type Proposer = (pair: TextPair, window: RespellWindow, proposals: RespellProposal[]) => void;

/** A proposal to write the hypothesis's tokens as the reference does. */
export function createRespelling(
  { reference }: TextPair,
  window: RespellWindow,
  rules: bigint,
  entry?: ListEntry,
): RespellProposal {
  const { referenceStart, referenceEnd, hypothesisStart, hypothesisEnd } = window;
  const words = reference.passage.tokens.slice(referenceStart, referenceEnd).map((token) => token.word);
  return { referenceStart, referenceEnd, hypothesisStart, hypothesisEnd, words, rules, entry };
}

/** Whether the only one of `proposals` is exact and leaves no other error in `window`, which is the usual case. */
export function isSolved(pair: TextPair, window: RespellWindow, proposals: readonly RespellProposal[]): boolean {
  const [proposal] = proposals;
  if (!proposal || proposals.length > 1 || proposal.inexact) return false;
  const areHits = (
    referenceStart: number,
    referenceEnd: number,
    hypothesisStart: number,
    hypothesisEnd: number,
  ): boolean => {
    const length = referenceEnd - referenceStart;
    if (length < 0 || length !== hypothesisEnd - hypothesisStart) return false;
    for (let offset = 0; offset < length; offset++)
      if (
        pair.reference.passage.tokens[referenceStart + offset]!.text !==
        pair.hypothesis.passage.tokens[hypothesisStart + offset]!.text
      )
        return false;
    return true;
  };
  return (
    areHits(window.referenceStart, proposal.referenceStart, window.hypothesisStart, proposal.hypothesisStart) &&
    areHits(proposal.referenceEnd, window.referenceEnd, proposal.hypothesisEnd, window.hypothesisEnd)
  );
}
