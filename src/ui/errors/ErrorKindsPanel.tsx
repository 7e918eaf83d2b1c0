import { useCallback, useMemo, type ReactNode } from 'react';
import { ERROR_KINDS } from '../../core/comparison/error-classes/kinds';
import { createErrorKindsChart } from '../../core/analysis/errors/kinds-chart';
import { getVisibleErrorKinds, summarizeErrors, type ErrorSummary } from '../../core/analysis/errors/error-summary';
import type { Plan } from '../../core/comparison/plan';
import type { Runner } from '../../core/comparison/runner';
import { useJob } from '../../state/use-job';
import { ChartView } from '../charts/ChartView';
import { JobView } from '../controls/job-status';
import { Section } from '../controls/Section';
import { ErrorCountTable, type ErrorCountRow } from './ErrorCountTable';
import { useEngineOrder } from '../controls/use-engine-order';

function ErrorKindsResult({ errorSummary }: { errorSummary: ErrorSummary }): ReactNode {
  const engineOrder = useEngineOrder(errorSummary.plan.engines);
  const chart = useMemo(() => createErrorKindsChart(errorSummary, engineOrder), [errorSummary, engineOrder]);
  const rows = getVisibleErrorKinds(errorSummary).map((kind): ErrorCountRow => ({
    label: ERROR_KINDS[kind].label,
    description: ERROR_KINDS[kind].rule,
    counts: errorSummary.kinds.map((counts) => counts[kind]),
    filter: { kind },
  }));
  return (
    <>
      <ErrorCountTable
        label="Errors by kind"
        heading="Kind and rule, in the order tried"
        plan={errorSummary.plan}
        rows={rows}
      />
      {chart.y.ticks.length > 0 && <ChartView chart={chart} />}
    </>
  );
}

export function ErrorKindsPanel({ plan }: { plan: Plan }): ReactNode {
  const job = useJob(useCallback((runner: Runner) => summarizeErrors(runner, plan), [plan]));
  return (
    <Section
      title="Errors by kind"
      description="Each word error is of the first kind whose rule it meets, so the kinds add up to the errors on the cards."
    >
      <JobView job={job} label="Sorting errors into kinds">
        {(errorSummary) => <ErrorKindsResult errorSummary={errorSummary} />}
      </JobView>
    </Section>
  );
}
