import { useCallback, useMemo, type ReactNode } from 'react';
import { computeBreakdown, getBreakdownRowLocation, getBreakdownRows } from '../../core/analysis/breakdown/breakdown';
import { mapPair } from '../../core/analysis/compare/engine-pair';
import { countErrorKindsJob } from '../../core/analysis/compare/jobs';
import type { ErrorKindCount } from '../../core/analysis/compare/word-changes';
import { ERROR_KINDS } from '../../core/comparison/error-classes/kinds';
import type { Runner } from '../../core/comparison/runner';
import { getTokenUnit } from '../../core/languages/language';
import { getPrimaryMetrics } from '../../core/metrics/primary-metrics';
import { scorePlan } from '../../core/metrics/scores';
import { wer } from '../../core/metrics/wer';
import { getMetadataColumns } from '../../core/model/study';
import { formatQuantity } from '../../core/utils/format';
import { joinClassNames } from '../controls/class-names';
import { Select } from '../controls/fields';
import { JobView } from '../controls/job-status';
import { Section } from '../controls/Section';
import { ChangeTable } from './ChangeTable';
import { findChoice, useCompareState } from './compare-state';
import styles from './compare.module.css';
import { DiffLink } from './DiffLink';
import type { PairContext } from './pair-context';
import { usePairJob } from './use-pair-job';

/** Groups by the metadata `column`, or by speaker if it is undefined. */
function BreakdownChanges({ context, column }: { context: PairContext; column?: string }): ReactNode {
  const job = usePairJob(
    context,
    useCallback(
      async (runner: Runner, { plan, engines }: PairContext) => {
        const primaryMetric = getPrimaryMetrics(plan)[0]!;
        // The speaker metrics, which are those that a plan may not support, cannot be split by speaker.
        const metric = column === undefined && primaryMetric.explainUnsupported ? wer : primaryMetric;
        const by = column === undefined ? ({ kind: 'speaker' } as const) : ({ kind: 'column', column } as const);
        const breakdown = await computeBreakdown(runner, await scorePlan(runner, plan, [wer]), { by, metric });
        const rows = getBreakdownRows(breakdown).map((row) => ({
          ...row,
          ...mapPair((role) => row.values[engines[role]] ?? null),
        }));
        return { breakdown, rows };
      },
      [column],
    ),
  );
  return (
    <JobView job={job} label="Comparing groups">
      {({ context: loadedContext, result: { breakdown, rows } }) =>
        breakdown.lacksKeys ? (
          <p className="muted">The reference has no speaker labels.</p>
        ) : (
          <>
            <p className="muted">{breakdown.metric.name}, the largest regression first.</p>
            <ChangeTable
              label={column ?? 'Speaker'}
              rows={rows}
              getRowKey={({ index }) => index}
              metric={breakdown.metric}
              renderLabel={({ index, label, wordCount }) => (
                <>
                  <DiffLink
                    context={loadedContext}
                    location={getBreakdownRowLocation(breakdown, index, loadedContext.engines.candidate)}
                  >
                    {label}
                  </DiffLink>{' '}
                  <span className={joinClassNames('muted small', styles.wordCount)}>
                    {formatQuantity(wordCount, getTokenUnit(breakdown.plan.language.tag))}
                  </span>
                </>
              )}
            />
          </>
        )
      }
    </JobView>
  );
}

function loadErrorKinds(runner: Runner, { plan, engines }: PairContext): Promise<ErrorKindCount[]> {
  return runner.analyze(countErrorKindsJob, plan, engines);
}

function ErrorKindChanges({ context }: { context: PairContext }): ReactNode {
  const job = usePairJob(context, loadErrorKinds);
  return (
    <JobView job={job} label="Classifying errors">
      {({ result }) => (
        <ChangeTable
          label="Error class"
          rows={result}
          getRowKey={({ kind }) => kind}
          renderLabel={({ kind }) => <span title={ERROR_KINDS[kind].rule}>{ERROR_KINDS[kind].label}</span>}
        />
      )}
    </JobView>
  );
}

export function GroupChanges({ context }: { context: PairContext }): ReactNode {
  const { recordings } = context.plan;
  // Metadata comes first, because most studies that have it have no speakers.
  const choices = useMemo(
    () => [
      ...getMetadataColumns(recordings).map((column) => ({ value: `column ${column}`, label: column, column })),
      { value: 'speaker', label: 'Speaker', column: undefined },
    ],
    [recordings],
  );
  const { value, column } = findChoice(choices, useCompareState().grouping);
  const groupingSelect = choices.length > 1 && (
    <Select
      label="Group by"
      value={value}
      choices={choices}
      onChange={(grouping) => useCompareState.setState({ grouping })}
    />
  );
  return (
    <div className={styles.columns}>
      <Section title="Speakers and metadata" controls={groupingSelect}>
        <BreakdownChanges key={value} context={context} column={column} />
      </Section>
      <Section title="Error classes" description="Word errors of each class.">
        <ErrorKindChanges context={context} />
      </Section>
    </div>
  );
}
