import type { ReactNode } from 'react';
import { computeMetricChanges, toMetricChange, type MetricChange } from '../../core/analysis/compare/metric-changes';
import { assessKeywordGroups } from '../../core/analysis/keywords/group-significance';
import type { Runner } from '../../core/comparison/runner';
import { formatSignedPoints } from '../../core/gate/metric-checks';
import { CRITICAL_METRICS } from '../../core/metrics/critical-errors';
import { keywordRecall } from '../../core/metrics/keyword-spotting';
import { getPrimaryMetrics } from '../../core/metrics/primary-metrics';
import { getSupportedMetrics } from '../../core/metrics/registry';
import { scorePlan } from '../../core/metrics/scores';
import { wer } from '../../core/metrics/wer';
import { formatCount, formatPercent, NO_VALUE } from '../../core/utils/format';
import { DataTable, type TableColumn } from '../controls/DataTable';
import { JobView } from '../controls/job-status';
import { Section } from '../controls/Section';
import { ChangeValue } from './ChangeValue';
import styles from './compare.module.css';
import type { PairContext } from './pair-context';
import { usePairJob } from './use-pair-job';

const isClearChange = ({ test }: MetricChange): boolean =>
  test !== null && (test.interval.low > 0 || test.interval.high < 0);

const COLUMNS: TableColumn<MetricChange>[] = [
  { id: 'label', header: 'Metric', renderCell: ({ label }) => <bdi>{label}</bdi> },
  { id: 'baseline', header: 'Baseline', numeric: true, renderCell: ({ baseline }) => formatPercent(baseline) },
  { id: 'candidate', header: 'Candidate', numeric: true, renderCell: ({ candidate }) => formatPercent(candidate) },
  {
    id: 'change',
    header: 'Change',
    numeric: true,
    renderCell: (row) => <ChangeValue values={row} better={row.better} isNeutral={!isClearChange(row)} />,
  },
  {
    id: 'interval',
    header: '95% interval',
    numeric: true,
    renderCell: ({ test }) =>
      test ? `${formatSignedPoints(test.interval.low)} to ${formatSignedPoints(test.interval.high)}` : NO_VALUE,
  },
  {
    id: 'wins',
    header: 'Wins–losses',
    numeric: true,
    renderCell: ({ test }) => (test ? `${formatCount(test.wins)}–${formatCount(test.losses)}` : NO_VALUE),
  },
];

function MetricChangeTable({ label, rows }: { label: string; rows: MetricChange[] }): ReactNode {
  return (
    <div className={styles.changes}>
      <DataTable
        label={label}
        columns={COLUMNS}
        rows={rows}
        getRowKey={(row) => rows.indexOf(row)}
        visibleRowCount={rows.length}
      />
    </div>
  );
}

async function loadMetricChanges(runner: Runner, { plan, engines }: PairContext): Promise<MetricChange[]> {
  const metrics = [...new Set([...getPrimaryMetrics(plan), wer, ...CRITICAL_METRICS, ...getSupportedMetrics(plan)])];
  const changes = await computeMetricChanges(runner, await scorePlan(runner, plan, metrics), metrics, engines);
  const groupChanges = (await assessKeywordGroups(runner, plan)).map(({ name, significance }) => ({
    ...toMetricChange(significance, keywordRecall, engines),
    label: `${keywordRecall.name}: ${name}`,
  }));
  return [...changes, ...groupChanges];
}

export function MetricChanges({ context }: { context: PairContext }): ReactNode {
  const job = usePairJob(context, loadMetricChanges);
  return (
    <Section
      title="Metrics"
      description="The candidate minus the baseline, in percentage points. A change is called better or worse only if its interval excludes 0. The gate is stricter: it corrects for testing several metrics."
    >
      <JobView job={job} label="Computing every metric">
        {({ result }) => <MetricChangeTable label="Change in each metric" rows={result} />}
      </JobView>
    </Section>
  );
}
