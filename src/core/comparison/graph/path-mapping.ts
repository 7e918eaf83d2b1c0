import type { AlignmentRange } from '../../alignment/operations';
import type { TextRange } from '../../model/study';
import type { ScoredText } from '../../normalization/token';
import { findFirstIndex } from '../../utils/bisect';
import { memoizeByReference } from '../../utils/memoize';
import { projectRanges, type TokenRange } from '../sentences';
import type { PathAlignment } from './align-graph';
import type { PathSlice, ReferencePath } from './path-text';

// A token index here may also be the token count, which stands for the end of the text.

export function getWrittenReference({ path, reference }: PathAlignment): ScoredText {
  return path?.written ?? reference;
}

/** The written token that the reference token at `index` is, replaces or follows. */
export function getWrittenIndex({ path }: PathAlignment, index: number): number {
  return path ? (path.writtenIndexes[index] ?? path.written.tokens.length) : index;
}

/** Identifies the reference token at `index` on every engine's path. */
export function getTokenId({ path }: PathAlignment, index: number): number {
  return path ? (path.tokenIds[index] ?? path.written.tokens.length) : index;
}

const indexTokenIds = memoizeByReference(({ tokenIds, written }: ReferencePath): Map<number, number> => {
  const indexes = new Map([[written.tokens.length, tokenIds.length]]);
  tokenIds.forEach((id, index) => indexes.set(id, index));
  return indexes;
});

/** The index on the path of `to` of the reference token at `index` in `from`, unless that path does not take it. */
export function mapTokenIndex(from: PathAlignment, to: PathAlignment, index: number): number | undefined {
  const id = getTokenId(from, index);
  if (to.path) return indexTokenIds(to.path).get(id);
  return id <= to.reference.tokens.length ? id : undefined;
}

/** The slice that holds the character at `offset` of the path's text, or else the slice before it. */
export function findPathSlice({ slices }: ReferencePath, offset: number): PathSlice {
  return slices[Math.max(0, findFirstIndex(slices.length, (index) => slices[index]!.start > offset) - 1)]!;
}

/**
 * Maps a range of the path's text, which must not cross a jump, to the written text. A branch's words map to the words
 * that it replaces.
 */
export function toWrittenRange({ path }: PathAlignment, { start, end }: TextRange): TextRange {
  if (!path) return { start, end };
  const last = findPathSlice(path, end - 1);
  const writtenEnd = last.branch ? last.source.end : Math.min(last.source.end, last.source.start + end - last.start);
  if (start === end) return { start: writtenEnd, end: writtenEnd };
  const first = findPathSlice(path, start);
  const writtenStart = first.source.start + (first.branch ? 0 : start - first.start);
  return { start: writtenStart, end: Math.max(writtenStart, writtenEnd) };
}

/** Consecutive steps whose reference tokens lie in the written range at index `group`. */
export interface GroupedRun extends AlignmentRange {
  group: number;
}

/**
 * Divides an alignment among `ranges` of the written tokens, which hold each token once. The runs are in step order. A
 * range has several where another speaker interrupts it, and none where the path leaves it out.
 */
export function groupStepsByWrittenRange(alignment: PathAlignment, ranges: readonly TokenRange[]): GroupedRun[] {
  const { path, operations } = alignment;
  const groups: number[] = [];
  const pathRanges: TokenRange[] = [];
  path?.writtenIndexes.forEach((writtenIndex, index) => {
    const group = Math.max(
      0,
      findFirstIndex(ranges.length, (candidate) => ranges[candidate]!.start > writtenIndex) - 1,
    );
    if (group === groups.at(-1)) pathRanges.at(-1)!.end++;
    else {
      groups.push(group);
      pathRanges.push({ start: index, end: index + 1 });
    }
  });
  return projectRanges(path ? pathRanges : ranges, operations).map((run, index) =>
    Object.assign(run, { group: groups[index] ?? index }),
  );
}
