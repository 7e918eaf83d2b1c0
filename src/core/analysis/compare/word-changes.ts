import { HIT } from '../../alignment/operations';
import type { ComparedBatch, Comparison } from '../../comparison/comparison';
import { classifyErrorRuns } from '../../comparison/error-classes/classify';
import type { ErrorKind } from '../../comparison/error-classes/kinds';
import { mapTokenIndex } from '../../comparison/graph/path-mapping';
import type { ChangeStatus } from './critical-changes';
import { getOtherRole, mapPair, PAIR_ROLES, type Pair, type PairRole } from './engine-pair';
import { createThreeWayExcerpt, getAlignmentRange, indexAlignment, type ThreeWayExcerpt } from './three-way';

export interface WordChangeCount {
  status: ChangeStatus;
  /** The scored form of a reference word. */
  word: string;
  count: number;
}

export interface ErrorKindCount extends Pair<number> {
  kind: ErrorKind;
}

interface WordChange extends Omit<WordChangeCount, 'count'> {
  /** The engine whose path `index` is on. */
  role: PairRole;
  index: number;
}

function isWrongToken(comparison: Comparison, index: number | undefined): boolean {
  return index !== undefined && comparison.operations[indexAlignment(comparison).referenceSteps[index]!] !== HIT;
}

/** Yields each reference token that either engine substitutes or deletes, once. */
function* generateWordChanges(comparisons: Pair<Comparison>): Generator<WordChange> {
  for (const role of PAIR_ROLES) {
    const [comparison, other] = [comparisons[role], comparisons[getOtherRole(role)]];
    for (const [index, { text: word }] of comparison.reference.tokens.entries()) {
      if (!isWrongToken(comparison, index)) continue;
      const isShared = isWrongToken(other, mapTokenIndex(comparison, other, index));
      if (role === 'candidate') yield { status: isShared ? 'shared' : 'new', word, role, index };
      else if (!isShared) yield { status: 'fixed', word, role, index };
    }
  }
}

export function countWordChanges({ recordings }: ComparedBatch, engines: Pair<number>): WordChangeCount[] {
  const counts = new Map<string, WordChangeCount>();
  for (const { comparisons } of recordings)
    for (const { status, word } of generateWordChanges(mapPair((role) => comparisons[engines[role]]!)))
      counts.getOrInsert(`${status} ${word}`, { status, word, count: 0 }).count++;
  return [...counts.values()];
}

export function listWordChanges(
  { recordings }: ComparedBatch,
  { engines, status, word }: { engines: Pair<number>; status: ChangeStatus; word: string },
): ThreeWayExcerpt[] {
  return recordings.flatMap(({ comparisons }, recording) => {
    const pair = mapPair((role) => comparisons[engines[role]]!);
    return generateWordChanges(pair)
      .filter((change) => change.status === status && change.word === word)
      .map(({ role, index }) =>
        createThreeWayExcerpt(pair, role, getAlignmentRange(pair[role], { start: index, end: index + 1 }), recording),
      )
      .toArray();
  });
}

export function countErrorKinds({ recordings, settings }: ComparedBatch, engines: Pair<number>): ErrorKindCount[] {
  const counts = new Map<ErrorKind, ErrorKindCount>();
  for (const recording of recordings)
    for (const role of PAIR_ROLES)
      for (const { kind } of classifyErrorRuns(recording, settings, engines[role]).flat())
        counts.getOrInsert(kind, { kind, baseline: 0, candidate: 0 })[role]++;
  return [...counts.values()];
}
