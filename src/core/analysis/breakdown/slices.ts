import type { ScoredText, Token } from '../../normalization/token';
import type { ComparedRecording, Comparison } from '../../comparison/comparison';
import type { TextRange } from '../../model/study';
import { type TokenRange } from '../../comparison/sentences';
import { groupStepsByWrittenRange } from '../../comparison/graph/path-mapping';

/** Returns the text range of some tokens up to the next token, so that their closing marks are included. */
function getTextRange({ tokens, transcript }: ScoredText, { start, end }: TokenRange): TextRange {
  if (start === end) return { start: 0, end: 0 };
  return {
    start: tokens[start]!.start,
    end: Math.max(tokens[end - 1]!.end, tokens[end]?.start ?? transcript.text.length),
  };
}

function shiftToken(token: Token, distance: number): Token {
  return { ...token, start: token.start + distance, end: token.end + distance };
}

function sliceText(text: ScoredText, ranges: TokenRange[]): ScoredText[] {
  let removedIndex = 0;
  return ranges.map((range) => {
    const { start, end } = getTextRange(text, range);
    const removed: Token[] = [];
    for (; removedIndex < text.removed.length && text.removed[removedIndex]!.start < end; removedIndex++)
      if (text.removed[removedIndex]!.start >= start) removed.push(shiftToken(text.removed[removedIndex]!, -start));
    const tokens = text.tokens.slice(range.start, range.end).map((token) => shiftToken(token, -start));
    // A slice has no speakers, because they are mapped over a whole recording.
    return { ...text, labels: [], transcript: { text: text.transcript.text.slice(start, end) }, tokens, removed };
  });
}

/** Joins `slices` of `text` in order. There may be none. */
function joinSlices(text: ScoredText, slices: ScoredText[]): ScoredText {
  if (slices.length === 1) return slices[0]!;
  const joined: ScoredText = { ...text, labels: [], transcript: { text: '' }, tokens: [], removed: [] };
  for (const { transcript, tokens, removed } of slices) {
    const offset = joined.transcript.text.length;
    for (const token of tokens) joined.tokens.push(shiftToken(token, offset));
    for (const token of removed) joined.removed.push(shiftToken(token, offset));
    joined.transcript.text += transcript.text;
  }
  return joined;
}

function sliceComparison(comparison: Comparison, ranges: TokenRange[], writtenSlices: ScoredText[]): Comparison[] {
  const { reference, hypothesis, operations, normalizer, path } = comparison;
  const runs = groupStepsByWrittenRange(comparison, ranges);
  const referenceSlices = path
    ? sliceText(
        reference,
        runs.map(({ referenceStart, referenceEnd }) => ({ start: referenceStart, end: referenceEnd })),
      )
    : writtenSlices;
  const hypothesisSlices = sliceText(
    hypothesis,
    runs.map(({ hypothesisStart, hypothesisEnd }) => ({ start: hypothesisStart, end: hypothesisEnd })),
  );
  const getOperations = (run: number): Uint8Array => operations.subarray(runs[run]!.stepStart, runs[run]!.stepEnd);
  const runsByRange = Map.groupBy(runs.keys(), (run) => runs[run]!.group);
  return ranges.map((_, index) => {
    const own = runsByRange.get(index) ?? [];
    return {
      reference: joinSlices(
        reference,
        own.map((run) => referenceSlices[run]!),
      ),
      hypothesis: joinSlices(
        hypothesis,
        own.map((run) => hypothesisSlices[run]!),
      ),
      operations:
        own.length === 1 ? getOperations(own[0]!) : Uint8Array.from(own.flatMap((run) => [...getOperations(run)])),
      normalizer,
      parent: { comparison, ranges: own.map((run) => runs[run]!) },
    };
  });
}

/**
 * Returns, per range of the written reference and engine, that slice of the full alignment, as a comparison that any
 * metric can count.
 */
export function sliceRecording({ reference, comparisons }: ComparedRecording, ranges: TokenRange[]): Comparison[][] {
  if (ranges.length < 2) return [comparisons];
  const writtenSlices = sliceText(reference, ranges);
  const byEngine = comparisons.map((comparison) => sliceComparison(comparison, ranges, writtenSlices));
  return ranges.map((_, index) => byEngine.map((slices) => slices[index]!));
}
