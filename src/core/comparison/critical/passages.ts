import {
  countOperations,
  DELETION,
  findErrorRanges,
  HIT,
  INSERTION,
  type AlignmentRange,
} from '../../alignment/operations';
import { MIN_PASSAGE_LENGTH } from '../../model/critical-kinds';
import type { Token } from '../../normalization/token';
import { getErrorRuns } from '../alignment-steps';
import type { Comparison } from '../comparison';
import type { CriticalError } from './critical-error';
import { toAlignmentRange } from './step-ranges';

/** Common words in a long passage match by chance. A hit between two runs costs this many of the passage's tokens. */
const HIT_PENALTY = 1.5;

/** A passage ends once its score has fallen this far below its maximum. */
const MAX_SCORE_DROP = 5;

const MAX_LOOP_PERIOD = 40;

function getMinLength({ normalizer }: Comparison): number {
  return MIN_PASSAGE_LENGTH[normalizer.language.spaced ? 'spaced' : 'unspaced'];
}

/**
 * Returns the runs with at least the minimum count of deletions or insertions. Runs that only chance hits separate are
 * one passage, which also qualifies if its score is twice the minimum.
 */
export function findPassages(comparison: Comparison, kind: 'dropped' | 'invented'): CriticalError[] {
  const { operations } = comparison;
  const target = kind === 'dropped' ? DELETION : INSERTION;
  const minLength = getMinLength(comparison);
  const passages: CriticalError[] = [];
  let [stepStart, stepEnd, previousEnd, score, maxScore, hasLongRun] = [0, 0, 0, 0, 0, false];
  const closePassage = (): void => {
    if (hasLongRun || maxScore >= 2 * minLength) {
      const range = toAlignmentRange(operations, { stepStart, stepEnd });
      passages.push({ kind, count: countOperations(operations, range, target), range });
    }
    score = maxScore = 0;
    hasLongRun = false;
  };
  for (const run of getErrorRuns(operations)) {
    const count = countOperations(operations, run, target);
    if (count === 0) continue;
    score -= HIT_PENALTY * (run.stepStart - previousEnd);
    if (score <= 0 || maxScore - score >= MAX_SCORE_DROP) {
      closePassage();
      stepStart = run.stepStart;
    }
    previousEnd = run.stepEnd;
    score += count;
    hasLongRun ||= count >= minLength;
    if (score <= maxScore) continue;
    maxScore = score;
    stepEnd = run.stepEnd;
  }
  closePassage();
  return passages;
}

function isRepeated(tokens: readonly Token[], index: number, period: number): boolean {
  return tokens[index]!.text === tokens[index + period]!.text;
}

/** Sets `flags` for the tokens in and near `range` that are in a phrase repeated several times in a row. */
export function flagLoopTokens(
  tokens: readonly Token[],
  range: Pick<AlignmentRange, 'hypothesisStart' | 'hypothesisEnd'>,
  minLength: number,
  flags: Uint8Array,
): void {
  for (let period = 1; period <= MAX_LOOP_PERIOD; period++) {
    const minRepeatCount = Math.max(period, minLength - 1);
    const first = Math.max(0, range.hypothesisStart - period);
    const last = Math.min(tokens.length - period, range.hypothesisEnd + period);
    // Every sequence of `minRepeatCount` repeated tokens contains one of these indexes.
    for (let index = first; index < last; index += minRepeatCount) {
      if (!isRepeated(tokens, index, period)) continue;
      let start = index;
      while (start > first && isRepeated(tokens, start - 1, period)) start--;
      while (index < last && isRepeated(tokens, index, period)) index++;
      if (index - start >= minRepeatCount) flags.fill(1, start, index + period);
    }
  }
}

/** A loop may replace speech as well as add to it, so its substitutions count too. */
export function findLoops(comparison: Comparison): CriticalError[] {
  const { operations, hypothesis } = comparison;
  const minLength = getMinLength(comparison);
  const candidates = findErrorRanges(operations, 2).filter(
    ({ hypothesisStart, hypothesisEnd }) => hypothesisEnd - hypothesisStart >= minLength,
  );
  if (candidates.length === 0) return [];
  const flags = new Uint8Array(hypothesis.tokens.length);
  for (const range of candidates) flagLoopTokens(hypothesis.tokens, range, minLength, flags);
  const loops: { stepStart: number; stepEnd: number; count: number }[] = [];
  let current: (typeof loops)[number] | undefined;
  for (let step = 0, hypothesisIndex = 0; step < operations.length; step++) {
    if (operations[step] === DELETION) continue;
    if (!flags[hypothesisIndex++]) current = undefined;
    else if (operations[step] !== HIT) {
      if (!current) loops.push((current = { stepStart: step, stepEnd: step, count: 0 }));
      current.stepEnd = step + 1;
      current.count++;
    }
  }
  return loops
    .filter(({ count }) => count >= minLength)
    .map((loop) => ({ kind: 'loop', count: loop.count, range: toAlignmentRange(operations, loop) }));
}
