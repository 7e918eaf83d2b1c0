import { DELETION, INSERTION, type Operations, type AlignmentRange } from '../../alignment/operations';
import type { ScoredText } from '../../normalization/token';
import type { Comparison } from '../../comparison/comparison';
import { projectRanges, splitTokenRanges, getSentenceRanges, type TokenRange } from '../../comparison/sentences';
import { memoizeByReference } from '../../utils/memoize';
import { getSpeakerTurns } from '../../comparison/speakers';

/** The maximum number of reference tokens in a row. A token of an unspaced script is a character. */
const MAX_ROW_TOKENS = { spaced: 36, unspaced: 60 };

/** Scores a row break before `token`; higher is better. */
function scoreBreakBefore({ transcript: { text }, tokens }: ScoredText, token: number): number {
  const { end } = tokens[token - 1]!;
  const { start } = tokens[token]!;
  if (start < end) return -2;
  // One character back, for a mark that is part of its token.
  const gap = text.slice(Math.max(0, end - 1), start);
  if (gap.includes('\n')) return 3;
  if (/[,;:،؛–—]\s|[、，；：]/.test(gap)) return 2;
  return /\s/.test(gap) ? 0 : -1;
}

/** Splits a long sentence into roughly equal parts, preferring a nearby line break or comma. */
function findRowBreaks(reference: ScoredText, { start, end }: TokenRange, maxTokens: number): number[] {
  const breaks: number[] = [];
  const searchRadius = Math.floor(maxTokens / 4);
  for (let rowStart = start; end - rowStart > maxTokens; rowStart = breaks.at(-1)!) {
    const idealBreak =
      rowStart + Math.round((end - rowStart) / Math.ceil((end - rowStart) / (maxTokens - searchRadius)));
    const scoreBreak = (token: number): number =>
      scoreBreakBefore(reference, token) * maxTokens - Math.abs(token - idealBreak);
    let bestBreak = idealBreak;
    for (let token = idealBreak - searchRadius; token <= idealBreak + searchRadius; token++)
      if (scoreBreak(token) > scoreBreak(bestBreak)) bestBreak = token;
    breaks.push(bestBreak);
  }
  return breaks;
}

/** Splits a row that is long because the engine inserted a passage. */
function splitRowBySteps(row: AlignmentRange, operations: Operations, maxTokens: number): AlignmentRange[] {
  const stepCount = row.stepEnd - row.stepStart;
  if (stepCount <= 2 * maxTokens) return [row];
  const partSize = Math.ceil(stepCount / Math.ceil(stepCount / maxTokens));
  const parts: AlignmentRange[] = [];
  let { referenceStart: reference, hypothesisStart: hypothesis } = row;
  for (let step = row.stepStart; step < row.stepEnd;) {
    const starts = { stepStart: step, referenceStart: reference, hypothesisStart: hypothesis };
    for (const end = Math.min(step + partSize, row.stepEnd); step < end; step++) {
      if (operations[step] !== INSERTION) reference++;
      if (operations[step] !== DELETION) hypothesis++;
    }
    parts.push({ ...starts, stepEnd: step, referenceEnd: reference, hypothesisEnd: hypothesis });
  }
  return parts;
}

/** Returns the diff's rows: sentences, split at speaker changes and at the maximum length. They partition the steps. */
export const getRowRanges = memoizeByReference(
  ({ reference, operations, normalizer: { language } }: Comparison): AlignmentRange[] => {
    const tokenCount = reference.tokens.length;
    const maxTokens = language.spaced ? MAX_ROW_TOKENS.spaced : MAX_ROW_TOKENS.unspaced;
    const boundaries = [
      ...getSentenceRanges(reference, language).map(({ end }) => end),
      ...getSpeakerTurns(reference).map(({ token }) => token),
    ].sort((a, b) => a - b);
    const breaks = splitTokenRanges(boundaries, tokenCount).flatMap((range) => [
      ...findRowBreaks(reference, range, maxTokens),
      range.end,
    ]);
    return projectRanges(splitTokenRanges(breaks, tokenCount), operations).flatMap((row) =>
      splitRowBySteps(row, operations, maxTokens),
    );
  },
);
