import type { Token } from '../token';
import type { Word } from '../tokens/word';
import { isSolved, type Proposer, type RespellProposal, type RespellWindow } from '../respell/proposal';

// A misrecognized acronym, address or contraction has a compact form and an expanded one. Rewriting the hypothesis in
// the form that the reference has makes both cost the same. No restyling equals the reference, since only a shared
// verbalization may remove the last error.

/** Hypothesis tokens `start` to `end` (exclusive), and another way to write them. */
export interface Restyling {
  start: number;
  end: number;
  words: readonly Word[];
  rules: bigint;
}

/** Returns at most one proposer, which runs `restylers` except on a single error between two hits, the usual window. */
export function combineRestylers(restylers: readonly Proposer[]): Proposer[] {
  const propose: Proposer = (pair, window, proposals) => {
    const { referenceStart, referenceEnd, hypothesisStart, hypothesisEnd } = window;
    const reference = pair.reference.passage.tokens;
    const hypothesis = pair.hypothesis.passage.tokens;
    const shorterLength = Math.min(referenceEnd - referenceStart, hypothesisEnd - hypothesisStart);
    const longerLength = Math.max(referenceEnd - referenceStart, hypothesisEnd - hypothesisStart);
    const hasSingleError =
      longerLength === 3 &&
      shorterLength >= 2 &&
      reference[referenceStart]!.text === hypothesis[hypothesisStart]!.text &&
      reference[referenceEnd - 1]!.text === hypothesis[hypothesisEnd - 1]!.text;
    if (!hasSingleError && !isSolved(pair, window, proposals))
      for (const restyle of restylers) restyle(pair, window, proposals);
  };
  return restylers.length > 0 ? [propose] : [];
}

/** A restyling is tried this many tokens from the position that either end of its window suggests. */
const MAX_DRIFT = 2;

/** Whether reference token `index` may be aligned with hypothesis token `start`, given the bounds of `window`. */
export function isNearby(window: RespellWindow, index: number, start: number): boolean {
  return (
    Math.abs(index - window.referenceStart - (start - window.hypothesisStart)) <= MAX_DRIFT ||
    Math.abs(window.referenceEnd - index - (window.hypothesisEnd - start)) <= MAX_DRIFT
  );
}

function createProposal(
  { start, end, words, rules }: Restyling,
  referenceStart: number,
  referenceEnd: number,
): RespellProposal {
  return { referenceStart, referenceEnd, hypothesisStart: start, hypothesisEnd: end, words, rules, inexact: true };
}

/** Proposes `restyling` against each range of `reference` within `window` that has one of its words. */
export function proposeExpansion(
  reference: readonly Token[],
  window: RespellWindow,
  restyling: Restyling,
  proposals: RespellProposal[],
): void {
  const { words } = restyling;
  let starts: Set<number> | undefined;
  for (let index = window.referenceStart; index < window.referenceEnd; index++)
    for (let offset = 0; offset < words.length; offset++)
      if (
        words[offset]!.key === reference[index]!.word.key &&
        (words.length > 2 || isNearby(window, index, restyling.start))
      )
        (starts ??= new Set()).add(index - offset);
  if (!starts) return;
  for (const start of starts) if (words.every(({ key }, offset) => reference[start + offset]?.word.key === key)) return;
  for (const start of starts) {
    const [from, to] = [Math.max(start, window.referenceStart), Math.min(start + words.length, window.referenceEnd)];
    proposals.push(createProposal(restyling, from, to));
    // A longer form may have gained or lost words between two hits.
    if (words.length <= 2) continue;
    for (const other of starts) {
      const end = Math.min(other + words.length, window.referenceEnd);
      if (other !== start && Math.abs(other - start) <= 2 && end > from)
        proposals.push(createProposal(restyling, from, end));
    }
  }
}

/** Proposes `restyling`, which is one word, as a substitution for reference token `index`. */
export function proposeCompaction(
  reference: readonly Token[],
  index: number,
  restyling: Restyling,
  proposals: RespellProposal[],
): void {
  if (restyling.words.length === 1 && restyling.words[0]!.key !== reference[index]!.word.key)
    proposals.push(createProposal(restyling, index, index + 1));
}
