import type { DiffSpan } from './diff-span';
import type { DiffRow } from './rows';

/** Returns a row as one line: the reference, with the hypothesis words after each run of errors. */
export function getInlineSpans({ reference, hypothesis }: DiffRow, spaced: boolean = true): DiffSpan[] {
  const space: DiffSpan[] = spaced ? [{ text: ' ' }] : [];
  const hypothesisEdits = hypothesis.filter(({ edit }) => edit);
  const words = reference.filter(({ step }) => step !== undefined);
  const spans: DiffSpan[] = [];
  let consumedCount = 0;
  const consumeEditsBefore = (step: number): DiffSpan[] => {
    const startIndex = consumedCount;
    while (consumedCount < hypothesisEdits.length && hypothesisEdits[consumedCount]!.step! < step) consumedCount++;
    return hypothesisEdits.slice(startIndex, consumedCount);
  };

  let wordIndex = 0;
  for (const span of reference) {
    if (span.step === undefined) {
      spans.push(span);
      continue;
    }
    const next = words[++wordIndex];
    if (!span.edit)
      spans.push(...consumeEditsBefore(span.step).flatMap((hypothesisSpan) => [hypothesisSpan, ...space]));
    spans.push(span);
    if (!next || (span.edit && !next.edit))
      spans.push(...consumeEditsBefore(next?.step ?? Infinity).flatMap((hypothesisSpan) => [...space, hypothesisSpan]));
  }
  return [...spans, ...consumeEditsBefore(Infinity).flatMap((hypothesisSpan) => [hypothesisSpan, ...space])];
}
