import type { ReactNode } from 'react';
import { getNullReason, type Metric } from '../../core/metrics/metric';
import { computePooledValue, computeRecordingValues, type Scores } from '../../core/metrics/scores';
import { summarizeBox } from '../../core/charts/box-summary';
import { formatPercent } from '../../core/utils/format';
import { openMetricDiff } from '../diff/open-metric-diff';
import { Button } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { ProgressIndicator } from '../controls/job-status';
import { MetricDetails } from '../metric-details/MetricDetails';
import styles from './Cards.module.css';

interface ExplanationProps {
  scores: Scores;
  metric: Metric;
  engine: number;
}

function DistributionSummary({ scores, metric, engine }: ExplanationProps): ReactNode {
  const values = computeRecordingValues(scores, metric, engine);
  const summary = summarizeBox(values);
  if (!summary || values.length < 2) return null;
  const worst = metric.better === 'lower' ? summary.max : summary.min;
  const { id } = scores.plan.recordings[values.indexOf(worst)]!;
  return (
    <p>
      Taking each recording alone, the mean is {formatPercent(summary.mean)} and the median{' '}
      {formatPercent(summary.median)}. The worst is{' '}
      <Button
        variant="link"
        onClick={() => openMetricDiff(metric.id, { recording: id, engine: scores.plan.engines[engine]!.name })}
      >
        {id}
      </Button>
      , at {formatPercent(worst)}.
    </p>
  );
}

function Explanation(props: ExplanationProps): ReactNode {
  const { scores, metric, engine } = props;
  const { settings, language } = scores.plan;
  const counts = scores.totals[engine]!;
  const value = computePooledValue(scores, metric, engine);
  const note = metric.getNote?.(counts, settings, language.tag);
  return (
    <>
      <p className={styles.formula}>
        {value === null ? (
          getNullReason(metric, counts)
        ) : (
          <>
            {metric.formatFormula(counts, settings)} = <strong>{formatPercent(value)}</strong>
          </>
        )}
      </p>
      {note && <p className="muted">{note}</p>}
      <DistributionSummary {...props} />
    </>
  );
}

export default function MetricDialog({ onClose, ...props }: ExplanationProps & { onClose: () => void }): ReactNode {
  const { scores, metric, engine } = props;
  const { name } = scores.plan.engines[engine]!;
  return (
    <Dialog
      title={`${metric.name}: ${name}`}
      onClose={onClose}
      actions={
        <Button variant="primary" onClick={() => openMetricDiff(metric.id, { engine: name })}>
          Read the words
        </Button>
      }
    >
      <p>
        {metric.meaning} {metric.better === 'lower' ? 'Lower' : 'Higher'} is better.
      </p>
      {scores.metrics.includes(metric) ? <Explanation {...props} /> : <ProgressIndicator label="Scoring" />}
      <MetricDetails {...props} />
    </Dialog>
  );
}
