import type { ReactNode } from 'react';
import type { Pair } from '../../core/analysis/compare/engine-pair';
import { computeChange, computeRegression } from '../../core/analysis/compare/metric-changes';
import { formatSignedPoints } from '../../core/gate/metric-checks';
import type { Metric } from '../../core/metrics/metric';
import { NO_VALUE } from '../../core/utils/format';
import styles from './compare.module.css';

interface ChangeValueProps {
  values: Pair<number | null>;
  better: Metric['better'];
  /** Omits the direction, for a change that could be chance. */
  isNeutral?: boolean;
  formatChange?: (change: number) => string;
}

/** The candidate's value minus the baseline's, by default in percentage points, and which direction that is. */
export function ChangeValue({
  values,
  better,
  isNeutral = false,
  formatChange = formatSignedPoints,
}: ChangeValueProps): ReactNode {
  const regression = computeRegression(values, better);
  const text = regression === null ? NO_VALUE : formatChange(computeChange(values)!);
  const isZero = regression !== null && !/[1-9]/.test(text);
  const direction = !regression || isZero || isNeutral ? undefined : regression > 0 ? 'worse' : 'better';
  return (
    <span className={styles.change} data-status={direction && (direction === 'worse' ? 'failed' : 'passed')}>
      {isZero ? '0' : text} <span className="small">{direction}</span>
    </span>
  );
}
