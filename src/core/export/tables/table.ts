import { getEngineOrder } from '../../metrics/rank-engines';
import type { Scores } from '../../metrics/scores';
import type { TableCell } from '../../utils/csv';

/** In code points, so that a cell stays within Excel's 32,767 UTF-16 units. */
export const MAX_CELL_LENGTH = 16_000;

export interface ExportColumn {
  /** The heading in CSV, as in JSON. */
  id: string;
  /** The human-readable heading. */
  name: string;
  kind: 'text' | 'count' | 'rate' | 'amount';
}

/** What CSV, a workbook's sheet and a Markdown table are written from. Rates are fractions. */
export interface ExportTable {
  title: string;
  columns: ExportColumn[];
  /** Read once, so that rows can be made as they are written. */
  rows: Iterable<TableCell[]>;
}

export function createExportColumns(kind: ExportColumn['kind'], namesById: Record<string, string>): ExportColumn[] {
  return Object.entries(namesById).map(([id, name]) => ({ id, name, kind }));
}

/** A count column for each engine, in the order of `getEngineOrder`. */
export function createEngineCountColumns(scores: Scores): ExportColumn[] {
  return getEngineOrder(scores).map((engine) => {
    const { name } = scores.plan.engines[engine]!;
    return { id: `by ${name}`, name, kind: 'count' };
  });
}
