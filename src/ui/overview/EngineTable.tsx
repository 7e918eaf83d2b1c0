import { EyeOff } from 'lucide-react';
import { type ReactNode } from 'react';
import type { Metric } from '../../core/metrics/metric';
import { computePooledValue, type Scores } from '../../core/metrics/scores';
import { formatCount, formatPercent } from '../../core/utils/format';
import { openMetricDiff } from '../diff/open-metric-diff';
import { Button, IconButton } from '../controls/Button';
import { DataTable, type TableColumn } from '../controls/DataTable';
import { Checkbox } from '../controls/fields';
import { Section } from '../controls/Section';
import { excludeEngine } from '../../state/exclusions';
import styles from './Tables.module.css';
import { createEngineNameColumn } from '../controls/engine-columns';
import { hasVaryingLength } from '../../core/metrics/reference-length';
import { useViewState } from '../../state/view-state';
import { useVisibleEngines } from './use-visible-engines';

const COUNT_HEADERS = { hits: 'Hits', substitutions: 'Substituted', deletions: 'Deleted', insertions: 'Inserted' };

export function EngineTable({ scores, primaryMetrics }: { scores: Scores; primaryMetrics: Metric[] }): ReactNode {
  const { engines } = scores.plan;
  const [showsAllMetrics, setShowsAllMetrics] = useViewState('engines.allMetrics', false);
  const metrics = [...new Set([...primaryMetrics, ...(showsAllMetrics ? scores.metrics : [])])].filter((metric) =>
    scores.metrics.includes(metric),
  );
  const visibleEngines = useVisibleEngines(scores);
  const getEngineName = (engine: number): string => engines[engine]!.name;
  const createNumericColumn = (
    id: string,
    header: ReactNode,
    getValue: (engine: number) => number | null,
    formatValue: (engine: number) => string,
    metricId?: string,
  ): TableColumn<number> => ({
    id,
    header,
    numeric: true,
    sortBy: getValue,
    renderCell: (engine) => (
      <Button
        variant="link"
        className={styles.value}
        onClick={() => openMetricDiff(metricId, { engine: getEngineName(engine) })}
      >
        {formatValue(engine)}
      </Button>
    ),
  });

  const countHeaders = {
    ...(hasVaryingLength(scores.totals) && { referenceWords: 'Reference words' }),
    ...COUNT_HEADERS,
    ...(scores.totals.some(({ absorbedWords }) => absorbedWords) && { absorbedWords: 'Absorbed' }),
  };
  const columns: TableColumn<number>[] = [
    createEngineNameColumn((engine) => engines[engine]!, { isSortable: true }),
    ...metrics.map((metric) => {
      const getValue = (engine: number): number | null => computePooledValue(scores, metric, engine);
      return createNumericColumn(
        metric.id,
        <span title={metric.name}>{metric.shortName}</span>,
        getValue,
        (engine) => formatPercent(getValue(engine)),
        metric.id,
      );
    }),
    ...Object.entries(countHeaders).map(([field, header]) => {
      const getValue = (engine: number): number => scores.totals[engine]![field]!;
      return createNumericColumn(field, header, getValue, (engine) => formatCount(getValue(engine)));
    }),
    {
      id: 'aside',
      header: <span className="visually-hidden">Set aside</span>,
      numeric: true,
      renderCell: (engine) => (
        <IconButton
          icon={EyeOff}
          label={`Set ${getEngineName(engine)} aside`}
          className={styles.action}
          disabled={engines.length === 1}
          onClick={() => excludeEngine(getEngineName(engine))}
        />
      ),
    },
  ];

  return (
    <Section
      title="Engines"
      controls={
        <Checkbox checked={showsAllMetrics} onChange={setShowsAllMetrics}>
          Every metric
        </Checkbox>
      }
    >
      <DataTable label="Engines" columns={columns} rows={visibleEngines} getRowKey={getEngineName} />
    </Section>
  );
}
