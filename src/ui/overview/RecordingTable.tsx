import { EyeOff, ListFilter } from 'lucide-react';
import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import type { Metric } from '../../core/metrics/metric';
import { computeRecordingValues, findStageWithMetric, type Scores } from '../../core/metrics/scores';
import { getMetadataColumns, getMetadataValue } from '../../core/model/study';
import { formatCount, formatPercent, truncateText } from '../../core/utils/format';
import { excludeRecording } from '../../state/exclusions';
import { openMetricDiff } from '../diff/open-metric-diff';
import { Button, IconButton } from '../controls/Button';
import { DataTable, type TableColumn } from '../controls/DataTable';
import { ProgressIndicator } from '../controls/job-status';
import { Section } from '../controls/Section';
import { FilterDialog } from './FilterDialog';
import styles from './Tables.module.css';
import { useMetricChoice } from './use-metric-choice';
import { createEngineColumnHeader } from '../controls/engine-columns';
import { useViewState } from '../../state/view-state';
import { getRecordingLabel } from '../../core/model/labels';
import { useVisibleEngines } from './use-visible-engines';

/** More would leave too little width for the engine columns; the filter and the boxplots offer every column. */
const MAX_METADATA_COLUMNS = 2;

function createColumns(scores: Scores, metric: Metric, visibleEngines: number[]): TableColumn<number>[] {
  const { recordings, engines } = scores.plan;
  const getRecordingId = (index: number): string => recordings[index]!.id;
  const getWordCount = (index: number): number => scores.columns.referenceWords![index * engines.length]!;
  const values = engines.map((_, engine) => computeRecordingValues(scores, metric, engine));
  const isBest = (index: number, value: number | null): boolean =>
    value !== null &&
    values.some((column) => column[index] !== value) &&
    value === (metric.better === 'lower' ? Math.min : Math.max)(...values.map((column) => column[index] ?? value));

  return [
    {
      id: 'recording',
      header: 'Recording',
      sortBy: getRecordingId,
      renderCell: (index) => (
        <Button
          variant="link"
          className={styles.text}
          title={getRecordingId(index)}
          onClick={() => openMetricDiff(metric.id, { recording: getRecordingId(index) })}
        >
          <bdi>{getRecordingLabel(recordings, index)}</bdi>
        </Button>
      ),
    },
    ...getMetadataColumns(recordings)
      .slice(0, engines.length > 7 ? 0 : engines.length > 4 ? 1 : MAX_METADATA_COLUMNS)
      .map((name): TableColumn<number> => {
        const getValue = (index: number): string => getMetadataValue(recordings[index]!, name);
        return {
          id: `metadata ${name}`,
          header: name,
          sortBy: getValue,
          renderCell: (index) => <bdi className={styles.text}>{truncateText(getValue(index), 24)}</bdi>,
        };
      }),
    {
      id: 'words',
      header: 'Words',
      numeric: true,
      sortBy: getWordCount,
      renderCell: (index) => formatCount(getWordCount(index)),
    },
    ...visibleEngines.map((engineIndex): TableColumn<number> => {
      const engine = engines[engineIndex]!;
      const getValue = (index: number): number | null => values[engineIndex]![index] ?? null;
      return {
        ...createEngineColumnHeader(engine),
        numeric: true,
        sortBy: getValue,
        renderCell: (index) => (
          <Button
            variant="link"
            className={styles.value}
            onClick={() => openMetricDiff(metric.id, { recording: getRecordingId(index), engine: engine.name })}
          >
            {isBest(index, getValue(index)) ? (
              <strong>{formatPercent(getValue(index))}</strong>
            ) : (
              formatPercent(getValue(index))
            )}
          </Button>
        ),
      };
    }),
    {
      id: 'exclude',
      header: <span className="visually-hidden">Exclude</span>,
      numeric: true,
      renderCell: (index) => (
        <IconButton
          icon={EyeOff}
          label={`Exclude ${getRecordingId(index)}`}
          className={styles.action}
          onClick={() => excludeRecording(getRecordingId(index))}
        />
      ),
    },
  ];
}

export function RecordingTable({ scores, primaryMetrics }: { scores: Scores; primaryMetrics: Metric[] }): ReactNode {
  const { recordings, engines, study } = scores.plan;
  const [metric, metricControl] = useMetricChoice('recordings.metric', scores, primaryMetrics[0]!);
  const [search, setSearch] = useViewState('recordings.search', '');
  const [isFilterOpen, setFilterOpen] = useState(false);
  const query = useDeferredValue(search.trim().toLowerCase());
  const rows = useMemo(() => {
    const allIndexes = recordings.map((_, index) => index);
    return query ? allIndexes.filter((index) => recordings[index]!.id.toLowerCase().includes(query)) : allIndexes;
  }, [recordings, query]);
  const stage = findStageWithMetric(scores, metric);
  const visibleEngines = useVisibleEngines(scores);
  const columns = useMemo(
    () => (stage.metrics.includes(metric) ? createColumns(stage, metric, visibleEngines) : null),
    [stage, metric, visibleEngines],
  );
  const filterColumns = useMemo(() => getMetadataColumns(study.recordings), [study]);

  return (
    <Section
      title="Recordings"
      description={engines.length > 1 && 'The best of each row is in bold.'}
      controls={
        <>
          {metricControl}
          <input
            type="search"
            aria-label="Find a recording"
            placeholder="Find by id"
            size={12}
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
          {filterColumns.length > 0 && (
            <Button icon={ListFilter} onClick={() => setFilterOpen(true)}>
              Filter
            </Button>
          )}
        </>
      }
    >
      {columns ? (
        <DataTable label="Recordings" columns={columns} rows={rows} getRowKey={(index) => index} />
      ) : (
        <ProgressIndicator label="Scoring" />
      )}
      {rows.length === 0 && <p className="muted">No recording’s id contains that.</p>}
      {isFilterOpen && (
        <FilterDialog recordings={study.recordings} columns={filterColumns} onClose={() => setFilterOpen(false)} />
      )}
    </Section>
  );
}
