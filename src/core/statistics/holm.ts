/** Adjusts `pValues` by Holm's method, which controls the family-wise error rate. */
export function applyHolmCorrection(pValues: readonly number[]): number[] {
  const adjusted = [...pValues];
  let runningMax = 0;
  [...pValues.keys()]
    .sort((a, b) => pValues[a]! - pValues[b]!)
    .forEach(
      (index, rank) =>
        (adjusted[index] = runningMax = Math.min(1, Math.max(runningMax, (pValues.length - rank) * pValues[index]!))),
    );
  return adjusted;
}
