import type { ConfidenceInterval, Inference } from './jackknife';
import { POOLED_TEST_SHARE, SIGN_TEST_SHARE } from './test-shares';

/** A candidate against a baseline on one metric, without correction for any other pair or metric. */
export interface PairedChange {
  /** The candidate's value minus the baseline's. */
  change: number;
  /** The 95% interval of `change`. */
  interval: ConfidenceInterval;
  /** The independent units on which the candidate is better, worse and equal. */
  wins: number;
  losses: number;
  ties: number;
  /** The two-sided p-values of the test on the pooled difference and of the sign test. */
  pooledP: number;
  signP: number;
  /**
   * The lower p-value of the tests that find the candidate worse, each divided by its share of the error level, or 1.
   * For equal engines, `worseP < level || betterP < level` has a probability of at most `level`.
   */
  worseP: number;
  betterP: number;
}

/** Returns null if the pair has too little data for a test. Engines are identified by their index in the plan. */
export function getPairedChange(
  { estimates, pairs }: Inference,
  baseline: number,
  candidate: number,
): PairedChange | null {
  const pair = pairs.find(
    ({ better, worse }) => (better === baseline && worse === candidate) || (better === candidate && worse === baseline),
  );
  if (!pair) return null;
  const isAhead = pair.better === candidate;
  const change = estimates[candidate]!.value! - estimates[baseline]!.value!;
  const { low, high } = pair.interval;
  const [wins, losses] = isAhead ? [pair.wins, pair.losses] : [pair.losses, pair.wins];
  const combineP = (usesPooled: boolean, usesSign: boolean): number =>
    Math.min(1, usesPooled ? pair.p / POOLED_TEST_SHARE : 1, usesSign ? pair.signP / SIGN_TEST_SHARE : 1);
  return {
    change,
    interval: change < 0 ? { low: -high, high: -low } : { low, high },
    wins,
    losses,
    ties: pair.ties,
    pooledP: pair.p,
    signP: pair.signP,
    worseP: combineP(!isAhead, losses > wins),
    betterP: combineP(isAhead, wins > losses),
  };
}
