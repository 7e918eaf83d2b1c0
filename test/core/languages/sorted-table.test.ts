import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSortedTable, findValues, hasKeyPrefix } from '../../../src/core/languages/sorted-table';

test('lookups in a sorted table agree with a scan of its entries', async () => {
  const text = fc.array(fc.constantFrom('a', 'b', '語'), { minLength: 1, maxLength: 3 }).map((parts) => parts.join(''));
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(text, text)), text, async (entries, query) => {
      const table = createSortedTable(entries);
      const values = entries.filter(([key]) => key === query).map(([, value]) => value);
      expect(findValues(table, query)).toEqual([...new Set(values)]);
      expect(hasKeyPrefix(table, query)).toBe(entries.some(([key]) => key.startsWith(query)));
    }),
    { numRuns: 300 },
  );
});
