import { ticks } from 'd3-array';
import type { ReactNode } from 'react';
import { formatPercentTick, type ChartAxis } from '../../core/charts/chart';
import { getEngineColor } from '../../core/charts/palette';
import { findInlierRange } from '../../core/charts/box-summary';
import type { Metric } from '../../core/metrics/metric';
import type { Scores } from '../../core/metrics/scores';
import { memoizeByReference } from '../../core/utils/memoize';
import type { MetricEstimate } from '../../core/analysis/significance/jackknife';
import { EngineMarker } from '../controls/EngineName';
import styles from './significance.module.css';
import { useSignificance } from './use-significance';

/** More labels would touch in the leaderboard's narrowest layout. */
const MAX_TICK_COUNT = 4;

function listTicks(low: number, high: number, requestedCount: number = MAX_TICK_COUNT): number[] {
  const values = ticks(low, high, requestedCount);
  return values.length > MAX_TICK_COUNT ? listTicks(low, high, requestedCount - 0.5) : values;
}

/** The scale that all engines' bars share. An engine far from the rest is pinned at its edge. */
const getSharedAxis = memoizeByReference((estimates: MetricEstimate[]): ChartAxis => {
  const scored = estimates.filter(({ value }) => value !== null);
  const values = scored.map(({ value }) => value!);
  const [min, max] = findInlierRange(values, 3);
  const bounds = scored
    .filter(({ value }) => value! >= min && value! <= max)
    .flatMap(({ value, interval }) => (interval ? [interval.low, interval.high] : [value!]));
  const [low, high] = bounds.length > 0 ? [Math.min(...bounds), Math.max(...bounds)] : [0, 1];
  const padding = (high - low) * 0.03 || 0.01;
  return {
    domain: [low - padding, high + padding],
    ticks: listTicks(low, high).map((value) => ({ value, label: formatPercentTick(value) })),
  };
});

const getFraction = ({ domain: [from, to] }: ChartAxis, value: number): number => (value - from) / (to - from);
const getOffset = (axis: ChartAxis, value: number): string =>
  `${100 * Math.min(1, Math.max(0, getFraction(axis, value)))}%`;

interface IntervalProps {
  scores: Scores;
  metric: Metric;
}

function useEstimates({ scores, metric }: IntervalProps): MetricEstimate[] | undefined {
  const { data, pending } = useSignificance(scores, metric);
  return pending ? undefined : data?.estimates;
}

export function IntervalAxis(props: IntervalProps): ReactNode {
  const estimates = useEstimates(props);
  const axis = estimates && getSharedAxis(estimates);
  return (
    <span className={styles.axis}>
      {axis?.ticks.map(({ value, label }) => (
        <span key={value} style={{ left: getOffset(axis, value) }}>
          {label}
        </span>
      ))}
    </span>
  );
}

/** An engine's value and 95% interval, drawn on the scale of `IntervalAxis`. */
export function IntervalBar({ engine, ...props }: IntervalProps & { engine: number }): ReactNode {
  const estimates = useEstimates(props);
  const { value = null, interval } = estimates?.[engine] ?? {};
  if (!estimates || value === null) return <span className={styles.bar} />;
  const axis = getSharedAxis(estimates);
  const { index } = props.scores.plan.engines[engine]!;
  const fraction = getFraction(axis, value);
  return (
    <span aria-hidden className={styles.bar}>
      {axis.ticks.map((tick) => (
        <span key={tick.value} className={styles.gridLine} style={{ left: getOffset(axis, tick.value) }} />
      ))}
      {interval && (
        <span
          className={styles.range}
          style={{
            left: getOffset(axis, interval.low),
            right: `calc(100% - ${getOffset(axis, interval.high)})`,
            background: getEngineColor(index),
          }}
        />
      )}
      <span className={styles.point} style={{ left: getOffset(axis, value) }}>
        {fraction > 1 ? '→' : fraction < 0 ? '←' : <EngineMarker index={index} />}
      </span>
    </span>
  );
}
