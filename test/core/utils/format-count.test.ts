import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatCount } from '../../../src/core/utils/format';

test('groups the digits of an integer as Intl does', async () => {
  await fc.assert(
    fc.property(fc.oneof(fc.nat(20_000), fc.maxSafeInteger()), (count) => {
      expect(formatCount(count)).toBe(count.toLocaleString('en-US'));
    }),
  );
});
