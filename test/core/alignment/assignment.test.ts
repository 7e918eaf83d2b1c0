import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findOptimalAssignment } from '../../../src/core/alignment/assignment';

function searchBestWeight([row, ...otherRows], usedColumns = []) {
  if (!row) return 0;
  const totals = row.map((weight, column) =>
    usedColumns.includes(column) ? 0 : weight + searchBestWeight(otherRows, [...usedColumns, column]),
  );
  return Math.max(searchBestWeight(otherRows, usedColumns), ...totals);
}

test('the assignment is one-to-one, has no pair of weight 0, and equals an exhaustive search', async () => {
  const matrix = fc
    .nat(5)
    .chain((width) => fc.array(fc.array(fc.nat(6), { minLength: width, maxLength: width }), { maxLength: 5 }));
  await fc.assert(
    fc.property(matrix, (weights) => {
      const assignment = findOptimalAssignment(weights);
      const columns = assignment.filter((column) => column >= 0);
      const pairWeights = assignment.flatMap((column, row) => weights[row][column] ?? []);
      expect(new Set(columns).size).toBe(columns.length);
      expect(pairWeights).not.toContain(0);
      expect(pairWeights.reduce((sum, weight) => sum + weight, 0)).toBe(searchBestWeight(weights));
    }),
    { numRuns: 500 },
  );
});
