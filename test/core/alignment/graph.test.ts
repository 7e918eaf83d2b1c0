import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { computeEditDistance } from '../../../src/core/alignment/distance';
import {
  countNodes,
  encodeWildcard,
  EPSILON,
  getPreferredSymbols,
  getWildcardCapacity,
} from '../../../src/core/alignment/graph/graph';
import { buildTokenGraph } from '../../../src/core/alignment/graph/interleave';
import type { ItemSequence } from '../../../src/core/alignment/graph/lane';
import { MAX_SIMULTANEOUS_TURNS, scheduleTurns, type TimedTurn } from '../../../src/core/alignment/graph/schedule';
import { findBestPath, prepareGraph } from '../../../src/core/alignment/graph/search';

type GraphTurn = TimedTurn & ItemSequence;

interface TurnSketch {
  speaker: number;
  startTime: number;
  duration: number;
  words: number[];
  alternations: { start: number; length: number; branches: number[][] }[];
}

/** Gives each label an item id, in written order. */
function createTurns(sketches: TurnSketch[]) {
  const labels: number[] = [];
  const addItem = (label: number) => labels.push(label) - 1;
  const turns = sketches
    .toSorted((first, second) => first.startTime - second.startTime)
    .map(({ speaker, startTime, duration, words, alternations }): GraphTurn => ({
      speaker: String(speaker),
      size: words.length,
      startTime,
      endTime: startTime + duration,
      items: words.map(addItem),
      alternations: alternations.map(({ start, length, branches }) => ({
        start: Math.min(start, words.length),
        end: Math.min(start + length, words.length),
        branches: branches.map((branch) => branch.map(addItem)),
      })),
    }));
  return { turns, labels };
}

function listWordings({ items, alternations }: GraphTurn, index = 0): number[][] {
  const starting = alternations.filter(({ start }) => start === index);
  let heads: number[][] = [[]];
  for (const { branches } of starting.filter(({ end }) => end === index))
    heads = heads.flatMap((head) => [head, ...branches.map((branch) => [...head, ...branch])]);
  if (index === items.length) return heads;
  const steps = [{ end: index + 1, branches: [[items[index]!]] }, ...starting.filter(({ end }) => end > index)];
  const tails = steps.flatMap(({ end, branches }) =>
    listWordings({ items, alternations } as GraphTurn, end).flatMap((tail) =>
      branches.map((branch) => [...branch, ...tail]),
    ),
  );
  return heads.flatMap((head) => tails.map((tail) => [...head, ...tail]));
}

/** Every item sequence that the turns allow, straight from the definition. */
function listPaths(turns: GraphTurn[]): number[][] {
  const paths: number[][] = [];
  const mustPrecede = (first: number, second: number) =>
    first < second &&
    (turns[first]!.speaker === turns[second]!.speaker || turns[first]!.endTime <= turns[second]!.startTime);
  const interleave = (wordings: number[][], counts: number[], path: number[]) => {
    if (wordings.every((wording, turn) => counts[turn] === wording.length)) paths.push(path);
    wordings.forEach((wording, turn) => {
      if (counts[turn] === wording.length) return;
      if (wordings.some((other, earlier) => mustPrecede(earlier, turn) && counts[earlier]! < other.length)) return;
      interleave(wordings, counts.with(turn, counts[turn]! + 1), [...path, wording[counts[turn]!]!]);
    });
  };
  const choose = (wordings: number[][]) => {
    if (wordings.length === turns.length)
      interleave(
        wordings,
        wordings.map(() => 0),
        [],
      );
    else for (const wording of listWordings(turns[wordings.length]!)) choose([...wordings, wording]);
  };
  choose([]);
  return paths;
}

/** The errors, and the negated hits, of the best alignment with one path, by the full matrix. */
function alignPlainly(path: number[], hypothesis: number[], unabsorbable: number[]): number {
  let row = Array.from({ length: hypothesis.length + 1 }, (_, column) => 1000 * column);
  for (const label of path) {
    const next: number[] = [];
    row.forEach((above, column) => {
      const options = [(next[column - 1] ?? Infinity) + 1000];
      if (label >= 0)
        options.push(above + 1000, (row[column - 1] ?? Infinity) + (hypothesis[column - 1] === label ? -1 : 1000));
      else
        for (let count = 0; count <= Math.min(column, getWildcardCapacity(label)); count++)
          if (!unabsorbable.slice(column - count, column).includes(1)) options.push(row[column - count]!);
      next.push(Math.min(...options));
    });
    row = next;
  }
  return row.at(-1)!;
}

function search(turns: GraphTurn[], labels: number[], symbols: number[], unabsorbable: number[] = [], limits?) {
  const graph = buildTokenGraph(scheduleTurns(turns).groups, { sequences: turns, labels });
  const flags = Uint8Array.from(symbols, (_, index) => unabsorbable[index] ?? 0);
  const hypothesis = { symbols: Int32Array.from(symbols), unabsorbable: flags };
  const maxCost = computeEditDistance(getPreferredSymbols(graph), hypothesis.symbols);
  const prepared = prepareGraph(graph);
  // An earlier search must leave nothing in the graph's buffers that affects the next.
  findBestPath(prepared, { symbols: new Int32Array(0), unabsorbable: new Uint8Array(0) }, countNodes(graph));
  return findBestPath(prepared, hypothesis, maxCost, limits);
}

const symbol = fc.nat(3);

function createTurnArbitrary(maxWordCount: number, maxAlternationCount: number, label: fc.Arbitrary<number>) {
  return fc.record({
    speaker: fc.nat(2),
    startTime: fc.nat(5),
    duration: fc.integer({ min: 1, max: 4 }),
    words: fc.array(symbol, { maxLength: maxWordCount, size: 'max' }),
    alternations: fc.array(
      fc.record({
        start: fc.nat(maxWordCount),
        length: fc.nat(3),
        branches: fc.array(fc.array(label, { minLength: 1, maxLength: 2 }), { minLength: 1, maxLength: 2 }),
      }),
      { maxLength: maxAlternationCount },
    ),
  });
}

const anyLabel = fc.oneof(symbol, fc.constantFrom(EPSILON, encodeWildcard(2), encodeWildcard(4)));

test.each<[string, fc.Arbitrary<TurnSketch[]>, number, number]>([
  ['overlapping turns', fc.array(createTurnArbitrary(3, 0, symbol), { maxLength: 4 }), 12, 300],
  ['branches and wildcards', fc.tuple(createTurnArbitrary(8, 4, anyLabel)), 14, 500],
  [
    'branches in overlapping turns',
    fc.array(createTurnArbitrary(2, 1, fc.oneof(symbol, fc.constant(EPSILON))), { maxLength: 3 }),
    8,
    300,
  ],
  ['long runs', fc.tuple(createTurnArbitrary(200, 2, anyLabel)), 200, 25],
])('with %s, the best path is that of an exhaustive search', async (_name, sketches, maxLength, numRuns) => {
  const tokens = fc.array(fc.tuple(symbol, fc.constantFrom(0, 0, 0, 1)), { maxLength, size: 'max' });
  await fc.assert(
    fc.property(sketches, tokens, fc.constantFrom(1 << 24, 8), (turnSketches, hypothesisTokens, maxBoundCount) => {
      const { turns, labels } = createTurns(turnSketches);
      const symbols = hypothesisTokens.map(([value]) => value);
      const unabsorbable = hypothesisTokens.map(([, flag]) => flag);
      const paths = listPaths(turns);
      const score = (items: number[]) =>
        alignPlainly(
          items.map((item) => labels[item]!),
          symbols,
          unabsorbable,
        );
      const expected = paths.reduce((min, items) => Math.min(min, score(items)), Infinity);

      const path = search(turns, labels, symbols, unabsorbable, { maxCellCount: Infinity, maxBoundCount })!;
      expect(1000 * path.errorCount - path.hitCount).toBe(expected);
      expect(paths.map(String)).toContain(String(path.items));
      expect(score(path.items)).toBe(expected);
      expect(path.isExact).toBe(true);
      const written = turns.flatMap(({ items }) => items);
      expect(path.items).toEqual(score(written) === expected ? written : path.items);
    }),
    { numRuns },
  );
});

describe('a wildcard during another turn', () => {
  const countErrors = (words: number[], start: number, hypothesis: number[]) => {
    const { turns, labels } = createTurns([
      { speaker: 0, startTime: 0, duration: 9, words: [1, 2, 3, 4], alternations: [] },
      {
        speaker: 1,
        startTime: 1,
        duration: 1,
        words,
        alternations: [{ start, length: 0, branches: [[encodeWildcard(4)]] }],
      },
    ]);
    return search(turns, labels, hypothesis)!.errorCount;
  };

  test('absorbs beside a word of its own turn', () => {
    expect(countErrors([7, 8], 1, [1, 7, 9, 9, 2, 8, 3, 4])).toBe(0);
    expect(countErrors([7, 8], 1, [1, 7, 2, 9, 9, 8, 3, 4])).toBe(0);
  });

  test('absorbs at a boundary of the other turn', () => {
    expect(countErrors([], 0, [9, 1, 2, 3, 4])).toBe(0);
    expect(countErrors([], 0, [1, 2, 3, 4, 9])).toBe(0);
  });

  test('absorbs nothing between two words of the other turn', () => {
    expect(countErrors([7, 8], 1, [1, 7, 2, 9, 3, 8, 4])).toBe(1);
    expect(countErrors([], 0, [1, 2, 9, 3, 4])).toBe(1);
  });
});

describe('limits', () => {
  const createSimultaneousTurns = (speakerCount: number, wordCount: number) =>
    createTurns(
      Array.from({ length: speakerCount }, (_, speaker) => ({
        speaker,
        startTime: speaker,
        duration: 100,
        words: Array.from({ length: wordCount }, () => speaker),
        alternations: [],
      })),
    );

  test('a turn past the limit on simultaneous turns follows the one that ends first', () => {
    const { turns, labels } = createSimultaneousTurns(MAX_SIMULTANEOUS_TURNS + 1, 1);
    expect(scheduleTurns(turns).serializedTurns).toEqual([turns.length - 1]);
    expect(search(turns, labels, [3, 0, 4, 2, 1])!.errorCount).toBe(0);
    expect(search(turns, labels, [4, 3, 2, 1, 0])!.errorCount).toBe(2);
  });

  test('the graph stays within the node limit', () => {
    const { turns, labels } = createSimultaneousTurns(4, 30);
    const { groups, serializedTurns } = scheduleTurns(turns, 5000);
    expect(serializedTurns).toHaveLength(2);
    expect(countNodes(buildTokenGraph(groups, { sequences: turns, labels }))).toBeLessThan(5000);
  });

  test('a search past its cell limit returns null', () => {
    const { turns, labels } = createSimultaneousTurns(2, 30);
    expect(search(turns, labels, [5, 5, 5, 5], [], { maxCellCount: 100, maxBoundCount: 1000 })).toBeNull();
  });
});
