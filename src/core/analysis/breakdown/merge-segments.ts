import { sum } from 'd3-array';
import type { BatchResult, MergeContext } from '../../comparison/analysis-job';
import { getMetricById } from '../../metrics/registry';
import { getCountFields } from '../../metrics/scores';
import type { BreakdownSegments } from './count-segments';

function concatenateArrays<Values extends Int32Array | Float64Array>(
  ArrayType: new (length: number) => Values,
  parts: ArrayLike<number>[],
): Values {
  const combined = new ArrayType(sum(parts, (part) => part.length));
  let writeOffset = 0;
  for (const part of parts) {
    combined.set(part, writeOffset);
    writeOffset += part.length;
  }
  return combined;
}

export function mergeSegments(
  batches: BatchResult<BreakdownSegments>[],
  { plan, parameters }: MergeContext<{ metricIds: string[] }>,
): BreakdownSegments {
  const concatenateField = (field: 'word' | 'start' | 'end'): Int32Array =>
    concatenateArrays(
      Int32Array,
      batches.map(({ result }) => result[field]),
    );
  return {
    recording: concatenateArrays(
      Int32Array,
      batches.map(({ offset, result }) => result.recording.map((index) => index + offset)),
    ),
    word: concatenateField('word'),
    start: concatenateField('start'),
    end: concatenateField('end'),
    keys: batches.flatMap(({ result }) => result.keys),
    columns: Object.fromEntries(
      getCountFields(parameters.metricIds.map(getMetricById), plan).map((field) => [
        field,
        concatenateArrays(
          Float64Array,
          batches.map(({ result }) => result.columns[field]!),
        ),
      ]),
    ),
  };
}
