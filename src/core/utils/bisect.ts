/** Binary search: returns the first index below `count` that satisfies the monotonic `predicate`, or `count`. */
export function findFirstIndex(count: number, predicate: (index: number) => boolean): number {
  let low = 0;
  for (let high = count; low < high;) {
    const middle = (low + high) >>> 1;
    if (predicate(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
