import { useCallback, type ReactNode } from 'react';
import { findFrequentErrors } from '../../core/analysis/errors/frequent';
import type { Plan } from '../../core/comparison/plan';
import type { Runner } from '../../core/comparison/runner';
import { useJob } from '../../state/use-job';
import { SegmentedControl } from '../controls/fields';
import { JobView } from '../controls/job-status';
import { Section } from '../controls/Section';
import { findEngineIndex, useErrorsViewState } from './view-state';
import { EngineSelect } from './EngineSelect';
import { ErrorRankingTable } from './ErrorRankingTable';

const UNITS = [
  { value: 'characters', label: 'Letters and signs' },
  { value: 'clusters', label: 'Aksharas' },
] as const;

/** The scripts from Devanagari to Sinhala, whose letters combine into aksharas. */
const INDIC_PATTERN = /[\u0900-\u0dff]/;

export function CharacterConfusions({ plan }: { plan: Plan }): ReactNode {
  const { engine, unit } = useErrorsViewState();
  const job = useJob(
    useCallback(
      async (runner: Runner) => {
        const { rows } = await findFrequentErrors(runner, plan, {
          grouping: unit,
          engine: findEngineIndex(plan, engine),
        });
        return { plan, rows, query: { grouping: unit, engine } };
      },
      [plan, engine, unit],
    ),
  );
  const hasIndicText =
    unit === 'clusters' ||
    job.data?.rows.some(({ referenceText, hypothesisText }) => INDIC_PATTERN.test(referenceText + hypothesisText));
  return (
    <Section
      title="Character confusions"
      description="What differs inside substituted words that are at least half alike."
      controls={
        <>
          {hasIndicText && (
            <SegmentedControl
              label="Unit"
              value={unit}
              choices={UNITS}
              onChange={(value) => useErrorsViewState.setState({ unit: value })}
            />
          )}
          <EngineSelect
            label="Commonest in"
            plan={plan}
            value={engine}
            onChange={(name) => useErrorsViewState.setState({ engine: name })}
          />
        </>
      }
    >
      <JobView job={job} label="Comparing letters">
        {(result) =>
          result.rows.length === 0 ? (
            <p className="muted">No substituted word is close enough to compare letter by letter.</p>
          ) : (
            <ErrorRankingTable key={JSON.stringify(result.query)} label="Character confusions" result={result} />
          )
        }
      </JobView>
    </Section>
  );
}
