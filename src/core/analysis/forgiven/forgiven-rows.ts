import { sum } from 'd3-array';
import type { BatchResult, MergeContext } from '../../comparison/analysis-job';
import type { CauseId } from '../../normalization/rules/registry';

/** One forgiven difference, over the whole plan. */
export interface ForgivenRow {
  cause: CauseId;
  referenceText: string;
  hypothesisText: string;
  /** For each engine. */
  counts: number[];
  total: number;
}

export interface ForgivenGroup {
  cause: CauseId;
  /** For each engine. */
  counts: number[];
  total: number;
  /** The most frequent first. */
  rows: ForgivenRow[];
}

export interface ForgivenExample {
  /** Indexes in the plan. */
  recording: number;
  engine: number;
  step: number;
  before: string;
  after: string;
}

export interface ExampleQuery {
  /** From `getForgivenRowKey`. */
  keys: string[];
  maxCount: number;
}

export function getForgivenRowKey({
  cause,
  referenceText,
  hypothesisText,
}: Omit<ForgivenRow, 'counts' | 'total'>): string {
  return `${cause}\n${referenceText}\n${hypothesisText}`;
}

const compareByTotal = (first: { total: number }, second: { total: number }): number => second.total - first.total;

/** Groups the rows by cause, the most frequent first. Case comes last, since it would hide every other cause. */
export async function mergeForgivenRows(
  batches: BatchResult<ForgivenRow[]>[],
  { plan, yieldControl }: MergeContext<null>,
): Promise<ForgivenGroup[]> {
  const rowsByKey = new Map<string, ForgivenRow>();
  for (const { result } of batches) {
    for (const row of result) {
      const merged = rowsByKey.getOrInsertComputed(getForgivenRowKey(row), () => ({
        ...row,
        counts: row.counts.map(() => 0),
        total: 0,
      }));
      row.counts.forEach((count, engine) => (merged.counts[engine]! += count));
      merged.total += row.total;
    }
    await yieldControl();
  }
  return Array.from(
    Map.groupBy(rowsByKey.values(), ({ cause }) => cause),
    ([cause, rows]) => ({
      cause,
      counts: plan.engines.map((_, engine) => sum(rows, ({ counts }) => counts[engine])),
      total: sum(rows, ({ total }) => total),
      rows: rows.sort(compareByTotal),
    }),
  ).sort(
    (first, second) =>
      Number(first.cause === 'case') - Number(second.cause === 'case') || compareByTotal(first, second),
  );
}

/** Returns the first `maxCount` examples of each key. */
export function mergeForgivenExamples(
  batches: BatchResult<Map<string, ForgivenExample[]>>[],
  { parameters }: MergeContext<ExampleQuery>,
): Map<string, ForgivenExample[]> {
  const examplesByKey = new Map<string, ForgivenExample[]>();
  for (const { offset, result } of batches) {
    for (const [key, examples] of result) {
      const merged = examplesByKey.getOrInsertComputed(key, () => []);
      for (const example of examples.slice(0, parameters.maxCount - merged.length))
        merged.push({ ...example, recording: offset + example.recording });
    }
  }
  return examplesByKey;
}
