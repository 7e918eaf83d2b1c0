/** The lower of two small integers. `Math.min` compiles to a branch, which a dynamic program mispredicts. */
export function getMinimum(first: number, second: number): number {
  return second + ((first -= second) & (first >> 31));
}
