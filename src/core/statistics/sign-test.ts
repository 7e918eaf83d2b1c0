/** Returns the exact two-sided p-value of the sign test. Ties are excluded from both counts. */
export function computeSignTestP(winCount: number, lossCount: number): number {
  const trialCount = winCount + lossCount;
  let p = 0;
  // Logarithms, because 2 ** -trialCount underflows above 1,074 trials.
  for (let count = 0, logProbability = -trialCount * Math.LN2; count <= Math.min(winCount, lossCount); count++) {
    p += 2 * Math.exp(logProbability);
    logProbability += Math.log((trialCount - count) / (count + 1));
  }
  return Math.min(1, p);
}
