import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { computeTimedEditDistance } from '../../../src/core/alignment/timed-distance';

function computeFullMatrixDistance(rows, columns) {
  let previous = Array.from({ length: columns.length + 1 }, (_, column) => column);
  for (const row of rows) {
    const current = [previous[0] + 1];
    for (const [index, { symbol, start, duration }] of columns.entries()) {
      const overlaps = start < row.start + row.duration && row.start < start + duration;
      const paired = overlaps ? previous[index] + Number(symbol !== row.symbol) : Infinity;
      current.push(Math.min(paired, previous[index + 1] + 1, current[index] + 1));
    }
    previous = current;
  }
  return previous.at(-1);
}

const toTimedSymbols = (words) => ({
  symbols: Int32Array.from(words, ({ symbol }) => symbol),
  starts: Float64Array.from(words, ({ start }) => start),
  ends: Float64Array.from(words, ({ start, duration }) => start + duration),
});

test('the distance equals the full matrix’s, for intervals in or out of order', async () => {
  const words = fc
    .tuple(
      fc.array(fc.record({ symbol: fc.nat(2), start: fc.nat(20), duration: fc.nat(6) }), {
        maxLength: 14,
        size: 'max',
      }),
      fc.boolean(),
    )
    .map(([list, isSorted]) => (isSorted ? list.toSorted((first, second) => first.start - second.start) : list));
  await fc.assert(
    fc.property(words, words, (rows, columns) => {
      expect(computeTimedEditDistance(toTimedSymbols(rows), toTimedSymbols(columns))).toBe(
        computeFullMatrixDistance(rows, columns),
      );
    }),
    { numRuns: 2000 },
  );
});
