import { sum } from 'd3-array';

const NORMAL_QUANTILE_95 = 1.959964;

export interface StratumCounts {
  populationSize: number;
  sampleSize: number;
  /** The sampled members that have the property. It may be fractional. */
  matchCount: number;
}

export interface ProportionEstimate {
  value: number;
  low: number;
  high: number;
}

/**
 * Estimates a proportion from a stratified sample, with Wilson's 95% interval at the design's effective sample size.
 * Strata without a sampled member are assumed to resemble the others. Returns null if every stratum is such.
 */
export function estimateProportion(strata: readonly StratumCounts[]): ProportionEstimate | null {
  const sampled = strata.filter(({ sampleSize }) => sampleSize > 0);
  if (sampled.length === 0) return null;
  const [coveredSize, totalSize] = [sampled, strata].map((group) => sum(group, ({ populationSize }) => populationSize));
  const value =
    sum(sampled, (stratum) => (stratum.populationSize * stratum.matchCount) / stratum.sampleSize) / coveredSize!;
  const inverseEffectiveSize = sum(sampled, ({ populationSize, sampleSize }) => {
    const unsampledShare = 1 - (sampleSize / populationSize) * (coveredSize! / totalSize!);
    return ((populationSize / coveredSize!) ** 2 * unsampledShare) / sampleSize;
  });
  const spread = NORMAL_QUANTILE_95 ** 2 * inverseEffectiveSize;
  const center = (value + spread / 2) / (1 + spread);
  const margin = Math.sqrt(Math.max(0, spread * value * (1 - value) + spread ** 2 / 4)) / (1 + spread);
  return { value, low: Math.max(0, center - margin), high: Math.min(1, center + margin) };
}
