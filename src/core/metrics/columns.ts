import type { Counts } from './metric';

/** For each field, its count in every row and engine, at `row * engineCount + engine`. A row is usually a recording. */
export type CountColumns = Record<string, CountColumn>;

/** Read it by index only: `map` and writes would truncate the values of an integer array. */
export type CountColumn = Uint8Array | Uint16Array | Float64Array;

/** Returns `column` in the smallest type that holds all of its values. The counts of sentences take one byte, not eight. */
export function compactColumn(column: CountColumn): CountColumn {
  let unionBits = 0;
  for (let index = 0; index < column.length; index++) {
    const value = column[index]!;
    if (value !== (value & 0xffff)) return column;
    unionBits |= value;
  }
  return unionBits > 0xff ? new Uint16Array(column) : new Uint8Array(column);
}

export interface RowGrouping<Key> {
  keys: Key[];
  /** For each row, the index of its key. */
  groupByRow: Int32Array;
}

/** Groups rows by key: `firstKeys` first, then the other keys in order of appearance. */
export function groupRows<Key>(
  rowCount: number,
  getKey: (row: number) => Key,
  firstKeys: readonly Key[] = [],
): RowGrouping<Key> {
  const indexByKey = new Map(firstKeys.map((key, keyIndex) => [key, keyIndex]));
  const groupByRow = new Int32Array(rowCount);
  for (let row = 0; row < rowCount; row++) {
    groupByRow[row] = indexByKey.getOrInsert(getKey(row), indexByKey.size);
  }
  return { keys: [...indexByKey.keys()], groupByRow };
}

/** The same fields with a row for each group. */
export function sumGroups(
  columns: CountColumns,
  fields: readonly string[],
  engineCount: number,
  { keys, groupByRow }: RowGrouping<unknown>,
): CountColumns {
  const sums: CountColumns = {};
  for (const field of fields) {
    const column = columns[field]!;
    const sum = (sums[field] = new Float64Array(keys.length * engineCount));
    for (let row = 0; row < groupByRow.length; row++)
      for (let engine = 0; engine < engineCount; engine++)
        sum[groupByRow[row]! * engineCount + engine]! += column[row * engineCount + engine]!;
  }
  return sums;
}

/** Returns each engine's totals of `fields` over all rows of `parts`. */
export function sumEngineCounts(
  parts: readonly CountColumns[],
  fields: readonly string[],
  engineCount: number,
): Counts[] {
  const totals = Array.from({ length: engineCount }, (): Counts => ({}));
  for (const field of fields) {
    const sums = new Float64Array(engineCount);
    for (const columns of parts) {
      const column = columns[field]!;
      for (let offset = 0; offset < column.length; offset += engineCount)
        for (let engine = 0; engine < engineCount; engine++) sums[engine]! += column[offset + engine]!;
    }
    totals.forEach((counts, engine) => (counts[field] = sums[engine]!));
  }
  return totals;
}

export function getCountsAt(columns: CountColumns, index: number): Counts {
  const counts: Counts = {};
  for (const field in columns) counts[field] = columns[field]![index]!;
  return counts;
}
