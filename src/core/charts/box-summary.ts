import { quantileSorted, sum } from 'd3-array';

export interface BoxSummary {
  count: number;
  min: number;
  max: number;
  lowerQuartile: number;
  median: number;
  upperQuartile: number;
  mean: number;
  /** The furthest values within 1.5 interquartile ranges of the box. */
  lowerWhisker: number;
  upperWhisker: number;
}

/**
 * Computes quartiles by linear interpolation, as in NumPy and R. Ignores nulls, and returns null if no value remains.
 */
export function summarizeBox(values: readonly (number | null)[]): BoxSummary | null {
  const sorted = new Float64Array(values.filter((value) => value !== null)).sort();
  if (sorted.length === 0) return null;
  const [lowerQuartile, median, upperQuartile] = [0.25, 0.5, 0.75].map((probability) =>
    quantileSorted(sorted as unknown as number[], probability)!,
  ) as [number, number, number];
  const maxWhiskerLength = 1.5 * (upperQuartile - lowerQuartile);
  return {
    count: sorted.length,
    min: sorted[0]!,
    max: sorted.at(-1)!,
    lowerQuartile,
    median,
    upperQuartile,
    mean: sum(sorted) / sorted.length,
    lowerWhisker: Math.min(
      lowerQuartile,
      sorted.find((value) => value >= lowerQuartile - maxWhiskerLength)!,
    ),
    upperWhisker: Math.max(
      upperQuartile,
      sorted.findLast((value) => value <= upperQuartile + maxWhiskerLength)!,
    ),
  };
}

/** Fewer values have no meaningful quartiles. */
const MIN_OUTLIER_SAMPLE_SIZE = 5;

/**
 * Returns the range of `values` without those over `rangeCount` interquartile ranges from the quartiles. If that would
 * not halve the range, it returns the full range.
 */
export function findInlierRange(values: readonly number[], rangeCount: number): [number, number] {
  const summary = summarizeBox(values);
  if (!summary) return [0, 0];
  const { min, max, lowerQuartile, upperQuartile, count } = summary;
  const margin = rangeCount * (upperQuartile - lowerQuartile);
  const inliers = summarizeBox(values.filter((v) => v >= lowerQuartile - margin && v <= upperQuartile + margin));
  return inliers && count >= MIN_OUTLIER_SAMPLE_SIZE && margin > 0 && inliers.max - inliers.min < (max - min) / 2
    ? [inliers.min, inliers.max]
    : [min, max];
}
