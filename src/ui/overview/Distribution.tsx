import { useMemo, type ReactNode } from 'react';
import { createRecordingBoxplot } from '../../core/analysis/recording-boxplot';
import type { Metric } from '../../core/metrics/metric';
import { findStageWithMetric, type Scores } from '../../core/metrics/scores';
import { getMetadataColumns } from '../../core/model/study';
import { SentenceBoxplot } from '../breakdown/SentenceBoxplot';
import { ChartView } from '../charts/ChartView';
import { Select } from '../controls/fields';
import { ProgressIndicator } from '../controls/job-status';
import { Section } from '../controls/Section';
import { useMetricChoice } from './use-metric-choice';
import { useViewState } from '../../state/view-state';
import { useVisibleEngines } from './use-visible-engines';

function RecordingBoxplot({
  scores,
  metric,
  column,
}: {
  scores: Scores;
  metric: Metric;
  column: string | null;
}): ReactNode {
  const engineOrder = useVisibleEngines(scores);
  const chart = useMemo(
    () => createRecordingBoxplot(scores, metric, column, engineOrder),
    [scores, metric, column, engineOrder],
  );
  return <ChartView chart={chart} metricId={metric.id} />;
}

export function Distribution({ scores, primaryMetrics }: { scores: Scores; primaryMetrics: Metric[] }): ReactNode {
  const { recordings } = scores.plan;
  const [metric, metricControl] = useMetricChoice('spread.metric', scores, primaryMetrics[0]!);
  const columns = useMemo(() => getMetadataColumns(recordings), [recordings]);
  const [selectedColumn, setSelectedColumn] = useViewState('spread.column', '');
  const column = columns.includes(selectedColumn) ? selectedColumn : null;
  const choices = [{ value: '', label: 'Nothing' }, ...columns.map((name) => ({ value: name, label: name }))];
  const Boxplot = recordings.length > 1 ? RecordingBoxplot : SentenceBoxplot;
  return (
    <Section
      title="Spread"
      description="Every point opens its diff."
      controls={
        <>
          {metricControl}
          {columns.length > 0 && recordings.length > 1 && (
            <Select label="Split by" value={column ?? ''} choices={choices} onChange={setSelectedColumn} />
          )}
        </>
      }
    >
      {scores.metrics.includes(metric) ? (
        <Boxplot scores={findStageWithMetric(scores, metric)} metric={metric} column={column} />
      ) : (
        <ProgressIndicator label="Scoring" />
      )}
    </Section>
  );
}
