import type { BatchResult, MergeContext, Merger } from '../comparison/analysis-job';
import type { CountColumn, CountColumns } from './columns';
import { getMetricCounters } from './count-batch';
import { getMetricById } from './registry';

/** Returns `column`, or a copy of it if its type cannot hold the values of `part`. */
function widenColumn(column: CountColumn, part: CountColumn): CountColumn {
  if (column.BYTES_PER_ELEMENT >= part.BYTES_PER_ELEMENT) return column;
  return part.BYTES_PER_ELEMENT === 2 ? new Uint16Array(column) : new Float64Array(column);
}

export function createCountMerger({
  plan,
  parameters: metricIds,
}: MergeContext<string[]>): Merger<CountColumns, CountColumns> {
  const engineCount = plan.engines.length;
  const fields = getMetricCounters(metricIds.map(getMetricById), plan.settings).flatMap((counter) => counter.fields);
  const columns: CountColumns = {};
  for (const field of fields) columns[field] = new Uint8Array(plan.recordings.length * engineCount);
  return {
    merged: columns,
    add({ offset, result }) {
      for (const field of fields) {
        columns[field] = widenColumn(columns[field]!, result[field]!);
        columns[field].set(result[field]!, offset * engineCount);
      }
    },
  };
}

export async function mergeCountColumns(
  batches: BatchResult<CountColumns>[],
  context: MergeContext<string[]>,
): Promise<CountColumns> {
  const merger = createCountMerger(context);
  for (const batch of batches) {
    merger.add(batch);
    await context.yieldControl();
  }
  return merger.merged;
}
