import { DELETION, INSERTION, type AlignmentRange } from '../alignment/operations';
import type { ScoredText } from '../normalization/token';
import type { TextRange } from '../model/study';
import type { Comparison } from './comparison';
import { findPathSlice, toWrittenRange } from './graph/path-mapping';

/** The text ranges of the same alignment steps. A side with no words has an empty range, after the previous word. */
export interface SideRanges {
  reference: TextRange;
  hypothesis: TextRange;
}

/** Whether the tokens at `index - 1` and `index` come from one written form, such as "don't" scored as "do not". */
function splitsWrittenForm({ tokens }: ScoredText, index: number): boolean {
  return index > 0 && index < tokens.length && tokens[index - 1]!.end > tokens[index]!.start;
}

/** Whether the reference tokens at `index - 1` and `index` can be replaced only together. */
function splitsReferenceForm({ reference, path }: Comparison, index: number): boolean {
  if (!path || index === 0 || index === reference.tokens.length) return splitsWrittenForm(reference, index);
  const slice = findPathSlice(path, reference.tokens[index]!.start);
  return slice.branch ? slice.start <= reference.tokens[index - 1]!.start : splitsWrittenForm(reference, index);
}

/** `range` up to the first reference token that another speaker's words separate from it in the written text. */
function truncateAtJump({ operations, path }: Comparison, range: AlignmentRange): AlignmentRange {
  let { stepStart: stepEnd, referenceStart: referenceEnd, hypothesisStart: hypothesisEnd } = range;
  for (; stepEnd < range.stepEnd; stepEnd++) {
    if (operations[stepEnd] !== INSERTION) {
      if (referenceEnd > range.referenceStart && path?.jumps.has(referenceEnd)) break;
      referenceEnd++;
    }
    if (operations[stepEnd] !== DELETION) hypothesisEnd++;
  }
  return { ...range, stepEnd, referenceEnd, hypothesisEnd };
}

/** The text range of the tokens from `start` to `end`. Without tokens it is empty, at the end of the previous token. */
export function getTokenTextRange({ tokens }: ScoredText, start: number, end: number): TextRange {
  if (end > start) return { start: tokens[start]!.start, end: tokens[end - 1]!.end };
  const offset = tokens[start - 1]?.end ?? 0;
  return { start: offset, end: offset };
}

/**
 * The text ranges of `range`, expanded until neither side splits a written form. Both ranges then cover the same
 * alignment steps, so one can replace the other. The reference's range is in its written text.
 */
export function getWrittenRanges(comparison: Comparison, range: AlignmentRange): SideRanges {
  const { reference, hypothesis, operations } = comparison;
  let { stepStart, stepEnd, referenceStart, referenceEnd, hypothesisStart, hypothesisEnd } = truncateAtJump(
    comparison,
    range,
  );
  while (splitsReferenceForm(comparison, referenceStart) || splitsWrittenForm(hypothesis, hypothesisStart)) {
    const operation = operations[--stepStart];
    if (operation !== INSERTION) referenceStart--;
    if (operation !== DELETION) hypothesisStart--;
  }
  while (splitsReferenceForm(comparison, referenceEnd) || splitsWrittenForm(hypothesis, hypothesisEnd)) {
    const operation = operations[stepEnd++];
    if (operation !== INSERTION) referenceEnd++;
    if (operation !== DELETION) hypothesisEnd++;
  }
  return {
    reference: toWrittenRange(comparison, getTokenTextRange(reference, referenceStart, referenceEnd)),
    hypothesis: getTokenTextRange(hypothesis, hypothesisStart, hypothesisEnd),
  };
}
