import {
  MAX_SIMULTANEOUS_TURNS,
  scheduleTurns,
  type TimedTurn,
  type TurnSchedule,
} from '../../alignment/graph/schedule';
import { createWarning, type Diagnostic } from '../../model/diagnostic';
import type { Recording, Transcript } from '../../model/study';
import { findFirstIndex } from '../../utils/bisect';
import { formatList, formatQuantity, formatTime } from '../../utils/format';
import { memoizeByReference } from '../../utils/memoize';

/** The turns of a transcript in which speakers overlap. They depend on no rule. */
export interface OverlappingTurns {
  turns: TimedTurn[];
  schedule: TurnSchedule;
  /** For each timed segment, its text offset and its turn. */
  segmentStarts: number[];
  segmentTurns: number[];
}

/** In seconds. Where the segments are single words, a speaker's turn continues over a pause up to this long. */
const MAX_PAUSE_IN_TURN = 0.5;
const MAX_MEAN_TOKENS_PER_WORD_SEGMENT = 1.5;
const MAX_CHARACTERS_PER_UNSPACED_WORD = 4;

const UNSPACED_CHARACTER = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/gu;

function hasOverlap(segments: readonly Omit<TimedTurn, 'size'>[]): boolean {
  const endTimes = new Map<string, number>();
  for (const { speaker, startTime, endTime } of segments.toSorted((a, b) => a.startTime - b.startTime)) {
    for (const [other, otherEndTime] of endTimes) {
      if (otherEndTime <= startTime) endTimes.delete(other);
      else if (other !== speaker) return true;
    }
    endTimes.set(speaker, endTime);
  }
  return false;
}

/** Returns null if no two speakers, or channels, overlap in time. */
export const findOverlappingTurns = memoizeByReference((transcript: Transcript): OverlappingTurns | null => {
  const segments = (transcript.spans ?? []).flatMap(({ start, end, channel, speaker = channel, startTime, endTime }) =>
    speaker === undefined || startTime === undefined || endTime === undefined || start === end
      ? []
      : { start, end, speaker, startTime, endTime },
  );
  if (!hasOverlap(segments)) return null;

  let wordCount = 0;
  const sizes = segments.map(({ start, end }) => {
    const text = transcript.text.slice(start, end);
    const spacedCount = text.split(/\s+/).length;
    const unspacedCount = text.match(UNSPACED_CHARACTER)?.length ?? 0;
    wordCount += Math.max(spacedCount, unspacedCount / MAX_CHARACTERS_PER_UNSPACED_WORD);
    return Math.max(spacedCount, unspacedCount);
  });
  const areWords = wordCount <= MAX_MEAN_TOKENS_PER_WORD_SEGMENT * segments.length;
  const turns: TimedTurn[] = [];
  const latestTurns = new Map<string, number>();
  const segmentTurns = segments.map(({ speaker, startTime, endTime }, index) => {
    const latest = turns[latestTurns.get(speaker) ?? -1];
    if (areWords && latest && startTime >= latest.startTime && startTime - latest.endTime <= MAX_PAUSE_IN_TURN) {
      latest.endTime = Math.max(latest.endTime, endTime);
      latest.size += sizes[index]!;
    } else latestTurns.set(speaker, turns.push({ speaker, startTime, endTime, size: sizes[index]! }) - 1);
    return latestTurns.get(speaker)!;
  });
  return { turns, schedule: scheduleTurns(turns), segmentStarts: segments.map(({ start }) => start), segmentTurns };
});

/** The index of the turn that holds a text offset. Untimed text continues the turn before it. */
export function findTurnAtOffset({ segmentStarts, segmentTurns }: OverlappingTurns, offset: number): number {
  return segmentTurns[
    Math.max(0, findFirstIndex(segmentStarts.length, (index) => segmentStarts[index]! > offset) - 1)
  ]!;
}

const MAX_LISTED_TURNS = 5;

export function createOverlapLimitWarnings(recordings: readonly Recording[]): Diagnostic[] {
  const locations = recordings.flatMap(({ id, reference }) => {
    const overlap = reference.spans && findOverlappingTurns(reference);
    if (!overlap) return [];
    return overlap.schedule.serializedTurns.map((turn) => `${id} at ${formatTime(overlap.turns[turn]!.startTime)}`);
  });
  if (locations.length === 0) return [];
  const message =
    `More than ${MAX_SIMULTANEOUS_TURNS} speakers overlap, or their turns are too long to interleave, in ` +
    `${formatQuantity(locations.length, 'turn')} (${formatList(locations, MAX_LISTED_TURNS)}). ` +
    'Each is kept whole after the turn that ends first, so another order there counts as errors.';
  return [createWarning('overlap-limit', message)];
}
