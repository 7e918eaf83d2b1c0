import { type ReactNode } from 'react';
import { getNullReason, type Metric } from '../../core/metrics/metric';
import { computePooledValue, getRecordingCounts, type Scores } from '../../core/metrics/scores';
import { SPEAKER_METRICS } from '../../core/metrics/speaker-metrics';
import { wer } from '../../core/metrics/wer';
import { formatPercent } from '../../core/utils/format';
import { Button } from '../controls/Button';
import { DataTable, type TableColumn } from '../controls/DataTable';
import { EngineName } from '../controls/EngineName';
import { createLazyComponent } from '../controls/lazy-component';
import { Section } from '../controls/Section';
import { useViewState } from '../../state/view-state';
import { switchEngine } from '../diff/selection';
import { useEngineOrder } from '../controls/use-engine-order';

const MetricDialog = createLazyComponent(() => import('../overview/MetricDialog'));

/** Each engine's pooled speaker metrics, beside its WER, and the reason for each one that has no value. */
export function SpeakerScores({ scores, metrics }: { scores: Scores; metrics: Metric[] }): ReactNode {
  const { plan, totals } = scores;
  const [selection, setSelection] = useViewState<{ metricId: string; engineName: string } | null>(
    'speakers.dialog',
    null,
    { isTransient: true },
  );
  const selectedMetric = scores.metrics.find(({ id }) => id === selection?.metricId);
  const selectedEngine = plan.engines.findIndex(({ name }) => name === selection?.engineName);
  const isScored = (metric: Metric): boolean => scores.metrics.includes(metric);
  const getValue = (metric: Metric, engine: number): number | null =>
    isScored(metric) ? computePooledValue(scores, metric, engine) : null;
  const createColumn = (metric: Metric): TableColumn<number> => ({
    id: metric.id,
    header: <abbr title={metric.meaning}>{metric.shortName}</abbr>,
    numeric: true,
    sortBy: (engine) => getValue(metric, engine),
    renderCell: (engine) =>
      isScored(metric) ? (
        <Button
          variant="link"
          aria-haspopup="dialog"
          onClick={() => setSelection({ metricId: metric.id, engineName: plan.engines[engine]!.name })}
        >
          {formatPercent(getValue(metric, engine))}
        </Button>
      ) : (
        <span className="muted">Scoring…</span>
      ),
  });
  const engineOrder = useEngineOrder(plan.engines);
  const engineColumn: TableColumn<number> = {
    id: 'engine',
    header: 'Engine',
    renderCell: (engine) => (
      <Button variant="link" onClick={() => switchEngine(plan.engines[engine]!.name)}>
        <EngineName engine={plan.engines[engine]!} />
      </Button>
    ),
  };
  const reasons = SPEAKER_METRICS.flatMap((metric) =>
    metrics.includes(metric)
      ? plan.engines.flatMap(({ name }, engine) =>
          isScored(metric) && getValue(metric, engine) === null
            ? `No ${metric.shortName} for ${name}. ${getNullReason(metric, totals[engine]!)}`
            : [],
        )
      : `No ${metric.shortName}. ${metric.explainUnsupported!(plan)}`,
  );
  return (
    <Section
      title="Who said what"
      description="WER ignores speakers. cpWER also counts words under the wrong speaker, and tcpWER words at the wrong time. WDER is the share of words under the wrong speaker, and DER the share of speaking time that is wrong. Lower is better."
    >
      <DataTable
        label="Speaker metrics by engine"
        columns={[engineColumn, ...[wer, ...metrics].map(createColumn)]}
        rows={engineOrder}
        getRowKey={String}
      />
      {reasons.length > 0 && (
        <ul className="muted small">
          {reasons.map((reason) => (
            <li key={reason}>{reason}</li>
          ))}
        </ul>
      )}
      {selectedMetric && selectedEngine >= 0 && (
        <MetricDialog
          scores={scores}
          metric={selectedMetric}
          engine={selectedEngine}
          onClose={() => setSelection(null)}
        />
      )}
    </Section>
  );
}

export function RecordingRates({
  scores,
  recording,
  engine,
}: {
  scores: Scores;
  recording: number;
  engine: number;
}): ReactNode {
  const counts = getRecordingCounts(scores, recording, engine);
  return (
    <p className="row figures">
      {SPEAKER_METRICS.filter((metric) => scores.metrics.includes(metric)).map((metric) => (
        <span key={metric.id}>
          <strong>{formatPercent(metric.computeValue(counts, scores.plan.settings))}</strong>{' '}
          <abbr title={metric.name}>{metric.shortName}</abbr>
        </span>
      ))}
    </p>
  );
}
