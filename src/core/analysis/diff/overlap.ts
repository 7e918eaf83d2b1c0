import type { AlignmentRange } from '../../alignment/operations';
import type { Comparison } from '../../comparison/comparison';
import { getWrittenIndex, getWrittenReference } from '../../comparison/graph/path-mapping';
import { findOverlappingTurns, findTurnAtOffset } from '../../comparison/graph/turns';
import { memoizeByReference } from '../../utils/memoize';

/** By reference token, the lowest written index from that token on. */
const getEarliestRemaining = memoizeByReference((writtenIndexes: Int32Array): Int32Array => {
  const earliest = writtenIndexes.slice();
  for (let index = earliest.length - 2; index >= 0; index--)
    earliest[index] = Math.min(earliest[index]!, earliest[index + 1]!);
  return earliest;
});

/**
 * The speakers during whose turns a row is spoken: those that cover half of its turn, and the one whose earlier turn
 * the engine's order interrupts with it.
 */
export function findOverlappedSpeakers(
  comparison: Comparison,
  { referenceStart, referenceEnd }: AlignmentRange,
): string[] {
  const { transcript, tokens } = getWrittenReference(comparison);
  const overlap =
    transcript.spans && tokens.length > 0 && referenceStart < referenceEnd && findOverlappingTurns(transcript);
  if (!overlap) return [];
  const getTurn = (writtenIndex: number): (typeof overlap.turns)[number] =>
    overlap.turns[findTurnAtOffset(overlap, tokens[writtenIndex]!.start)]!;
  const { speaker, startTime, endTime } = getTurn(getWrittenIndex(comparison, referenceStart));
  const covering = overlap.turns.filter(
    (other) => 2 * (Math.min(endTime, other.endTime) - Math.max(startTime, other.startTime)) > endTime - startTime,
  );
  if (comparison.path) covering.push(getTurn(getEarliestRemaining(comparison.path.writtenIndexes)[referenceStart]!));
  return [...new Set(covering.map((turn) => turn.speaker))].filter((other) => other !== speaker);
}
