import { useMemo } from 'react';

export interface SortOrder {
  column: string;
  descending: boolean;
}

export type SortKey<Row> = (row: Row) => number | string | null;

const collator = new Intl.Collator('en', { numeric: true });

export function useSortedRows<Row>(
  rows: readonly Row[],
  sortBy: SortKey<Row> | undefined,
  descending: boolean,
): readonly Row[] {
  return useMemo(() => {
    if (!sortBy) return rows;
    const keys = rows.map(sortBy);
    const compareRows = (firstRowIndex: number, secondRowIndex: number): number => {
      const a = keys[firstRowIndex] ?? null;
      const b = keys[secondRowIndex] ?? null;
      if (a === null || b === null) return Number(a === null) - Number(b === null);
      const order = typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(String(a), String(b));
      return descending ? -order : order;
    };
    return rows
      .map((_, index) => index)
      .sort(compareRows)
      .map((index) => rows[index]!);
  }, [rows, sortBy, descending]);
}
