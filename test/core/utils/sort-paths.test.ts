import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sortByPath } from '../../../src/core/utils/sort-paths';

test('files are sorted as a directory listing, whatever their input order', async () => {
  const paths = ['s/model/a2.txt', 's/model/a10.txt', 's/model-2/a2.txt', 's/model.txt', 's/reference/a2.txt'];
  await fc.assert(
    fc.property(fc.shuffledSubarray(paths, { minLength: paths.length }), (shuffledPaths) => {
      expect(sortByPath(shuffledPaths.map((path) => ({ path }))).map(({ path }) => path)).toEqual(paths);
    }),
  );
});
