/** Memoizes `compute` by the identity of its key. An entry is garbage-collected with its key. */
export function memoizeByReference<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const cache = new WeakMap<Key, Value>();
  return (key) => cache.getOrInsertComputed(key, compute);
}

/**
 * Memoizes `compute` for the latest arguments. Counters visit one comparison, and one reference, at a time, so this
 * shares their work without retaining memory for each of 100,000 rows.
 */
export function memoizeLast<Result, First, Second = void>(
  compute: (first: First, second: Second) => Result,
): (first: First, second: Second) => Result {
  let last: { first: First; second: Second; result: Result } | undefined;
  return (first, second) => {
    if (!last || last.first !== first || last.second !== second)
      last = { first, second, result: compute(first, second) };
    return last.result;
  };
}

/** Calls `create` on first use. The first `Intl` object of a process alone takes 15 ms to create. */
export function memoizeOnce<Value extends object>(create: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= create());
}

interface CacheBounds {
  entries?: number;
  /** Longer keys are not cached. */
  keyLength?: number;
}

/** Caches results by `key`. The cache is cleared when full, because LRU tracking is too slow on this path. */
export function memoizeByString<Value>(
  compute: (key: string) => Value,
  { entries = 100_000, keyLength = 64 }: CacheBounds = {},
): (key: string) => Value {
  const cache = new Map<string, Value>();
  return (key) => {
    if (key.length > keyLength) return compute(key);
    let value = cache.get(key);
    if (value === undefined) {
      if (cache.size === entries) cache.clear();
      cache.set(key, (value = compute(key)));
    }
    return value;
  };
}

/** For results of several kilobytes, such as a number's verbalizations. */
export const LARGE_VALUE_BOUNDS: CacheBounds = { entries: 5000, keyLength: 1000 };
