import { alignWords } from '../../alignment/align';
import {
  countAlignmentErrors,
  findErrorRanges,
  DELETION,
  INSERTION,
  type Operations,
} from '../../alignment/operations';
import { getTokenTexts, type ScoredText } from '../token';
import { applyTokenEdits, type TokenEdit } from '../tokens/edit';
import { getRewordedTexts, createRewordedTokens, type ScoredFormatting } from '../tokens/rewording';
import { createToken } from '../tokens/word';
import { findMinCostPath, type EvaluatedProposal } from './min-cost-path';
import { isSolved, type TextPair, type RespellProposal, type Proposer, type RespellWindow } from './proposal';

export interface RespellOptions {
  proposers: readonly Proposer[];
  /** How many hits on either side of an error a proposal may include. */
  contextHits: number;
  scoredFormatting: ScoredFormatting;
}

/** A window with more cells is processed with a sliding window, which keeps the time linear for a pair with no hits. */
const MAX_WINDOW_CELLS = 1 << 14;
const SLIDING_WINDOW_SIZE = 96;

function findErrorWindows(operations: Operations, contextHits: number): RespellWindow[] {
  return findErrorRanges(operations, 2 * contextHits).map((range) => {
    const before = Math.min(contextHits, range.stepStart);
    const after = Math.min(contextHits, operations.length - range.stepEnd);
    return {
      referenceStart: range.referenceStart - before,
      referenceEnd: range.referenceEnd + after,
      hypothesisStart: range.hypothesisStart - before,
      hypothesisEnd: range.hypothesisEnd + after,
    };
  });
}

/** Cuts each window that needs slides into windows of `SLIDE` steps along `operations`, and omits all others. */
export function splitLargeWindows(operations: Operations, contextHits: number): RespellWindow[] {
  const windows: RespellWindow[] = [];
  for (const range of findErrorRanges(operations, 2 * contextHits)) {
    if (range.stepEnd - range.stepStart <= SLIDING_WINDOW_SIZE) continue;
    let { referenceStart: referenceEnd, hypothesisStart: hypothesisEnd } = range;
    for (let step = range.stepStart; step < range.stepEnd; step += SLIDING_WINDOW_SIZE) {
      const [referenceStart, hypothesisStart] = [referenceEnd, hypothesisEnd];
      for (const operation of operations.subarray(step, Math.min(step + SLIDING_WINDOW_SIZE, range.stepEnd))) {
        if (operation !== INSERTION) referenceEnd++;
        if (operation !== DELETION) hypothesisEnd++;
      }
      windows.push({ referenceStart, referenceEnd, hypothesisStart, hypothesisEnd });
    }
  }
  return windows;
}

function evaluateProposal(
  proposal: RespellProposal,
  { reference, hypothesis }: TextPair,
  scoredFormatting: ScoredFormatting,
): EvaluatedProposal {
  const { restored, hypothesisStart, hypothesisEnd } = proposal;
  const originalTokens = restored ? [restored] : hypothesis.passage.tokens.slice(hypothesisStart, hypothesisEnd);
  const texts = getRewordedTexts(proposal.verbatim ? [] : originalTokens, proposal.words, scoredFormatting);
  const referenceTexts = getTokenTexts(reference.passage.tokens.slice(proposal.referenceStart, proposal.referenceEnd));
  const remainingErrorCount = proposal.inexact
    ? countAlignmentErrors(alignWords(referenceTexts, texts))
    : referenceTexts.filter((text, index) => text !== texts[index]).length;
  return { proposal, texts, errorCount: remainingErrorCount };
}

/** Appends to `selectedProposals` the proposals that minimize the errors in `window`. */
function selectProposals(
  window: RespellWindow,
  pair: TextPair,
  options: RespellOptions,
  selectedProposals: EvaluatedProposal[],
): void {
  let { referenceStart, hypothesisStart } = window;
  for (let isSliding = true; isSliding;) {
    isSliding = (window.referenceEnd - referenceStart) * (window.hypothesisEnd - hypothesisStart) > MAX_WINDOW_CELLS;
    const referenceEnd = isSliding
      ? Math.min(window.referenceEnd, referenceStart + SLIDING_WINDOW_SIZE)
      : window.referenceEnd;
    const hypothesisEnd = isSliding
      ? Math.min(window.hypothesisEnd, hypothesisStart + SLIDING_WINDOW_SIZE)
      : window.hypothesisEnd;
    const subwindow = { referenceStart, referenceEnd, hypothesisStart, hypothesisEnd };
    const proposals: RespellProposal[] = [];
    for (const propose of options.proposers) propose(pair, subwindow, proposals);
    if (proposals.length === 0 && !isSliding) return;
    const candidates = proposals
      .filter((proposal) => proposal.referenceEnd <= referenceEnd && proposal.hypothesisEnd <= hypothesisEnd)
      .map((proposal) => evaluateProposal(proposal, pair, options.scoredFormatting));
    if (!isSliding && isSolved(pair, subwindow, proposals) && candidates[0]!.errorCount === 0) {
      selectedProposals.push(candidates[0]!);
      return;
    }
    for (const step of findMinCostPath(
      pair.reference.passage.tokens,
      pair.hypothesis.passage.tokens,
      subwindow,
      candidates,
      isSliding,
    )) {
      if (step.acceptedProposal) selectedProposals.push(step.acceptedProposal);
      referenceStart = step.reference;
      hypothesisStart = step.hypothesis;
      // The second half of a sliding window is selected without lookahead, so it is recomputed.
      if (
        isSliding &&
        Math.max(referenceStart - subwindow.referenceStart, hypothesisStart - subwindow.hypothesisStart) >
          SLIDING_WINDOW_SIZE / 2
      )
        break;
    }
  }
}

function createEdit({ proposal, texts }: EvaluatedProposal, { tokens }: ScoredText): TokenEdit {
  const { hypothesisStart: start, hypothesisEnd: end, words, rules } = proposal;
  if (proposal.restored)
    return { start, end, rules, tokens: createRewordedTokens([proposal.restored], words, texts, rules) };
  if (start < end)
    return { start, end, rules, tokens: createRewordedTokens(tokens.slice(start, end), words, texts, rules) };
  const offset = Math.min(tokens[start - 1]?.end ?? 0, tokens[start]?.start ?? Infinity);
  return { start, end, rules, tokens: words.map((word) => createToken(word, offset, offset, rules)) };
}

/**
 * Respells `hypothesis` around the errors of `operations` wherever that removes errors. Returns the same object if
 * nothing changes.
 */
export function respellHypothesis(
  hypothesis: ScoredText,
  pair: TextPair,
  operations: Operations,
  options: RespellOptions,
  findWindows: typeof findErrorWindows = findErrorWindows,
): ScoredText {
  const selectedProposals: EvaluatedProposal[] = [];
  for (const window of findWindows(operations, options.contextHits))
    selectProposals(window, pair, options, selectedProposals);
  if (selectedProposals.length === 0) return hypothesis;
  const edits = selectedProposals.map((proposal) => createEdit(proposal, hypothesis));
  const appliedEntries = [
    ...hypothesis.appliedEntries,
    ...selectedProposals.flatMap(({ proposal }) => proposal.entry ?? []),
  ];
  const restored = new Set(selectedProposals.map(({ proposal }) => proposal.restored));
  const removed = hypothesis.removed.filter((token) => !restored.has(token));
  const { transcript, tokens, labels } = hypothesis;
  return applyTokenEdits({ transcript, tokens, removed, labels, appliedEntries }, edits);
}
