import { createRangeMapper } from '../comparison/range-mapping';
import type { TextRange, Transcript, TranscriptSpan } from '../model/study';
import { rangesOverlapOrTouch } from './splice';

type RangeMapper = (range: TextRange) => TextRange | null;

const NON_ASCII_RUN = /(\P{ASCII}+)/u;
const [LAST_WORD, FIRST_WORD] = [/\S*\s*$/, /^\s*\S*/];
const MAX_CONTEXT_LENGTH = 40;

/** Maps ranges between two decodings of the same bytes. Returns null if the texts differ in their ASCII characters. */
function createDecodingMapper(before: string, after: string): RangeMapper | null {
  const [oldRuns, newRuns] = [before.split(NON_ASCII_RUN), after.split(NON_ASCII_RUN)];
  const hasSameAscii =
    oldRuns.length === newRuns.length && oldRuns.every((run, index) => index % 2 === 1 || run === newRuns[index]);
  if (!hasSameAscii) return null;
  function mapOffset(offset: number): number | null {
    let [oldStart, newStart] = [0, 0];
    for (const [index, { length }] of oldRuns.entries()) {
      const newLength = newRuns[index]!.length;
      if (offset < oldStart + length)
        return offset === oldStart || length === newLength ? newStart + offset - oldStart : null;
      oldStart += length;
      newStart += newLength;
    }
    return newStart;
  }
  return (range) => {
    const [start, end] = [mapOffset(range.start), mapOffset(range.end)];
    return start === null || end === null ? null : { start, end };
  };
}

const getTimeKey = ({ startTime, endTime, speaker }: TranscriptSpan): string => `${startTime} ${endTime} ${speaker}`;

/** Maps a range by its segments, if `after` has the same ones with the same text. Other speakers may have been added. */
function createSegmentMapper(before: Transcript, after: Transcript): RangeMapper {
  const spansByKey = Map.groupBy(after.spans ?? [], getTimeKey);
  return (range) => {
    const spans = before.spans?.filter((span) => span.startTime !== undefined && rangesOverlapOrTouch(span, range));
    if (!spans?.length) return null;
    const [start, end] = [Math.min(range.start, spans[0]!.start), Math.max(range.end, spans.at(-1)!.end)];
    const text = before.text.slice(start, end);
    const shift = spansByKey
      .get(getTimeKey(spans[0]!))
      ?.map((span) => span.start - spans[0]!.start)
      .find((candidate) => start + candidate >= 0 && after.text.startsWith(text, start + candidate));
    return shift === undefined ? null : { start: range.start + shift, end: range.end + shift };
  };
}

/** Returns the start and end time of the segments at `range`, or infinities where they are unknown. */
function getTimeBounds({ spans = [] }: Transcript, range: TextRange): [number, number] {
  const segments = spans.filter((span) => rangesOverlapOrTouch(span, range));
  return [segments[0]?.startTime ?? -Infinity, segments.at(-1)?.endTime ?? Infinity];
}

/** Maps a range by aligning the words. Its neighbors and times must match too, since another speaker may say the same. */
function createContextMapper(previous: Transcript, next: Transcript): RangeMapper {
  const before = previous.text;
  let mapRange: RangeMapper | undefined;
  return (range) => {
    mapRange ??= createRangeMapper(before, next.text);
    const { start, end } = range;
    const context = {
      start: start - LAST_WORD.exec(before.slice(Math.max(0, start - MAX_CONTEXT_LENGTH), start))![0].length,
      end: end + FIRST_WORD.exec(before.slice(end, end + MAX_CONTEXT_LENGTH))![0].length,
    };
    const mapped = mapRange(context) && mapRange(range);
    if (!mapped) return null;
    const [[oldStart, oldEnd], [newStart, newEnd]] = [getTimeBounds(previous, range), getTimeBounds(next, mapped)];
    return oldStart < newEnd && newStart < oldEnd ? mapped : null;
  };
}

/** Creates a function that maps ranges of `before` to `after`, another reading of its file, or to null if it lacks them. */
export function createReadingMapper(before: Transcript, after: Transcript): RangeMapper {
  const mappers = [
    createDecodingMapper(before.text, after.text),
    createSegmentMapper(before, after),
    createContextMapper(before, after),
  ];
  return (range) => mappers.reduce<TextRange | null>((mapped, mapRange) => mapped ?? mapRange?.(range) ?? null, null);
}

/** Returns the range of `original` in the segment of `transcript` that has its times, if it occurs there once. */
export function findTimedRange({ text, spans = [] }: Transcript, original: Transcript): TextRange | null {
  const [first] = original.spans ?? [];
  const span = first?.startTime !== undefined && spans.find((candidate) => getTimeKey(candidate) === getTimeKey(first));
  if (!span) return null;
  const candidates = text.slice(0, span.end + original.text.length);
  const start = candidates.indexOf(original.text, span.start - first.start);
  const isUnique = start >= 0 && start < span.end && !candidates.includes(original.text, start + 1);
  return isUnique ? { start, end: start + original.text.length } : null;
}
