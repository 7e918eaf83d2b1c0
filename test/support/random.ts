/** A seeded source of samples (the mulberry32 generator). */
export function createRandomSource(seed: number) {
  const sampleUniform = () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return (((mixed ^ (mixed >>> 14)) >>> 0) + 0.5) / 2 ** 32;
  };
  const sampleNormal = () => Math.sqrt(-2 * Math.log(sampleUniform())) * Math.cos(2 * Math.PI * sampleUniform());
  /** Log-normal, with mean 1. */
  const sampleLogNormal = (sigma: number) => Math.exp(sigma * sampleNormal() - sigma ** 2 / 2);
  return { sampleUniform, sampleNormal, sampleLogNormal };
}
