import { useMemo, type ReactNode } from 'react';
import {
  computeRecordingChanges,
  createRecordingPlot,
  describeRecordingChanges,
  type RecordingChange,
} from '../../core/analysis/compare/recording-plot';
import { describeFailure } from '../../core/analysis/failures/describe-failures';
import type { Runner } from '../../core/comparison/runner';
import { getPrimaryMetrics } from '../../core/metrics/primary-metrics';
import { scorePlan } from '../../core/metrics/scores';
import { getRecordingLabel } from '../../core/model/labels';
import { ChartView } from '../charts/ChartView';
import { JobView } from '../controls/job-status';
import { Section } from '../controls/Section';
import { ChangeTable } from './ChangeTable';
import styles from './compare.module.css';
import { DiffLink } from './DiffLink';
import type { PairContext } from './pair-context';
import { usePairJob } from './use-pair-job';

async function loadRecordingChanges(runner: Runner, { plan, engines }: PairContext): Promise<RecordingChange[]> {
  const metric = getPrimaryMetrics(plan)[0]!;
  return computeRecordingChanges(await scorePlan(runner, plan, [metric]), metric, engines);
}

function RecordingDetails({ context, result: rows }: { context: PairContext; result: RecordingChange[] }): ReactNode {
  const { plan, names, gate } = context;
  const metric = useMemo(() => getPrimaryMetrics(plan)[0]!, [plan]);
  const chart = useMemo(() => createRecordingPlot(rows, metric, names), [rows, metric, names]);
  const failures = new Map(gate.newFailures.map((failure) => [failure.recording, describeFailure(failure, plan)]));
  const renderLabel = ({ id, index }: RecordingChange): ReactNode => (
    <>
      <DiffLink context={context} location={{ recording: id, engine: names.candidate }}>
        {getRecordingLabel(plan.recordings, index)}
      </DiffLink>
      {failures.has(id) && <span className={styles.failureNote}>{failures.get(id)}</span>}
    </>
  );
  return (
    <>
      <p className="muted">
        {metric.name}, the largest regression first. {describeRecordingChanges(rows, metric)}
      </p>
      <div className={styles.columns}>
        <ChangeTable
          label="Recording"
          rows={rows}
          getRowKey={({ id }) => id}
          metric={metric}
          renderLabel={renderLabel}
        />
        <ChartView chart={chart} />
      </div>
    </>
  );
}

export function RecordingChanges({ context }: { context: PairContext }): ReactNode {
  const job = usePairJob(context, loadRecordingChanges);
  return (
    <Section title="Recordings">
      <JobView job={job} label="Comparing recordings">
        {(data) => <RecordingDetails {...data} />}
      </JobView>
    </Section>
  );
}
