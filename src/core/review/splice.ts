import type { TextRange, Transcript, TranscriptSpan } from '../model/study';

/** Whether two ranges share text, or an empty one lies inside the other. */
export function rangesOverlap(first: TextRange, second: TextRange): boolean {
  return first.start < second.end && second.start < first.end;
}

/** A deletion has no text to overlap, so touching it counts. */
export function rangesOverlapOrTouch(first: TextRange, second: TextRange): boolean {
  const hasNoText = first.start === first.end || second.start === second.end;
  return hasNoText ? first.start <= second.end && second.start <= first.end : rangesOverlap(first, second);
}

function shiftRanges<Range extends TextRange>(ranges: readonly Range[], delta: number): Range[] {
  return ranges.map((range) => ({ ...range, start: range.start + delta, end: range.end + delta }));
}

function clipSpans(spans: readonly TranscriptSpan[], { start, end }: TextRange): TranscriptSpan[] {
  return spans
    .filter((span) => start < end && rangesOverlap(span, { start, end }))
    .map((span) => ({ ...span, start: Math.max(span.start, start), end: Math.min(span.end, end) }));
}

/** Concatenates `left` and `right`, merging a span that was split at their boundary. */
function concatenateSpans(left: TranscriptSpan[], right: TranscriptSpan[]): TranscriptSpan[] {
  const [last, first] = [left.at(-1), right[0]];
  const isFieldEqual = (field: keyof TranscriptSpan): boolean => last?.[field] === first?.[field];
  if (
    !last ||
    !first ||
    last.end !== first.start ||
    !isFieldEqual('startTime') ||
    !isFieldEqual('endTime') ||
    !isFieldEqual('speaker')
  )
    return [...left, ...right];
  return [...left.slice(0, -1), { ...last, end: first.end }, ...right.slice(1)];
}

/** A range of a transcript, with its own times, speakers and alternatives. */
export function sliceTranscript({ text, spans, alternations }: Transcript, range: TextRange): Transcript {
  const innerAlternations = alternations?.filter((alternation) => rangesOverlap(alternation, range)) ?? [];
  return {
    text: text.slice(range.start, range.end),
    ...(spans && { spans: shiftRanges(clipSpans(spans, range), -range.start) }),
    ...(innerAlternations.length > 0 && { alternations: shiftRanges(innerAlternations, -range.start) }),
  };
}

/** Replaces `range` with `replacement`. Splicing a slice back in restores the original transcript. */
export function spliceTranscript(transcript: Transcript, range: TextRange, replacement: Transcript): Transcript {
  const { text, spans, alternations } = transcript;
  const { start, end } = range;
  const lengthDelta = replacement.text.length - (end - start);
  const spliced = { ...transcript, text: text.slice(0, start) + replacement.text + text.slice(end) };
  if (spans) {
    const before = clipSpans(spans, { start: 0, end: start });
    const after = shiftRanges(clipSpans(spans, { start: end, end: text.length }), lengthDelta);
    spliced.spans = concatenateSpans(concatenateSpans(before, shiftRanges(replacement.spans ?? [], start)), after);
  }
  if (alternations || replacement.alternations) {
    const retainedAlternations = alternations?.filter((alternation) => !rangesOverlap(alternation, range)) ?? [];
    spliced.alternations = [
      ...retainedAlternations.filter((alternation) => alternation.end <= start),
      ...shiftRanges(replacement.alternations ?? [], start),
      ...shiftRanges(
        retainedAlternations.filter((alternation) => alternation.end > start),
        lengthDelta,
      ),
    ];
  }
  return spliced;
}

/** Creates a transcript of `text` with the time and speaker of the words that it replaces or interrupts at `range`. */
export function createReplacementTranscript({ spans = [] }: Transcript, range: TextRange, text: string): Transcript {
  const replacedSpans = spans.filter((span) => rangesOverlap(span, range));
  const adjacentSpan =
    spans.findLast((span) => span.end === range.start) ?? spans.find((span) => span.start === range.end);
  const [first, last] = [replacedSpans[0] ?? adjacentSpan, replacedSpans.at(-1) ?? adjacentSpan];
  if (!first || !last || text === '') return { text };
  const endTime = last.end <= range.end ? last.endTime : first.endTime;
  return { text, spans: [{ ...first, ...(endTime !== undefined && { endTime }), start: 0, end: text.length }] };
}
