import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { compactStudy } from '../../src/cli/compact-study';
import { createTestStudy } from '../support/studies';

test('compacting changes no text, id or metadata', async () => {
  const text = fc.string({ unit: fc.constantFrom('a', ' ', '"', '\\', '\n', '’', 'క', '\ud83d', '\ude00') });
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(text, text, fc.option(text)), { minLength: 50 }), async (rows) => {
      const study = createTestStudy(rows, [JSON.parse('{ "__proto__": "a", "note": "b" }')]);
      const expected = JSON.stringify(study);
      await compactStudy(study);
      expect(JSON.stringify(study)).toBe(expected);
    }),
    { numRuns: 3 },
  );
});
