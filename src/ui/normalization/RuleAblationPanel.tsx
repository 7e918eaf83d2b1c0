import { useMemo, type ReactNode } from 'react';
import {
  describeRankingChanges,
  computeRuleAblation,
  type RuleAblation,
} from '../../core/analysis/effects/rule-ablation';
import { createAblationChart } from '../../core/analysis/effects/ablation-chart';
import { createProgressiveSamples, SAMPLE_SIZES } from '../../core/analysis/effects/sample';
import type { TaskRunner } from '../../core/analysis/effects/rule-evaluation';
import type { Plan } from '../../core/comparison/plan';
import { formatPercent, formatList } from '../../core/utils/format';
import { ChartView } from '../charts/ChartView';
import { DataTable } from '../controls/DataTable';
import { StaleContent, RetryableError, ProgressIndicator } from '../controls/job-status';
import { Section } from '../controls/Section';
import styles from './normalization.module.css';
import { useRuleEvaluation } from './use-rule-evaluation';
import { createEngineColumnHeader } from '../controls/engine-columns';

async function* generateAblations(runner: TaskRunner, plan: Plan): AsyncGenerator<RuleAblation> {
  for (const sample of createProgressiveSamples(plan, SAMPLE_SIZES.thorough))
    yield await computeRuleAblation(runner, plan, sample);
}

function AblationDetails({ ablation }: { ablation: RuleAblation }): ReactNode {
  const chart = useMemo(() => createAblationChart(ablation), [ablation]);
  const { summary, changes } = describeRankingChanges(ablation);
  return (
    <>
      {summary && <p className={styles.summary}>{summary}</p>}
      <ChartView chart={chart} />
      {changes.length > 0 && (
        <dl className={styles.changes}>
          {changes.map(({ label, text }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{text}</dd>
            </div>
          ))}
        </dl>
      )}
      <details>
        <summary className="muted">The rates at each step</summary>
        <DataTable
          label="Rates at each step"
          rows={ablation.steps}
          getRowKey={({ label }) => label}
          columns={[
            { id: 'step', header: 'Step', renderCell: ({ label }) => label },
            ...ablation.engines.map((engine, engineIndex) => ({
              ...createEngineColumnHeader(engine),
              numeric: true,
              renderCell: ({ rates }: { rates: number[] }) => formatPercent(rates[engineIndex]!),
            })),
          ]}
        />
      </details>
    </>
  );
}

function AblationResults({ ablation, isFinished }: { ablation: RuleAblation; isFinished: boolean }): ReactNode {
  const { steps, ineffectiveLabels, estimate } = ablation;
  if (steps.length === 0) return <p className="muted">The references have no words to score.</p>;
  if (steps.length === 1 && ineffectiveLabels.length === 0)
    return <p className="muted">Your settings are Raw. Turn rules on to see what each one does to the engines.</p>;
  return (
    <>
      {estimate !== null && (
        <p className="muted">
          {estimate}{' '}
          {isFinished ? 'Engines that are close may rank otherwise on all of them.' : 'More are being scored…'}
        </p>
      )}
      {steps.length > 1 && <AblationDetails ablation={ablation} />}
      {ineffectiveLabels.length > 0 && (
        <p className="muted small">No rate changed with: {formatList(ineffectiveLabels)}.</p>
      )}
    </>
  );
}

export function RuleAblationPanel(): ReactNode {
  const { data, isStale, isFinished, error, retry } = useRuleEvaluation(generateAblations);
  return (
    <Section
      title="From Raw to your settings"
      description="Each engine’s word error rate as the rules are added one by one."
    >
      {error !== null && <RetryableError message={error} onRetry={retry} />}
      {error === null && !data && <ProgressIndicator label="Trying the rules one by one" />}
      {data && (
        <StaleContent isStale={isStale}>
          <AblationResults ablation={data} isFinished={isFinished} />
        </StaleContent>
      )}
    </Section>
  );
}
