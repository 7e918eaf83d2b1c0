import { checkLimit } from '../model/limits';
import type { Recording } from '../model/study';
import { getBaseName, getFuzzyKey } from './ids';
import { forEachIncrementally, type IncrementalTask } from './incremental-task';

/** Finds recordings by exact id, or else by a fuzzy key that only one of them has. */
export class RecordingIndex {
  readonly recordings: Recording[] = [];
  private readonly indexById = new Map<string, number>();
  private readonly indexByFuzzyKey = new Map<string, number | null>();
  private fuzzyIndexedCount = 0;

  add(recording: Recording): void {
    this.indexById.set(recording.id, this.recordings.length);
    checkLimit('rows', this.recordings.push(recording));
  }

  findIndex(id: string): number | undefined {
    return this.indexById.get(id);
  }

  /** Returns each row's recording index. A fuzzy match never reuses another row's index. */
  *matchRows(rows: readonly { id: string }[]): IncrementalTask<(number | undefined)[]> {
    const matchIndexes: (number | undefined)[] = [];
    yield* forEachIncrementally(rows, ({ id }) => matchIndexes.push(this.indexById.get(id)));
    if (!matchIndexes.includes(undefined) || this.recordings.length === 0) return matchIndexes;
    yield* forEachIncrementally(this.recordings.slice(this.fuzzyIndexedCount), ({ id }) => {
      const key = getFuzzyKey(id);
      this.indexByFuzzyKey.set(key, this.indexByFuzzyKey.has(key) ? null : this.fuzzyIndexedCount);
      this.fuzzyIndexedCount++;
    });
    const usedIndexes = new Set(matchIndexes);
    yield* forEachIncrementally(rows, ({ id }, index) => {
      if (matchIndexes[index] !== undefined) return;
      const matchIndex =
        this.indexByFuzzyKey.get(getFuzzyKey(id)) ??
        this.indexByFuzzyKey.get(getFuzzyKey(getBaseName(id))) ??
        undefined;
      if (!usedIndexes.has(matchIndex)) usedIndexes.add((matchIndexes[index] = matchIndex));
    });
    return matchIndexes;
  }
}
