import { DELETION, HIT, INSERTION, type Operations, type AlignmentRange } from '../alignment/operations';
import { endsSentence, findPunctuationMarks, type PunctuationMark } from './marks';
import type { Language } from '../languages/language';
import type { ScoredText } from '../normalization/token';

/** Token indexes, end excluded. */
export interface TokenRange {
  start: number;
  end: number;
}

/** With at most one sentence mark per this many lines, a text counts as unpunctuated and its lines are sentences. */
const MAX_LINES_PER_SENTENCE_MARK = 8;

/** The index of the first token of each line but the first. */
function findLineStarts({ transcript: { text }, tokens }: ScoredText): number[] {
  const starts: number[] = [];
  let tokenIndex = 0;
  for (let offset = text.indexOf('\n'); offset >= 0; offset = text.indexOf('\n', offset + 1)) {
    while (tokenIndex < tokens.length && tokens[tokenIndex]!.start < offset) tokenIndex++;
    if (tokenIndex > (starts.at(-1) ?? 0) && tokenIndex < tokens.length) starts.push(tokenIndex);
  }
  return starts;
}

/** Splits `tokenCount` tokens before each of the ascending `boundaries`. */
export function splitTokenRanges(boundaries: readonly number[], tokenCount: number): TokenRange[] {
  const ranges: TokenRange[] = [];
  let start = 0;
  for (const end of boundaries) {
    if (end <= start || end >= tokenCount) continue;
    ranges.push({ start, end });
    start = end;
  }
  if (start < tokenCount) ranges.push({ start, end: tokenCount });
  return ranges;
}

/** The lines that hold tokens. */
export function getLineRanges(text: ScoredText): TokenRange[] {
  return splitTokenRanges(findLineStarts(text), text.tokens.length);
}

/** Partitions the tokens of `text` into sentences: by its original punctuation, or else by its lines. */
export function getSentenceRanges(
  text: ScoredText,
  language: Language,
  marks: readonly PunctuationMark[] = findPunctuationMarks(text, language),
): TokenRange[] {
  const boundaries = marks.filter(endsSentence).map(({ token }) => token + 1);
  const lineStartIndexes = findLineStarts(text);
  const isUnpunctuated = boundaries.length * MAX_LINES_PER_SENTENCE_MARK <= lineStartIndexes.length;
  return splitTokenRanges(
    isUnpunctuated ? [...boundaries, ...lineStartIndexes].sort((a, b) => a - b) : boundaries,
    text.tokens.length,
  );
}

/**
 * Returns the alignment range of each range of reference tokens. `ranges` must partition the tokens in order; the
 * result then partitions the steps. Insertions between two ranges belong to the earlier, unless only the later has an
 * error at that edge. If `ranges` is empty (an empty reference), all insertions form one range.
 */
export function projectRanges(ranges: readonly TokenRange[], operations: Operations): AlignmentRange[] {
  const alignmentRanges: AlignmentRange[] = [];
  const referenceRanges = ranges.length === 0 && operations.length > 0 ? [{ start: 0, end: 0 }] : ranges;
  let step = 0;
  let hypothesisIndex = 0;
  for (const { start, end } of referenceRanges) {
    const stepStart = step;
    const hypothesisStart = hypothesisIndex;
    for (let referenceIndex = start; referenceIndex < end; step++) {
      if (operations[step] !== INSERTION) referenceIndex++;
      if (operations[step] !== DELETION) hypothesisIndex++;
    }
    let nextStep = step;
    while (nextStep < operations.length && operations[nextStep] === INSERTION) nextStep++;
    if (nextStep === operations.length || operations[nextStep] === HIT || operations[step - 1] !== HIT) {
      hypothesisIndex += nextStep - step;
      step = nextStep;
    }
    alignmentRanges.push({
      stepStart,
      stepEnd: step,
      referenceStart: start,
      referenceEnd: end,
      hypothesisStart,
      hypothesisEnd: hypothesisIndex,
    });
  }
  return alignmentRanges;
}
