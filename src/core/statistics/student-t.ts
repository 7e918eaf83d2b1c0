/** With this many degrees of freedom, Student's t is the normal distribution to three decimals. */
export const NORMAL_DEGREES_OF_FREEDOM = 4000;

/**
 * Returns the probability that Student's t exceeds `t` in magnitude, by the finite series for integer
 * `degreesOfFreedom`.
 */
export function computeTwoSidedP(t: number, degreesOfFreedom: number): number {
  const angle = Math.atan(Math.abs(t) / Math.sqrt(degreesOfFreedom));
  const cosine = Math.cos(angle);
  const parity = degreesOfFreedom % 2;
  let sum = 0;
  for (let power = parity, term = parity ? cosine : 1; power <= degreesOfFreedom - 2; power += 2) {
    sum += term;
    term *= (cosine * cosine * (power + 1)) / (power + 2);
  }
  const centralProbability = parity ? ((angle + Math.sin(angle) * sum) * 2) / Math.PI : Math.sin(angle) * sum;
  return Math.max(0, 1 - centralProbability);
}

export const SIGNIFICANCE_LEVEL = 0.05;

const criticalValues = new Map<number, number>();

/** Returns the half-width of a 95% interval, in standard errors. */
export function getCriticalValue(degreesOfFreedom: number): number {
  let high = criticalValues.get(degreesOfFreedom);
  if (high !== undefined) return high;
  high = 16;
  for (let low = 0; high - low > 1e-10;) {
    const middle: number = (low + high) / 2;
    if (computeTwoSidedP(middle, degreesOfFreedom) > SIGNIFICANCE_LEVEL) low = middle;
    else high = middle;
  }
  criticalValues.set(degreesOfFreedom, high);
  return high;
}
