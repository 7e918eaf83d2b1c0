import { countAlignmentErrors, DELETION, HIT, INSERTION, type AlignmentRange } from '../../alignment/operations';
import { getStepsInRange, getTokenSteps } from '../../comparison/alignment-steps';
import type { Comparison } from '../../comparison/comparison';
import { mapTokenIndex } from '../../comparison/graph/path-mapping';
import { getExcerptOptions, quoteTokens, type ContextQuote } from '../../comparison/quote';
import type { TokenRange } from '../../comparison/sentences';
import { findTurnAt } from '../../comparison/speakers';
import { memoizeByReference } from '../../utils/memoize';
import { mapPair, type Pair, type PairRole } from './engine-pair';

export interface QuoteSpan {
  text: string;
  /** Whether it is a substituted or inserted word. */
  isError: boolean;
}

interface HypothesisQuote {
  quote: ContextQuote;
  /** `quote.text`, split at its wrong words. */
  spans: QuoteSpan[];
  hasErrors: boolean;
  /** The alignment step at which the diff opens. */
  step: number;
}

/** One range of the reference, and what each engine wrote for it. */
export interface ThreeWayExcerpt extends Pair<HypothesisQuote> {
  /** The index in the batch or, after batches are merged, in the plan. */
  recording: number;
  reference: ContextQuote;
  /** The reference's speaker, or the empty string. */
  speaker: string;
  language: string;
}

/** Indexes the step of each reference token, and the hypothesis token count before each step. */
export const indexAlignment = memoizeByReference(({ operations }: Comparison) => {
  const hypothesisOffsets = new Int32Array(operations.length + 1);
  operations.forEach((operation, step) => {
    hypothesisOffsets[step + 1] = hypothesisOffsets[step]! + (operation === DELETION ? 0 : 1);
  });
  return { referenceSteps: getTokenSteps(operations, 'reference'), hypothesisOffsets };
});

/** Returns the steps of the reference tokens from `start` to `end`; for an empty range, the insertions at `start`. */
export function getAlignmentRange(comparison: Comparison, { start, end }: TokenRange): AlignmentRange {
  const { referenceSteps, hypothesisOffsets } = indexAlignment(comparison);
  const { operations } = comparison;
  let stepStart = referenceSteps[start] ?? operations.length;
  const stepEnd = end > start ? referenceSteps[end - 1]! + 1 : stepStart;
  if (start === end) while (operations[stepStart - 1] === INSERTION) stepStart--;
  return {
    stepStart,
    stepEnd,
    referenceStart: start,
    referenceEnd: end,
    hypothesisStart: hypothesisOffsets[stepStart]!,
    hypothesisEnd: hypothesisOffsets[stepEnd]!,
  };
}

/**
 * Maps the reference tokens of `range` in `from` to the path of `to`. If that path has none of them, the result is the
 * empty range before the next token that it has.
 */
export function mapReferenceRange(from: Comparison, to: Comparison, range: AlignmentRange): TokenRange {
  let [start, end] = [Infinity, 0];
  for (let index = range.referenceStart; index < range.referenceEnd; index++) {
    const mappedIndex = mapTokenIndex(from, to, index);
    if (mappedIndex !== undefined) [start, end] = [Math.min(start, mappedIndex), Math.max(end, mappedIndex + 1)];
  }
  if (start < end) return { start, end };
  // The index of the text's end maps to every path, so the loop terminates.
  for (let index = range.referenceEnd; ; index++) {
    const mappedIndex = mapTokenIndex(from, to, index);
    if (mappedIndex !== undefined) return { start: mappedIndex, end: mappedIndex };
  }
}

/** Splits `quotedText`, the possibly truncated hypothesis text of `range`, at the words that are errors. */
function splitAtErrors(comparison: Comparison, range: AlignmentRange, quotedText: string): QuoteSpan[] {
  const spans: QuoteSpan[] = [];
  let [searchOffset, spanOffset, writtenEnd] = [0, 0, 0];
  const steps = getStepsInRange(comparison, range).filter(({ hypothesis }) => hypothesis);
  // Several tokens can share one written word.
  for (const wordSteps of Map.groupBy(steps, ({ hypothesis }) => hypothesis!.start).values()) {
    const { start, end } = wordSteps[0]!.hypothesis!;
    if (start < writtenEnd) continue;
    const word = comparison.hypothesis.transcript.text.slice(start, end).replace(/\s+/g, ' ');
    const wordOffset = quotedText.indexOf(word, searchOffset);
    if (wordOffset < 0) break;
    [searchOffset, writtenEnd] = [wordOffset + word.length, end];
    if (wordSteps.every(({ operation }) => operation === HIT)) continue;
    spans.push({ text: quotedText.slice(spanOffset, wordOffset), isError: false }, { text: word, isError: true });
    spanOffset = searchOffset;
  }
  return [...spans, { text: quotedText.slice(spanOffset), isError: false }].filter(({ text }) => text);
}

/** Quotes `range`, which is in the alignment of `role`, in the reference and in both hypotheses. */
export function createThreeWayExcerpt(
  comparisons: Pair<Comparison>,
  role: PairRole,
  range: AlignmentRange,
  recording: number,
): ThreeWayExcerpt {
  const source = comparisons[role];
  const { language } = source.normalizer;
  const options = getExcerptOptions(language, 'next');
  const { referenceStart: start, referenceEnd: end } = range;
  const quoteHypothesis = (comparison: Comparison): HypothesisQuote => {
    const ownRange =
      comparison === source ? range : getAlignmentRange(comparison, mapReferenceRange(source, comparison, range));
    const { stepStart, stepEnd, hypothesisStart, hypothesisEnd } = ownRange;
    const quote = quoteTokens(comparison.hypothesis, { start: hypothesisStart, end: hypothesisEnd }, options);
    return {
      quote,
      spans: splitAtErrors(comparison, ownRange, quote.text),
      hasErrors: countAlignmentErrors(comparison.operations.subarray(stepStart, stepEnd)) > 0,
      step: Math.max(0, Math.min(stepStart, comparison.operations.length - 1)),
    };
  };
  return {
    recording,
    reference: quoteTokens(source.reference, { start, end }, options),
    ...mapPair((quotedRole) => quoteHypothesis(comparisons[quotedRole])),
    // The speaker of the middle word; for an insertion, of the preceding word.
    speaker: findTurnAt(source.reference, Math.max(0, (start + end - 1) >> 1))?.speaker ?? '',
    language: language.tag,
  };
}
