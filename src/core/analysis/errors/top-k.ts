import type { BatchResult } from '../../comparison/analysis-job';

/** A handle to an item that an analysis finds in a recording. Its text is fetched only for display. */
export interface ScoredItem {
  recording: number;
  item: number;
  score: number;
}

/** The highest-scoring of `count` items, as flat triples of recording, item and score, which are cheap to send. */
export interface PackedTopItems {
  count: number;
  totalScore: number;
  triples: number[];
}

export interface TopItems {
  count: number;
  totalScore: number;
  /** The highest-scoring items, up to `MAX_TOP_ITEMS`. */
  items: ScoredItem[];
}

export const MAX_TOP_ITEMS = 1000;

export function selectTopItems(items: ScoredItem[]): ScoredItem[] {
  return items
    .sort((a, b) => b.score - a.score || a.recording - b.recording || a.item - b.item)
    .slice(0, MAX_TOP_ITEMS);
}

export function packTopItems(items: ScoredItem[]): PackedTopItems {
  return {
    count: items.length,
    totalScore: items.reduce((sum, { score }) => sum + score, 0),
    triples: selectTopItems(items).flatMap(({ recording, item, score }) => [recording, item, score]),
  };
}

export function mergeTopItems(batches: BatchResult<PackedTopItems>[]): TopItems {
  const merged: TopItems = { count: 0, totalScore: 0, items: [] };
  let minScore = -1;
  for (const {
    offset,
    result: { count, totalScore, triples },
  } of batches) {
    merged.count += count;
    merged.totalScore += totalScore;
    for (let index = 0; index < triples.length && triples[index + 2]! > minScore; index += 3)
      merged.items.push({ recording: offset + triples[index]!, item: triples[index + 1]!, score: triples[index + 2]! });
    if (merged.items.length < 2 * MAX_TOP_ITEMS) continue;
    merged.items = selectTopItems(merged.items);
    minScore = merged.items.at(-1)!.score;
  }
  return { ...merged, items: selectTopItems(merged.items) };
}
