import type { TranscriptSegment } from '../formats/builder';
import type { Transcript } from '../model/study';
import { findFirstIndex } from '../utils/bisect';

/** Each span with the text up to the next, so that untimed punctuation stays with its word, and with its alternations. */
export function splitBySpans({ text, spans = [], alternations = [] }: Transcript): TranscriptSegment[] {
  const alternationsBySpan = Map.groupBy(alternations, ({ start }) =>
    Math.max(0, findFirstIndex(spans.length, (index) => spans[index]!.start > start) - 1),
  );
  return spans.map(({ start, end: _end, ...details }, index) => {
    const offset = index === 0 ? 0 : start;
    return {
      ...details,
      text: text.slice(offset, spans[index + 1]?.start),
      joiner: index === 0 ? ' ' : (/\s/.exec(text[start - 1]!)?.[0] ?? ''),
      alternations: alternationsBySpan
        .get(index)
        ?.map((alternation) => ({ ...alternation, start: alternation.start - offset, end: alternation.end - offset })),
    };
  });
}
