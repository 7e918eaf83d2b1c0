import { greatest, range } from 'd3-array';
import { useMemo, type ReactNode } from 'react';
import { scoreTestSets, type TestSetGrouping, type TestSetScores } from '../../core/analysis/test-set-scores';
import type { Metric } from '../../core/metrics/metric';
import { computeRecordingValues, type Scores } from '../../core/metrics/scores';
import { formatPercent } from '../../core/utils/format';
import { openMetricDiff } from '../diff/open-metric-diff';
import { DataTable, type TableColumn } from '../controls/DataTable';
import { createEngineNameColumn } from '../controls/engine-columns';
import { ProgressIndicator } from '../controls/job-status';
import { Section } from '../controls/Section';
import { ShadedButton } from '../controls/ShadedButton';
import styles from './Tables.module.css';
import { useMetricChoice } from './use-metric-choice';
import { useVisibleEngines } from './use-visible-engines';

/** A cell this far from its column's best value has the strongest shade. */
const FULL_SHADE_DIFFERENCE = 0.08;

function createColumn(
  scores: Scores,
  { groupByRow }: TestSetGrouping,
  { name, languageName, metric, values }: TestSetScores,
  group: number,
): TableColumn<number> {
  const sign = metric.better === 'lower' ? 1 : -1;
  const bestValue = sign * Math.min(...values.flatMap((value) => (value === null ? [] : sign * value)));

  function openWorstRecording(engine: number): void {
    const recordingValues = computeRecordingValues(scores, metric, engine);
    const members = range(groupByRow.length).filter((index) => groupByRow[index] === group);
    const worst = greatest(members, (index: number) => sign * (recordingValues[index] ?? NaN)) ?? members[0]!;
    openMetricDiff(metric.id, {
      recording: scores.plan.recordings[worst]!.id,
      engine: scores.plan.engines[engine]!.name,
    });
  }

  return {
    id: `set ${name}`,
    header: (
      <span className={styles.testSet}>
        <bdi>{name}</bdi>{' '}
        <span>{languageName && languageName !== name ? `${languageName}, ${metric.shortName}` : metric.shortName}</span>
      </span>
    ),
    numeric: true,
    sortBy: (engine) => values[engine] ?? null,
    renderCell(engine) {
      const value = values[engine] ?? null;
      const shade = Math.min(1, Math.abs((value ?? bestValue) - bestValue) / FULL_SHADE_DIFFERENCE) || 0;
      return (
        <ShadedButton shade={shade} title="Open the worst recording" onClick={() => openWorstRecording(engine)}>
          {value === bestValue ? <strong>{formatPercent(value)}</strong> : formatPercent(value)}
        </ShadedButton>
      );
    },
  };
}

interface TestSetTableProps {
  scores: Scores;
  grouping: TestSetGrouping;
  rankingMetric: Metric;
}

/** Engines by test set or language. */
export function TestSetTable({ scores, grouping, rankingMetric }: TestSetTableProps): ReactNode {
  const automaticLabel = scores.plan.settings.leadMetrics ? undefined : 'Each language’s usual';
  const [metric, metricControl, isAutomatic] = useMetricChoice(
    'testSets.metric',
    scores,
    rankingMetric,
    automaticLabel,
  );
  const rows = useVisibleEngines(scores);
  const columns = useMemo(
    () =>
      scores.metrics.includes(metric) && [
        createEngineNameColumn((engine: number) => scores.plan.engines[engine]!),
        ...scoreTestSets(scores, grouping, metric, isAutomatic).map((testSet, group) =>
          createColumn(scores, grouping, testSet, group),
        ),
      ],
    [scores, grouping, metric, isAutomatic],
  );
  return (
    <Section
      title={`By ${grouping.dimension}`}
      description="Each column’s best is bold, and the rest are shaded by their distance from it."
      controls={metricControl}
    >
      {columns ? (
        <DataTable label={`Engines by ${grouping.dimension}`} columns={columns} rows={rows} getRowKey={String} />
      ) : (
        <ProgressIndicator label="Scoring" />
      )}
    </Section>
  );
}
