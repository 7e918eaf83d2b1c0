import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { alignWords } from '../../../src/core/alignment/align';
import { hasFewCommonSymbols } from '../../../src/core/alignment/bag-distance';
import { computeEditDistance } from '../../../src/core/alignment/distance';
import {
  DELETION,
  findErrorRanges,
  forEachStep,
  HIT,
  INSERTION,
  SUBSTITUTION,
} from '../../../src/core/alignment/operations';
import { computeDistanceFromScript } from '../../../src/core/alignment/scripted-distance';
import { traceEdits } from '../../../src/core/alignment/trace';

/** The whole matrix's script, preferring a hit, a deletion and a substitution in that order, from the end. */
function traceNaively(a: number[], b: number[]) {
  const width = b.length + 1;
  const costs = new Uint16Array((a.length + 1) * width);
  for (let i = 0, cell = 0; i <= a.length; i++)
    for (let j = 0; j <= b.length; j++, cell++)
      costs[cell] =
        i === 0 || j === 0
          ? i + j
          : Math.min(
              costs[cell - width - 1] + (a[i - 1] === b[j - 1] ? 0 : 1),
              costs[cell - width] + 1,
              costs[cell - 1] + 1,
            );
  const operations = [];
  for (let i = a.length, j = b.length; i + j > 0;) {
    const cell = i * width + j;
    let operation = INSERTION;
    if (i > 0 && a[i - 1] === b[j - 1]) operation = HIT;
    else if (i > 0 && costs[cell - width] < costs[cell]) operation = DELETION;
    else if (i > 0 && costs[cell - width - 1] < costs[cell]) operation = SUBSTITUTION;
    operations.push(operation);
    if (operation !== INSERTION) i--;
    if (operation !== DELETION) j--;
  }
  return { script: operations.reverse().join(''), distance: costs.at(-1)! };
}

/** The script's cost, or NaN if it does not turn a into b. */
function computeScriptCost(operations: Uint8Array, a: number[], b: number[]) {
  let cost = 0;
  forEachStep(operations, (operation, i, j) => {
    if (operation !== HIT) cost++;
    if (operation !== DELETION && operation !== INSERTION && (a[i] === b[j]) !== (operation === HIT)) cost = NaN;
  });
  const countConsumedTokens = (excludedOperation: number) =>
    operations.filter((operation) => operation !== excludedOperation).length;
  return countConsumedTokens(INSERTION) === a.length && countConsumedTokens(DELETION) === b.length ? cost : NaN;
}

function findFailedChecks(
  [a, b]: number[][],
  ranges = [{ rowStart: 0, rowEnd: a.length, columnEnd: b.length, cost: Math.max(a.length, b.length) }],
) {
  const [rows, columns] = [Int32Array.from(a), Int32Array.from(b)];
  const { script, distance } = traceNaively(a, b);
  const checks = {
    distance: computeEditDistance(rows, columns) === distance,
    distanceFromScript: computeDistanceFromScript(rows, columns, ranges) === distance,
    script: traceEdits(rows, columns).join('') === script,
    lowExpectedCost: traceEdits(rows, columns, distance >> 1).join('') === script,
    exactExpectedCost: traceEdits(rows, columns, distance).join('') === script,
    fewCheckpoints: traceEdits(rows, columns, undefined, 0).join('') === script,
    resolvedTies: computeScriptCost(alignWords(a.map(String), b.map(String)), a, b) === distance,
  };
  return Object.keys(checks).filter((name) => !checks[name]);
}

const createSymbolArbitrary = (length: number, alphabetSize: number) =>
  fc.array(fc.nat(alphabetSize - 1), { minLength: length, maxLength: length });
const createSizedArbitrary = (lengths: fc.Arbitrary<number>, alphabetSize: number) =>
  lengths.chain((length) => createSymbolArbitrary(length, alphabetSize));

describe('the distance and the trace equal a plain dynamic program', () => {
  test('around word and strip boundaries, and on empty texts', async () => {
    const text = createSizedArbitrary(
      fc.constantFrom(0, 1, 2, 31, 32, 33, 63, 64, 65, 95, 96, 97, 127, 128, 129, 200),
      3,
    );
    await fc.assert(
      fc.property(fc.tuple(text, text), (pair) => {
        expect(findFailedChecks(pair)).toEqual([]);
      }),
      { numRuns: 600 },
    );
  });

  test('on long, unrelated and unequal texts', async () => {
    const text = createSizedArbitrary(fc.integer({ min: 0, max: 1200 }), 12);
    await fc.assert(
      fc.property(fc.tuple(text, text), (pair) => {
        expect(findFailedChecks(pair)).toEqual([]);
      }),
      { numRuns: 40 },
    );
  });

  test('on long texts with dropped and invented passages', async () => {
    const splice = fc.tuple(
      fc.nat(1200),
      fc.oneof(fc.nat(2), fc.nat(200)),
      createSizedArbitrary(fc.oneof(fc.nat(2), fc.nat(200)), 40),
    );
    await fc.assert(
      fc.property(createSymbolArbitrary(1200, 40), fc.array(splice, { maxLength: 12 }), (a, splices) => {
        const b = [...a];
        for (const [index, deletionCount, insertions] of splices) b.splice(index, deletionCount, ...insertions);
        expect(findFailedChecks([a, b])).toEqual([]);
      }),
      { numRuns: 60 },
    );
  });

  test('however far the known script is from the best, on text that repeats', async () => {
    const createEditArbitrary = (maxLength: number) =>
      fc.record({
        hitCount: fc.integer({ min: 1, max: 60 }),
        deletionCount: fc.nat(maxLength),
        insertionCount: fc.nat(maxLength),
      });
    const edit = fc.oneof({ arbitrary: createEditArbitrary(12), weight: 30 }, createEditArbitrary(250));
    // A repeated phrase gives low-cost paths through the blocks that are skipped.
    const phrase = fc
      .constantFrom(2, 4, 25)
      .chain((alphabetSize) => createSizedArbitrary(fc.constantFrom(7, 90, 300, 3000), alphabetSize));
    await fc.assert(
      fc.property(fc.array(edit, { minLength: 40, maxLength: 60 }), phrase, (edits, repeatedPhrase) => {
        const [a, b]: number[][] = [[], []];
        const slicePhrase = (start: number, length: number) =>
          Array.from({ length }, (_, index) => repeatedPhrase[(start + index) % repeatedPhrase.length]);
        const ranges = edits.map(({ hitCount, deletionCount, insertionCount }) => {
          b.push(...slicePhrase(a.length, hitCount), ...slicePhrase(hitCount, insertionCount));
          a.push(...slicePhrase(a.length, hitCount + deletionCount));
          const cost = Math.max(deletionCount, insertionCount);
          return { rowStart: a.length - deletionCount, rowEnd: a.length, columnEnd: b.length, cost };
        });
        expect(findFailedChecks([a, b], ranges)).toEqual([]);
      }),
      { numRuns: 60 },
    );
  });

  test('on texts in different scripts, with passages in the same one', async () => {
    const passage = createSymbolArbitrary(400, 6);
    // Symbol 0 is the space, which both scripts have.
    const toOtherScript = (symbols: number[]) => symbols.map((symbol) => symbol && symbol + 6);
    await fc.assert(
      fc.property(
        fc.array(passage, { minLength: 6, maxLength: 8 }),
        fc.array(passage, { minLength: 5, maxLength: 8 }),
        fc.nat(5),
        fc.nat(5),
        (reference, hypothesis, sourceIndex, targetIndex) => {
          const [a, b] = [
            reference.flat(),
            hypothesis.map(toOtherScript).toSpliced(targetIndex, 0, reference[sourceIndex]).flat(),
          ];
          fc.pre(hasFewCommonSymbols(Int32Array.from(a), Int32Array.from(b)));
          expect(findFailedChecks([a, b])).toEqual([]);
        },
      ),
      { numRuns: 12 },
    );
  });
});

const formatAlignment = (reference: string, hypothesis: string) =>
  Array.from(alignWords(reference.split(' '), hypothesis.split(' ')), (operation) => 'HSDI'[operation]).join('');

test('among paths of equal cost, more hits are preferred', () => {
  expect(formatAlignment('tea milk', 'milk sugar')).toBe('DHI');
});

test('then similar spellings are paired', () => {
  expect(formatAlignment('the grey compiler ran', 'the compilers ran')).toBe('HDSH');
  expect(formatAlignment('the compiler grey ran', 'the compilers ran')).toBe('HSDH');
});

test('error ranges span at most maxGapHits consecutive hits', () => {
  const operations = Uint8Array.of(0, 1, 0, 3, 0, 0, 2);
  const getStepRanges = (maxGapHits: number) =>
    findErrorRanges(operations, maxGapHits).map((range) => [range.stepStart, range.stepEnd]);
  expect(getStepRanges(0)).toEqual([
    [1, 2],
    [3, 4],
    [6, 7],
  ]);
  expect(getStepRanges(1)).toEqual([
    [1, 4],
    [6, 7],
  ]);
});
