import { useMemo, type ReactNode } from 'react';
import type { Pair } from '../../core/analysis/compare/engine-pair';
import { computeRegression } from '../../core/analysis/compare/metric-changes';
import type { Metric } from '../../core/metrics/metric';
import { formatCount, formatPercent } from '../../core/utils/format';
import { DataTable, type TableColumn } from '../controls/DataTable';
import { ChangeValue } from './ChangeValue';
import styles from './compare.module.css';

interface ChangeTableProps<Row> {
  label: string;
  rows: readonly Row[];
  getRowKey: (row: Row) => string | number;
  renderLabel: (row: Row) => ReactNode;
  /** The metric that the values are of. Without it they are error counts. */
  metric?: Metric;
}

const formatSignedCount = (count: number): string => (count > 0 ? '+' : '−') + formatCount(Math.abs(count));

/** Both engines' values for each row, the largest regression first. */
export function ChangeTable<Row extends Pair<number | null> & { isTie?: boolean }>({
  label,
  rows,
  getRowKey,
  renderLabel,
  metric,
}: ChangeTableProps<Row>): ReactNode {
  const better = metric?.better ?? 'lower';
  const sortedRows = useMemo(
    () =>
      rows.toSorted(
        (first, second) => (computeRegression(second, better) ?? 0) - (computeRegression(first, better) ?? 0),
      ),
    [rows, better],
  );
  const formatValue = (value: number | null): string => (metric ? formatPercent(value) : formatCount(value ?? 0));
  const columns: TableColumn<Row>[] = [
    { id: 'label', header: <bdi>{label}</bdi>, renderCell: renderLabel },
    { id: 'baseline', header: 'Baseline', numeric: true, renderCell: ({ baseline }) => formatValue(baseline) },
    { id: 'candidate', header: 'Candidate', numeric: true, renderCell: ({ candidate }) => formatValue(candidate) },
    {
      id: 'change',
      header: 'Change',
      numeric: true,
      renderCell: (row) => (
        <ChangeValue
          values={row}
          better={better}
          isNeutral={row.isTie}
          formatChange={metric ? undefined : formatSignedCount}
        />
      ),
    },
  ];
  return (
    <div className={styles.changes}>
      <DataTable
        label={`Change by ${label}`}
        columns={columns}
        rows={sortedRows}
        getRowKey={getRowKey}
        visibleRowCount={12}
      />
    </div>
  );
}
