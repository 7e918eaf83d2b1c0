import type { CSSProperties, ReactNode } from 'react';
import type { Plan } from '../../core/comparison/plan';
import { formatCount } from '../../core/utils/format';
import { DataTable, type TableColumn } from '../controls/DataTable';
import { showFrequentErrors } from './view-state';
import { MIN_HEAT_SCALE } from './ErrorRankingTable';
import styles from './errors.module.css';
import { createEngineColumnHeader } from '../controls/engine-columns';

export interface ErrorCountRow {
  label: string;
  description?: string;
  /** For each engine. */
  counts: number[];
  /** The filter that selects the frequent errors behind `counts`. */
  filter: Parameters<typeof showFrequentErrors>[0];
}

/**
 * Word error counts per engine, with a total row. Each count links to its errors. Shades compare the engines within a
 * row, because on one scale the largest kind would leave the others blank.
 */
export function ErrorCountTable({
  label,
  heading,
  plan,
  rows,
}: {
  label: string;
  heading: string;
  plan: Plan;
  rows: ErrorCountRow[];
}): ReactNode {
  const totalRow: ErrorCountRow = {
    label: 'All errors',
    counts: plan.engines.map((_, engineIndex) => rows.reduce((sum, { counts }) => sum + counts[engineIndex]!, 0)),
    filter: {},
  };
  const getHeat = (row: ErrorCountRow, engineIndex: number): number =>
    row === totalRow ? 0 : row.counts[engineIndex]! / Math.max(MIN_HEAT_SCALE, ...row.counts);
  const emphasizeTotal = (row: ErrorCountRow, text: string): ReactNode =>
    row === totalRow ? <strong>{text}</strong> : text;
  const columns: TableColumn<ErrorCountRow>[] = [
    {
      id: 'label',
      header: heading,
      renderCell: (row) => (
        <>
          {emphasizeTotal(row, row.label)}
          {row.description && <p className={`small muted ${styles.kindDescription}`}>{row.description}</p>}
        </>
      ),
    },
    ...plan.engines.map((engine, engineIndex): TableColumn<ErrorCountRow> => ({
      ...createEngineColumnHeader(engine, styles.engineHeader),
      numeric: true,
      renderCell: (row) =>
        row.counts[engineIndex] === 0 ? (
          <span className={`muted ${styles.count}`}>0</span>
        ) : (
          <button
            type="button"
            className={styles.count}
            style={{ '--heat': getHeat(row, engineIndex) } as CSSProperties}
            onClick={() => showFrequentErrors({ ...row.filter, engine: engine.name })}
          >
            {emphasizeTotal(row, formatCount(row.counts[engineIndex]!))}
          </button>
        ),
    })),
  ];
  return <DataTable label={label} columns={columns} rows={[...rows, totalRow]} getRowKey={(row) => row.label} />;
}
