/** A point of a scatter plot in pixels, with the ends of its interval and the width of its label. */
interface LabelTarget {
  x: number;
  y: number;
  top: number;
  bottom: number;
  width: number;
}

export interface LabelPosition {
  x: number;
  y: number;
  anchor: 'start' | 'middle' | 'end';
}

type BoundingBox = Record<'left' | 'right' | 'top' | 'bottom', number>;

/** Half the height of a label, and of a point. */
const HALF_HEIGHT = 6.5;

/** In order of preference: aligned with the point, then slightly above or below. */
const VERTICAL_SHIFTS = [0, -7, 7, -14, 14];

function isUnobstructed(box: BoundingBox, others: BoundingBox[]): boolean {
  return !others.some(
    (other) => box.left < other.right && other.left < box.right && box.top < other.bottom && other.top < box.bottom,
  );
}

/**
 * Positions each label beside, above or below its point, avoiding points and earlier labels, and intervals where possible.
 * A label without a free position has none.
 */
export function layoutLabels(targets: LabelTarget[], gap: number, leftEdge: number): (LabelPosition | undefined)[] {
  const occupiedBoxes = targets.map(({ x, y }): BoundingBox => ({
    left: x - HALF_HEIGHT,
    right: x + HALF_HEIGHT,
    top: y - HALF_HEIGHT,
    bottom: y + HALF_HEIGHT,
  }));
  const intervals = targets.map(({ x, top, bottom }): BoundingBox => ({ left: x - 2, right: x + 2, top, bottom }));
  return targets.map(({ x, y: centerY, width }) => {
    const candidates = VERTICAL_SHIFTS.flatMap((shift): (BoundingBox & LabelPosition)[] => {
      const verticalBounds = {
        y: centerY + shift,
        top: centerY + shift - HALF_HEIGHT,
        bottom: centerY + shift + HALF_HEIGHT,
      };
      return [
        { ...verticalBounds, x: x + gap, anchor: 'start', left: x + gap, right: x + gap + width },
        { ...verticalBounds, x: x - gap, anchor: 'end', left: x - gap - width, right: x - gap },
        { ...verticalBounds, x, anchor: 'middle', left: x - width / 2, right: x + width / 2 },
      ];
    });
    const freeCandidates = candidates.filter((box) => box.left > leftEdge && isUnobstructed(box, occupiedBoxes));
    const selected = freeCandidates.find((box) => isUnobstructed(box, intervals)) ?? freeCandidates[0];
    if (selected) occupiedBoxes.push(selected);
    return selected;
  });
}
