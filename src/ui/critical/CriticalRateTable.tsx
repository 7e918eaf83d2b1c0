import { useCallback, type ReactNode } from 'react';
import { assessCriticalMetrics, type CriticalResult } from '../../core/analysis/critical/summary';
import { formatPercentagePoints } from '../../core/analysis/significance/verdict';
import type { Runner } from '../../core/comparison/runner';
import { CRITICAL_METRICS } from '../../core/metrics/critical-errors';
import { getEngineOrder } from '../../core/metrics/rank-engines';
import type { Scores } from '../../core/metrics/scores';
import { CRITICAL_KINDS, isPassageKind } from '../../core/model/critical-kinds';
import { formatCount, formatPercent } from '../../core/utils/format';
import { useJob } from '../../state/use-job';
import { Button } from '../controls/Button';
import { joinClassNames } from '../controls/class-names';
import { DataTable, type TableColumn } from '../controls/DataTable';
import { createEngineNameColumn } from '../controls/engine-columns';
import { JobView, ProgressIndicator } from '../controls/job-status';
import { Section } from '../controls/Section';
import { openCriticalErrors } from './critical-filter';
import styles from './critical.module.css';

function createRateColumn({ plan, totals }: Scores, { metric, significance }: CriticalResult): TableColumn<number> {
  const getCount = (engine: number): number => totals[engine]![metric.errorField]!;
  const { pluralLabel, rule } = CRITICAL_KINDS[metric.kind];
  return {
    id: metric.id,
    header: <span title={rule}>{isPassageKind(metric.kind) ? metric.shortName : pluralLabel}</span>,
    numeric: true,
    sortBy: getCount,
    renderCell(engine) {
      const { value, interval } = significance.estimates[engine]!;
      return (
        <span className={styles.rate}>
          <Button
            variant="link"
            title={metric.formatFormula(totals[engine]!, plan.settings)}
            onClick={() => openCriticalErrors(metric.kind, plan.engines[engine]!.name)}
          >
            {formatCount(getCount(engine))}
          </Button>{' '}
          <span>{formatPercent(value)}</span>{' '}
          <span className={joinClassNames('muted small', styles.interval)}>
            {interval && `${formatPercentagePoints(interval.low, 0)} to ${formatPercentagePoints(interval.high, 0)}`}
          </span>
        </span>
      );
    },
  };
}

/** Each engine's count, rate and interval for each kind of critical error. */
export function CriticalRateTable({ scores }: { scores: Scores }): ReactNode {
  const isReady = CRITICAL_METRICS.every((metric) => scores.metrics.includes(metric));
  const load = useCallback(
    async (runner: Runner) => ({ scores, results: await assessCriticalMetrics(runner, scores) }),
    [scores],
  );
  const job = useJob(isReady ? load : null);
  return (
    <Section
      title="Critical errors"
      description="Errors that can change the meaning: the count, then the rate and its 95% interval. Passages are counted in words. An error can be of several classes."
    >
      {!isReady && !job.data ? (
        <ProgressIndicator label="Counting critical errors" />
      ) : (
        <JobView job={job} label="Counting critical errors">
          {(data) => (
            <DataTable
              label="Critical error rates"
              columns={[
                createEngineNameColumn((engine: number) => data.scores.plan.engines[engine]!, { isSortable: true }),
                ...data.results.map((result) => createRateColumn(data.scores, result)),
              ]}
              rows={getEngineOrder(data.scores)}
              getRowKey={(engine) => engine}
            />
          )}
        </JobView>
      )}
    </Section>
  );
}
