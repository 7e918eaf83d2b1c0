import { useMemo, type ReactNode } from 'react';
import {
  getBreakdownRows,
  getBreakdownRowLocation,
  type Breakdown,
  type BreakdownRow,
} from '../../core/analysis/breakdown/breakdown';
import { formatCount, formatPercent, truncateText } from '../../core/utils/format';
import { openMetricDiff } from '../diff/open-metric-diff';
import { TaggedText } from '../controls/TaggedText';
import { Button } from '../controls/Button';
import { DataTable, type TableColumn } from '../controls/DataTable';
import styles from './Breakdown.module.css';
import { createEngineColumnHeader } from '../controls/engine-columns';
import { useVisibleEngines } from '../overview/use-visible-engines';

const HEADINGS = { sentence: 'Sentence', line: 'Line', speaker: 'Speaker', time: 'Time' };

function createColumns(breakdown: Breakdown, visibleEngines: number[]): TableColumn<BreakdownRow>[] {
  const { plan, by, grouping, metric } = breakdown;
  const selectBest = metric.better === 'lower' ? Math.min : Math.max;
  const isBest = ({ values }: BreakdownRow, value: number | null): boolean =>
    value !== null &&
    values.some((other) => other !== value) &&
    value === selectBest(...values.map((other) => other ?? value));
  return [
    {
      id: 'label',
      header: by.kind === 'column' ? by.column : HEADINGS[by.kind],
      sortBy: grouping && by.kind !== 'time' ? ({ label }) => label : ({ index }) => index,
      renderCell: ({ label }) =>
        grouping ? (
          <bdi>{truncateText(label, 48)}</bdi>
        ) : (
          <div dir="auto" lang={plan.language.tag} title={truncateText(label, 400)} className={styles.sentence}>
            <TaggedText text={truncateText(label, 400)} />
          </div>
        ),
    },
    {
      id: 'words',
      header: 'Words',
      numeric: true,
      sortBy: ({ wordCount }) => wordCount,
      renderCell: ({ wordCount }) => formatCount(wordCount),
    },
    ...visibleEngines.map((engineIndex): TableColumn<BreakdownRow> => ({
      ...createEngineColumnHeader(plan.engines[engineIndex]!),
      numeric: true,
      sortBy: ({ values }) => values[engineIndex] ?? null,
      renderCell(row) {
        const value = row.values[engineIndex] ?? null;
        return (
          <Button
            variant="link"
            className={styles.value}
            onClick={() => openMetricDiff(metric.id, getBreakdownRowLocation(breakdown, row.index, engineIndex))}
          >
            {isBest(row, value) ? <strong>{formatPercent(value)}</strong> : formatPercent(value)}
          </Button>
        );
      },
    })),
  ];
}

export function BreakdownTable({ breakdown }: { breakdown: Breakdown }): ReactNode {
  const rows = useMemo(() => getBreakdownRows(breakdown), [breakdown]);
  const visibleEngines = useVisibleEngines(breakdown);
  const columns = useMemo(() => createColumns(breakdown, visibleEngines), [breakdown, visibleEngines]);
  const { by } = breakdown;
  const isUnordered = by.kind === 'speaker' || by.kind === 'column';
  return (
    <DataTable
      key={JSON.stringify(by)}
      label="Breakdown"
      columns={columns}
      rows={rows}
      getRowKey={({ index }) => index}
      initialSort={isUnordered ? { column: 'words', descending: true } : undefined}
      visibleRowCount={15}
    />
  );
}
