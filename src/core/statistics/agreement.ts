import { sum } from 'd3-array';

function countValues(values: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** Returns the share of ordered pairs of `values` that are equal. */
function computePairAgreement(values: readonly string[]): number {
  return sum(countValues(values).values(), (count) => count * (count - 1)) / (values.length * (values.length - 1));
}

// Each element of `units` has the labels that one item got from two or more raters.

/** Returns the mean share of an item's pairs of raters who agree. */
export function computeRawAgreement(units: readonly (readonly string[])[]): number {
  return sum(units, computePairAgreement) / units.length;
}

/** Cohen's kappa, for units of exactly two labels in rater order. Null if both raters used one and the same label. */
export function computeCohenKappa(units: readonly (readonly string[])[]): number | null {
  const [firstCounts, secondCounts] = [0, 1].map((rater) => countValues(units.map((unit) => unit[rater]!)));
  const expected = sum(firstCounts!, ([label, count]) => count * (secondCounts!.get(label) ?? 0)) / units.length ** 2;
  return expected === 1 ? null : (computeRawAgreement(units) - expected) / (1 - expected);
}

/** Krippendorff's alpha for nominal labels. Null if only one label was used. */
export function computeKrippendorffAlpha(units: readonly (readonly string[])[]): number | null {
  const values = units.flat();
  const observed = sum(units, (unit) => unit.length * (1 - computePairAgreement(unit))) / values.length;
  const expected = 1 - computePairAgreement(values);
  return expected === 0 ? null : 1 - observed / expected;
}
