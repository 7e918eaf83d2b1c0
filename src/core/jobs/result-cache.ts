import { LRUCache } from 'lru-cache';
import { createRecordingCache, type RecordingCache } from '../comparison/recording-cache';

/** Evicts entries for a study with very many pairs, but always leaves the 6 that score it under two settings. */
const MAX_CACHED_PAIRS = 600_000;

interface EntryLimits {
  /** The maximum number of keys in the namespace. */
  maxEntries: number;
  /** The number of reference and hypothesis pairs that the entry's size grows with. */
  pairCount: number;
}

/** A runner's results. Each namespace evicts its least recently used keys, and a result is freed with its source. */
export class ResultCache {
  readonly recordings: RecordingCache = createRecordingCache();
  readonly #namespaces = new Map<string, LRUCache<string, WeakMap<object, unknown>>>();

  /** Returns the results stored under `key`, by the object that each was computed from. */
  getEntry<Result>(namespace: string, key: string, { maxEntries, pairCount }: EntryLimits): WeakMap<object, Result> {
    const entries = this.#namespaces.getOrInsertComputed(
      namespace,
      () => new LRUCache({ max: maxEntries, maxSize: MAX_CACHED_PAIRS }),
    );
    const entry = entries.get(key) ?? new WeakMap<object, unknown>();
    entries.set(key, entry, { size: Math.min(1 + pairCount, MAX_CACHED_PAIRS / 6) });
    return entry as WeakMap<object, Result>;
  }

  /** Returns the results stored under `key`, if any, without changing the eviction order. */
  peekEntry<Result>(namespace: string, key: string): WeakMap<object, Result> | undefined {
    return this.#namespaces.get(namespace)?.peek(key) as WeakMap<object, Result> | undefined;
  }
}
