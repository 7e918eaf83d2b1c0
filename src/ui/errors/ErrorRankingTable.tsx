import { useMemo, type CSSProperties, type ReactNode } from 'react';
import { ERROR_KINDS } from '../../core/comparison/error-classes/kinds';
import type { ErrorRow } from '../../core/analysis/errors/error-ranking';
import type { Plan } from '../../core/comparison/plan';
import { formatCount, formatQuantity, truncateText } from '../../core/utils/format';
import { Button } from '../controls/Button';
import { joinClassNames } from '../controls/class-names';
import { DataTable, type TableColumn } from '../controls/DataTable';
import { WordChange } from '../review/WordChange';
import { findEngineIndex, openError, type SelectedError } from './view-state';
import styles from './errors.module.css';
import { createEngineColumnHeader } from '../controls/engine-columns';

/** Rows with the query that produced them, because they stay displayed while the next query runs. */
export interface ErrorRankingResult {
  plan: Plan;
  rows: ErrorRow[];
  query: Pick<SelectedError, 'grouping' | 'kind' | 'engine'>;
}

interface ErrorRankingTableProps {
  label: string;
  result: ErrorRankingResult;
  showKind?: boolean;
}

/** The minimum count for the darkest shade, so that a count of 1 stays light. */
export const MIN_HEAT_SCALE = 10;

/** More engine columns leave too little width for an error and its description on one line. */
const MAX_ONE_LINE_ENGINES = 6;

function createColumns({ plan, rows, query }: ErrorRankingResult, showKind: boolean): TableColumn<ErrorRow>[] {
  const openRow = ({ referenceText, hypothesisText }: ErrorRow, engine: string): void =>
    openError({ ...query, referenceText, hypothesisText, engine });
  const maxCount = Math.max(MIN_HEAT_SCALE, ...rows.flatMap(({ counts }) => counts));
  const showsTotal = plan.engines.length > 1 && findEngineIndex(plan, query.engine) === undefined;
  const errorColumn: TableColumn<ErrorRow> = {
    id: 'error',
    header: 'Reference → engine',
    renderCell: (row) => (
      <div className={joinClassNames(styles.errorCell, plan.engines.length > MAX_ONE_LINE_ENGINES && styles.stacked)}>
        <Button
          variant="link"
          lang={plan.language.tag}
          className={styles.error}
          onClick={() => openRow(row, query.engine)}
        >
          <WordChange
            referenceText={truncateText(row.referenceText, 90)}
            hypothesisText={truncateText(row.hypothesisText, 90)}
          />
        </Button>
        <span className={`muted ${styles.kind}`}>
          {[
            showKind && ERROR_KINDS[row.kind].label,
            plan.recordings.length > 1 && formatQuantity(row.recordingCount, 'recording'),
          ]
            .filter(Boolean)
            .join(' · ')}
        </span>
      </div>
    ),
  };
  const totalColumn: TableColumn<ErrorRow> = {
    id: 'total',
    header: 'All',
    numeric: true,
    renderCell: (row) => <strong>{formatCount(row.total)}</strong>,
  };
  const engineColumns = plan.engines.map((engine, engineIndex): TableColumn<ErrorRow> => ({
    ...createEngineColumnHeader(engine, styles.engineHeader),
    numeric: true,
    renderCell(row) {
      const count = row.counts[engineIndex]!;
      if (count === 0) return <span className={`muted ${styles.count}`}>0</span>;
      const heatStyle = { '--heat': Math.sqrt(count / maxCount) } as CSSProperties;
      // Not a tab stop: the row's first button opens the concordance, which has an engine selector.
      return (
        <button
          type="button"
          tabIndex={-1}
          className={styles.count}
          style={heatStyle}
          onClick={() => openRow(row, engine.name)}
        >
          {formatCount(count)}
        </button>
      );
    },
  }));
  return [errorColumn, ...(showsTotal ? [totalColumn] : []), ...engineColumns];
}

/** A table with a row per error and a column per engine. */
export function ErrorRankingTable({ label, result, showKind = false }: ErrorRankingTableProps): ReactNode {
  const columns = useMemo(() => createColumns(result, showKind), [result, showKind]);
  return (
    <DataTable
      label={label}
      columns={columns}
      rows={result.rows}
      getRowKey={({ referenceText, hypothesisText }) => `${referenceText}\t${hypothesisText}`}
      visibleRowCount={15}
    />
  );
}
