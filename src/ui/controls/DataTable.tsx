import { ArrowDown, ArrowUp } from 'lucide-react';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { formatCount } from '../../core/utils/format';
import { hashText } from '../../core/utils/hash';
import { useViewState } from '../../state/view-state';
import { joinClassNames } from './class-names';
import styles from './DataTable.module.css';
import { ScrollContainer } from './ScrollContainer';
import { useSortedRows, type SortOrder, type SortKey } from './use-sorted-rows';
import { useRankedColumns } from './use-engine-order';
import { useIncrementalCount } from './use-incremental-count';
import { useVirtualItems } from './use-virtual-items';

const ESTIMATED_ROW_HEIGHT = 36;
const MAX_ROW_HEIGHT_REM = 3.5;
/** More than a screen shows, so the later columns of a table of 100 engines are added out of view. */
const COLUMNS_PER_RENDER = 26;

export interface TableColumn<Row> {
  id: string;
  header: ReactNode;
  renderCell: (row: Row) => ReactNode;
  /** Makes the column sortable. Nulls always go last. */
  sortBy?: SortKey<Row>;
  /** Right-aligned, in tabular figures, and sorted largest first on the first click. */
  numeric?: boolean;
  /** Set in an engine's column. Such columns are displayed in rank order. */
  engineName?: string;
}

interface DataTableProps<Row> {
  label: string;
  /**
   * The first column is the row header. Keep `rows` and `columns` stable between renders when there are very many rows.
   */
  columns: readonly TableColumn<Row>[];
  rows: readonly Row[];
  getRowKey: (row: Row) => string | number;
  initialSort?: SortOrder;
  /** A table with more rows than this scrolls in a container of about this many rows. */
  visibleRowCount?: number;
}

/** A sortable table. It renders only the rows near the viewport, so rendering cost is independent of the row count. */
export function DataTable<Row>({
  label,
  columns: unorderedColumns,
  rows,
  getRowKey,
  initialSort,
  visibleRowCount = 25,
}: DataTableProps<Row>): ReactNode {
  const allColumns = useRankedColumns(unorderedColumns);
  const columns = allColumns.slice(0, useIncrementalCount(allColumns.length, COLUMNS_PER_RENDER, COLUMNS_PER_RENDER));
  // Hashed, because `label` may contain transcript text.
  const [storedSort, setSort] = useViewState<SortOrder | null>(`sort.${hashText(label)}`, null);
  const sort = allColumns.some(({ id }) => id === storedSort?.column) ? storedSort : initialSort;
  const sortedRows = useSortedRows(
    rows,
    allColumns.find(({ id }) => id === sort?.column)?.sortBy,
    sort?.descending ?? false,
  );
  const containerRef = useRef<HTMLDivElement>(null);
  const isVirtual = rows.length > visibleRowCount;
  const { indexes, paddingTop, paddingBottom, measureItem } = useVirtualItems({
    containerRef,
    itemCount: rows.length,
    initialItemCount: visibleRowCount,
    estimatedHeight: ESTIMATED_ROW_HEIGHT,
    overscan: 10,
  });

  // The first rows set the column widths, which would otherwise change with every row that scrolls into view.
  useLayoutEffect(() => {
    const headers = [...containerRef.current!.querySelectorAll<HTMLElement>(':scope > table > thead th')];
    for (const header of headers) header.style.width = '';
    if (!isVirtual) return;
    const widths = headers.map((header) => header.offsetWidth);
    for (const [index, header] of headers.entries()) header.style.width = `${widths[index]}px`;
  }, [isVirtual, columns.length]);

  function sortByColumn({ id, numeric = false }: TableColumn<Row>): void {
    setSort({ column: id, descending: sort?.column === id ? !sort.descending : numeric });
    containerRef.current!.scrollTop = 0;
  }

  function renderHeader(column: TableColumn<Row>): ReactNode {
    const direction = sort?.column === column.id ? (sort.descending ? 'descending' : 'ascending') : undefined;
    const Arrow = direction === 'descending' ? ArrowDown : ArrowUp;
    return (
      <th
        key={column.id}
        scope="col"
        aria-sort={direction}
        className={joinClassNames(column.numeric && styles.numeric, column.engineName && styles.engineColumn)}
      >
        {column.sortBy ? (
          <button type="button" className={styles.sort} onClick={() => sortByColumn(column)}>
            {column.header}
            <Arrow aria-hidden />
          </button>
        ) : (
          column.header
        )}
      </th>
    );
  }

  return (
    <div>
      <ScrollContainer
        ref={containerRef}
        label={label}
        maxHeight={isVirtual ? visibleRowCount * MAX_ROW_HEIGHT_REM : undefined}
      >
        <table aria-label={label} aria-rowcount={isVirtual ? rows.length + 1 : undefined} className={styles.table}>
          <thead>
            <tr>{columns.map(renderHeader)}</tr>
          </thead>
          <tbody>
            {paddingTop > 0 && <tr aria-hidden style={{ height: paddingTop }} />}
            {indexes.map((rowIndex) => (
              <tr
                key={getRowKey(sortedRows[rowIndex]!)}
                ref={measureItem}
                data-index={rowIndex}
                aria-rowindex={isVirtual ? rowIndex + 2 : undefined}
              >
                {columns.map(({ id, renderCell, numeric, engineName }, index) => {
                  const Cell = index === 0 ? 'th' : 'td';
                  return (
                    <Cell
                      key={id}
                      scope={index === 0 ? 'row' : undefined}
                      className={joinClassNames(numeric && styles.numeric, engineName && styles.engineColumn)}
                    >
                      {renderCell(sortedRows[rowIndex]!)}
                    </Cell>
                  );
                })}
              </tr>
            ))}
            {paddingBottom > 0 && <tr aria-hidden style={{ height: paddingBottom }} />}
          </tbody>
        </table>
      </ScrollContainer>
      {isVirtual && (
        <p className={joinClassNames('muted small figures', styles.rowCount)}>{formatCount(rows.length)} rows</p>
      )}
    </div>
  );
}
