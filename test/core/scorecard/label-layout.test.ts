import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { layoutLabels } from '../../../src/core/scorecard/label-layout';

const WIDTH = 80;
const LEFT_OFFSETS = { start: 0, middle: -WIDTH / 2, end: -WIDTH };

test('no two labels overlap, however close their points are', async () => {
  const coordinate = fc.integer({ min: 0, max: 120 });
  await fc.assert(
    fc.property(fc.array(fc.tuple(coordinate, coordinate), { minLength: 1, maxLength: 12 }), (points) => {
      const targets = points.map(([x, y]) => ({ x, y, top: y, bottom: y, width: WIDTH }));
      const boxes = layoutLabels(targets, 10, 0).flatMap((position) =>
        position ? { left: position.x + LEFT_OFFSETS[position.anchor], y: position.y } : [],
      );
      for (const [index, box] of boxes.entries())
        for (const other of boxes.slice(0, index))
          expect(Math.abs(box.left - other.left) >= WIDTH || Math.abs(box.y - other.y) >= 13).toBe(true);
    }),
  );
});
