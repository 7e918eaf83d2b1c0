import { sum } from 'd3-array';
import { useMemo, type ReactNode } from 'react';
import type { KeywordRow } from '../../core/analysis/keywords/keywords';
import { formatCompactInterval } from '../../core/analysis/significance/verdict';
import type { PlannedEngine } from '../../core/model/study';
import { formatQuantity, formatCount, formatPercent, truncateText } from '../../core/utils/format';
import { useViewState } from '../../state/view-state';
import { DataTable, type TableColumn } from '../controls/DataTable';
import { SegmentedControl } from '../controls/fields';
import { Section } from '../controls/Section';
import { ShadedButton } from '../controls/ShadedButton';
import styles from './keywords.module.css';
import type { KeywordSelection } from './SpottingDialog';
import { createEngineColumnHeader } from '../controls/engine-columns';

export const KEYWORD_MEASURE_LABELS = { recall: 'Recall', precision: 'Precision', f1: 'F1' };
export type KeywordMeasure = keyof typeof KEYWORD_MEASURE_LABELS;

const SEARCH_THRESHOLD = 15;

interface KeywordScoreTableProps {
  title: string;
  description: string;
  /** The headings of the first two columns. */
  headings: [name: string, count: string];
  rows: KeywordRow[];
  engines: PlannedEngine[];
  onOpen: (selection: KeywordSelection) => void;
  children?: ReactNode;
}

const countRowErrors = ({ engines }: KeywordRow): number =>
  sum(engines, ({ misses, falseAlarms }) => misses + falseAlarms);

/** A table of terms, groups or events by engine, sorted by descending error count. Each value opens its occurrences. */
export function KeywordScoreTable({
  title,
  description,
  headings,
  rows,
  engines,
  onOpen,
  children,
}: KeywordScoreTableProps): ReactNode {
  const [measure, setMeasure] = useViewState<KeywordMeasure>(`keywords.measure.${title}`, 'recall');
  const [search, setSearch] = useViewState<string>(`keywords.search.${title}`, '', { isPrivate: true });
  const isSearchable = rows.length > SEARCH_THRESHOLD;
  const query = isSearchable ? search.trim().toLowerCase() : '';
  const visibleRows = useMemo(
    () =>
      rows
        .filter(({ name }) => name.toLowerCase().includes(query))
        .sort((a, b) => countRowErrors(b) - countRowErrors(a)),
    [rows, query],
  );

  function renderScoreCell(row: KeywordRow, engine: number): ReactNode {
    const { hits, misses, falseAlarms, recallInterval, [measure]: value } = row.engines[engine]!;
    const outcome = measure === 'precision' && falseAlarms > 0 ? 'falseAlarms' : undefined;
    return (
      <>
        <ShadedButton
          shade={1 - (value ?? 1)}
          title={`${formatCount(hits)} found, ${formatCount(misses)} missed, ${formatQuantity(falseAlarms, 'false alarm')}`}
          onClick={() => onOpen({ scope: row.scope, engine: engines[engine]!.name, outcome })}
        >
          {formatPercent(value)}
        </ShadedButton>
        {measure === 'recall' && recallInterval && (
          <div className={styles.interval} title="95% interval">
            {formatCompactInterval(recallInterval)}
          </div>
        )}
      </>
    );
  }
  const columns: TableColumn<KeywordRow>[] = [
    {
      id: 'name',
      header: headings[0],
      sortBy: ({ name }) => name,
      renderCell: ({ name }) => <bdi>{truncateText(name, 60)}</bdi>,
    },
    {
      id: 'said',
      header: headings[1],
      numeric: true,
      sortBy: ({ said: occurrenceCount }) => occurrenceCount,
      renderCell: ({ said: occurrenceCount }) => formatCount(occurrenceCount),
    },
    ...engines.map((engine, engineIndex): TableColumn<KeywordRow> => ({
      ...createEngineColumnHeader(engine),
      numeric: true,
      sortBy: (row) => row.engines[engineIndex]![measure],
      renderCell: (row) => renderScoreCell(row, engineIndex),
    })),
  ];

  return (
    <Section
      title={title}
      description={description}
      controls={
        <>
          {isSearchable && (
            <input
              type="search"
              aria-label={`Find in ${title}`}
              placeholder="Find"
              size={12}
              value={search}
              onChange={({ target }) => setSearch(target.value)}
            />
          )}
          <SegmentedControl
            label={`Measure for ${title}`}
            value={measure}
            choices={Object.entries(KEYWORD_MEASURE_LABELS).map(([value, label]) => ({
              value: value as KeywordMeasure,
              label,
            }))}
            onChange={setMeasure}
          />
        </>
      }
    >
      {visibleRows.length > 0 ? (
        <DataTable
          label={title}
          columns={columns}
          rows={visibleRows}
          getRowKey={({ scope }) => JSON.stringify(scope)}
          visibleRowCount={20}
        />
      ) : (
        <p className="muted">{query ? 'Nothing listed contains that.' : 'No term occurs in any transcript.'}</p>
      )}
      {children}
    </Section>
  );
}
