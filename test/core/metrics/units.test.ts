import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DELETION, findErrorRanges, HIT, INSERTION } from '../../../src/core/alignment/operations';
import { computeLcsLength, countCommonSymbols } from '../../../src/core/metrics/units/common-symbols';
import { countMatchingNgrams } from '../../../src/core/metrics/units/ngrams';

const symbols = fc.array(fc.nat(3), { maxLength: 100, size: 'max' }).map((values) => Int32Array.from(values));

function computeNaiveSubsequenceLength(rows: Int32Array, columns: Int32Array) {
  let previousRow = Array<number>(columns.length + 1).fill(0);
  for (const row of rows) {
    const currentRow = [0];
    columns.forEach((column, index) =>
      currentRow.push(row === column ? previousRow[index]! + 1 : Math.max(previousRow[index + 1]!, currentRow[index]!)),
    );
    previousRow = currentRow;
  }
  return previousRow.at(-1)!;
}

function computeNaiveOverlap(reference: Int32Array, hypothesis: Int32Array, length: number) {
  const listNgrams = (text: Int32Array) =>
    Array.from({ length: text.length - length + 1 }, (_, index) => text.subarray(index, index + length).join());
  const unmatched = new Map<string, number>();
  for (const ngram of listNgrams(reference)) unmatched.set(ngram, (unmatched.get(ngram) ?? 0) + 1);
  return listNgrams(hypothesis).filter(
    (ngram) => unmatched.set(ngram, (unmatched.get(ngram) ?? 0) - 1).get(ngram)! >= 0,
  ).length;
}

test('the bit-parallel common subsequence equals the naive one, for any lower bound', async () => {
  await fc.assert(
    fc.property(symbols, symbols, fc.nat(6), (rows, columns, slack) => {
      const length = computeNaiveSubsequenceLength(rows, columns);
      expect(computeLcsLength(rows, columns)).toBe(length);
      expect(computeLcsLength(rows, columns, Math.max(0, length - slack))).toBe(length);
    }),
    { numRuns: 500 },
  );
});

test('n-grams counted around the errors of any alignment equal those counted naively', async () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(0, 0, 0, 0, 0, 1, 2, 3), fc.nat(3), fc.nat(3)), { size: 'medium' });
  await fc.assert(
    fc.property(steps, (alignment) => {
      const operations = Uint8Array.from(alignment, ([operation]) => operation);
      const reference = Int32Array.from(
        alignment.flatMap(([operation, first]) => (operation === INSERTION ? [] : first)),
      );
      const hypothesis = Int32Array.from(
        alignment.flatMap(([operation, first, second]) =>
          operation === DELETION ? [] : operation === HIT ? first : second,
        ),
      );
      const overlap = [1, 2, 3, 4].map((length) => computeNaiveOverlap(reference, hypothesis, length));
      expect(countMatchingNgrams(reference, hypothesis, findErrorRanges(operations))).toEqual(overlap);
      expect(countCommonSymbols(reference, hypothesis)).toBe(overlap[0]);
    }),
    { numRuns: 1000 },
  );
});

test('the table grows for a long text that never repeats', () => {
  const reference = Int32Array.from({ length: 30_000 }, (_, index) => index);
  const hypothesis = reference.with(0, 1).with(-1, 1);
  const difference = { referenceStart: 0, referenceEnd: 30_000, hypothesisStart: 0, hypothesisEnd: 30_000 };
  expect(countMatchingNgrams(reference, hypothesis, [difference])).toEqual([29_998, 29_997, 29_996, 29_995]);
});
