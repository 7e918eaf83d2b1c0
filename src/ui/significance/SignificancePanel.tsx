import { useMemo, type ReactNode } from 'react';
import { createIntervalPlot } from '../../core/analysis/significance/interval-plot';
import { getPrimaryMetrics } from '../../core/metrics/primary-metrics';
import type { Scores } from '../../core/metrics/scores';
import { ChartView } from '../charts/ChartView';
import { JobView } from '../controls/job-status';
import { Section } from '../controls/Section';
import { useMetricChoice } from '../overview/use-metric-choice';
import styles from './significance.module.css';
import { PairedTestTable } from './PairedTestTable';
import { VerdictSentences } from './Verdict';
import { useSignificance, type PlanSignificance } from './use-significance';
import { useVisibleEngines } from '../overview/use-visible-engines';

function SignificanceDetails({ significance }: { significance: PlanSignificance }): ReactNode {
  const { verdict, estimates, pairs, basis, plan } = significance;
  const engineOrder = useVisibleEngines(significance);
  const chart = useMemo(
    () => createIntervalPlot(significance, plan.engines, engineOrder),
    [significance, plan, engineOrder],
  );
  return (
    <>
      <VerdictSentences sentences={verdict} />
      {estimates.some(({ interval }) => interval) && (
        <>
          <ChartView chart={chart} />
          <p className={styles.note}>
            {basis.description} Each interval is where the figure would likely fall on much more speech like this.
          </p>
        </>
      )}
      {pairs.length > 0 && (
        <>
          <div>
            <h3>Paired tests</h3>
            <p className={styles.note}>
              Two engines are compared on the same speech, so one can be clearly better even where their intervals
              overlap. One test is on the pooled difference, and one on wins and losses by {basis.unit}. Either needs a
              p under 0.05 after correction for two tests and for every pair.
            </p>
          </div>
          <PairedTestTable significance={significance} />
        </>
      )}
    </>
  );
}

export function SignificancePanel({ scores }: { scores: Scores }): ReactNode {
  const [metric, metricControl] = useMetricChoice('certainty.metric', scores, getPrimaryMetrics(scores.plan)[0]!);
  const job = useSignificance(scores, metric);
  return (
    <Section title="How sure is this?" controls={metricControl}>
      <JobView job={job} label="Weighing the evidence">
        {(significance) => <SignificanceDetails significance={significance} />}
      </JobView>
    </Section>
  );
}
