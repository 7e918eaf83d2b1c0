import { type ReactNode } from 'react';
import { getNullReason, type Metric } from '../../core/metrics/metric';
import { computePooledValue, type Scores } from '../../core/metrics/scores';
import { formatPercent } from '../../core/utils/format';
import { CardInterval } from '../significance/CardInterval';
import { createLazyComponent } from '../controls/lazy-component';
import styles from './Cards.module.css';
import { useViewState } from '../../state/view-state';
import { IntervalBar } from '../significance/IntervalBar';

const MetricDialog = createLazyComponent(() => import('./MetricDialog'));

interface CardProps {
  scores: Scores;
  metric: Metric;
  engine: number;
  /** True if another engine's card above already displays any note common to all engines. */
  hidesSharedNote?: boolean;
  /** A cell of the leaderboard: `ranking` draws its interval, and `compact` only prints it. Absent for a large card. */
  layout?: 'ranking' | 'compact';
}

function MetricValue({ scores, metric, engine, hidesSharedNote }: CardProps): ReactNode {
  const { settings, language, engines } = scores.plan;
  const counts = scores.totals[engine]!;
  const value = computePooledValue(scores, metric, engine);
  const getNote = (engineIndex: number): string | null | undefined =>
    metric.getNote?.(scores.totals[engineIndex]!, settings, language.tag);
  const isSharedNote = hidesSharedNote && engines.every((_, other) => getNote(other) === getNote(engine));
  const note = isSharedNote ? null : getNote(engine);
  return (
    <>
      <p className={styles.figure}>
        <strong>{formatPercent(value)}</strong>
        <CardInterval scores={scores} metric={metric} engine={engine} />
      </p>
      {engines.length > 1 && <IntervalBar scores={scores} metric={metric} engine={engine} />}
      <p className={styles.details}>
        {(value === null ? [getNullReason(metric, counts)] : (metric.getDetails?.(counts, settings) ?? [])).map(
          (detail) => (
            <span key={detail}>{detail} </span>
          ),
        )}
      </p>
      {note && <p className={styles.details}>{note}</p>}
    </>
  );
}

function LeaderboardValue({ scores, metric, engine, layout }: CardProps): ReactNode {
  const value = computePooledValue(scores, metric, engine);
  return (
    <>
      <strong>{formatPercent(value)}</strong>
      {value === null && <span className="visually-hidden">{getNullReason(metric, scores.totals[engine]!)}</span>}
      {layout === 'ranking' && <IntervalBar scores={scores} metric={metric} engine={engine} />}
      <CardInterval scores={scores} metric={metric} engine={engine} />
    </>
  );
}

/** One engine's pooled value. The whole card opens its explanation. */
export function MetricCard({ children, ...props }: CardProps & { children?: ReactNode }): ReactNode {
  const { scores, metric, engine, layout } = props;
  // Only the cards of the All metrics dialog have children, and they need keys of their own.
  const stateKey = `${children ? 'allMetrics' : 'overview'}.card ${metric.id} ${scores.plan.engines[engine]!.name}`;
  const [isOpen, setOpen] = useViewState(stateKey, false, { isTransient: true });
  const Value = layout ? LeaderboardValue : MetricValue;
  const isReady = scores.metrics.includes(metric);
  return (
    <>
      <div role="group" aria-label={metric.name} aria-busy={!isReady} className={styles[layout ?? 'card']}>
        <button
          type="button"
          aria-haspopup="dialog"
          title={metric.meaning}
          disabled={!isReady}
          className={styles.name}
          onClick={() => setOpen(true)}
        >
          <span>{metric.name}</span>
        </button>
        {layout === 'compact' && (
          <span aria-hidden className={styles.shortName}>
            {metric.shortName}
          </span>
        )}
        {isReady ? <Value {...props} /> : <p className={styles.pending}>Scoring…</p>}
        {children}
      </div>
      {isOpen && <MetricDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
