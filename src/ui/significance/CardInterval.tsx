import type { ReactNode } from 'react';
import { formatPercentagePoints } from '../../core/analysis/significance/verdict';
import type { Metric } from '../../core/metrics/metric';
import type { Scores } from '../../core/metrics/scores';
import styles from './significance.module.css';
import { useSignificance } from './use-significance';

/** An engine's 95% confidence interval, displayed beside its metric value. */
export function CardInterval({
  scores,
  metric,
  engine,
}: {
  scores: Scores;
  metric: Metric;
  engine: number;
}): ReactNode {
  const { data, pending } = useSignificance(scores, metric);
  const interval = pending ? null : data?.estimates[engine]?.interval;
  if (!interval) return null;
  return (
    <span className={styles.interval} title="95% interval">
      <span className="visually-hidden">Likely from </span>
      {formatPercentagePoints(interval.low, 0)} to {formatPercentagePoints(interval.high, 0)}
    </span>
  );
}
