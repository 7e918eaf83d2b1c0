/**
 * Returns `Int32Array` views over one shared buffer. Each call invalidates the previous view. Contents are not zeroed.
 * On one-sentence rows, allocating a buffer for each would cost more than the counting.
 */
export function createScratchBuffer(): (length: number) => Int32Array {
  let buffer = new Int32Array(0);
  return (length) => {
    if (buffer.length < length) buffer = new Int32Array(length + (length >> 1));
    return buffer.subarray(0, length);
  };
}
