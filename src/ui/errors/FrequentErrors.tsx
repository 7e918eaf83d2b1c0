import { sum } from 'd3-array';
import { useCallback, type ReactNode } from 'react';
import { findFrequentErrors } from '../../core/analysis/errors/frequent';
import { ERROR_KINDS, ERROR_KIND_IDS } from '../../core/comparison/error-classes/kinds';
import type { ErrorRanking } from '../../core/analysis/errors/error-ranking';
import type { Plan } from '../../core/comparison/plan';
import type { Runner } from '../../core/comparison/runner';
import { formatQuantity, formatCount } from '../../core/utils/format';
import { useJob } from '../../state/use-job';
import { Checkbox, SegmentedControl, Select } from '../controls/fields';
import { JobView } from '../controls/job-status';
import { Section } from '../controls/Section';
import { findEngineIndex, FREQUENT_ERRORS_ID, useErrorsViewState } from './view-state';
import { EngineSelect } from './EngineSelect';
import styles from './errors.module.css';
import { ErrorRankingTable, type ErrorRankingResult } from './ErrorRankingTable';

const EDIT_OPTIONS = [
  { value: '', label: 'All' },
  { value: 'substitution', label: 'Substitutions' },
  { value: 'deletion', label: 'Deletions' },
  { value: 'insertion', label: 'Insertions' },
] as const;

const KIND_OPTIONS = [
  { value: '' as const, label: 'All kinds' },
  ...ERROR_KIND_IDS.map((kind) => ({ value: kind, label: ERROR_KINDS[kind].label })),
];

function formatSummary({ plan, query, rows, distinctCount, wordErrors }: ErrorRankingResult & ErrorRanking): string {
  const engine = findEngineIndex(plan, query.engine);
  const totalText = formatQuantity(engine === undefined ? sum(wordErrors) : wordErrors[engine]!, 'word error');
  const truncationNote =
    distinctCount > rows.length ? ` The ${formatCount(rows.length)} commonest are listed; search finds the rest.` : '';
  const nesting = query.grouping === 'words' ? '' : ' A count includes the occurrences inside longer phrases.';
  return `${totalText}${engine === undefined ? '' : ` by ${query.engine}`}, in ${formatQuantity(distinctCount, 'form')}.${nesting}${truncationNote}`;
}

export function FrequentErrors({ plan }: { plan: Plan }): ReactNode {
  const { engine, grouping, edit, kind, search = '' } = useErrorsViewState();
  const job = useJob(
    useCallback(
      async (runner: Runner) => {
        const query = { engine, kind, grouping: grouping === 'phrases' && kind ? ('kinds' as const) : grouping };
        const ranking = await findFrequentErrors(runner, plan, {
          ...query,
          engine: findEngineIndex(plan, engine),
          edit,
          search,
        });
        return { plan, query, ...ranking, queryKey: JSON.stringify([query, edit, search]) };
      },
      [plan, engine, grouping, edit, kind, search],
    ),
  );

  return (
    <div id={FREQUENT_ERRORS_ID} tabIndex={-1} className={styles.target}>
      <Section
        title="Most frequent errors"
        description="Choose an error to read every occurrence in context."
        controls={
          <EngineSelect
            label="Commonest in"
            plan={plan}
            value={engine}
            onChange={(name) => useErrorsViewState.setState({ engine: name })}
          />
        }
      >
        <div className="row">
          <SegmentedControl
            label="Type of error"
            value={edit ?? ''}
            choices={EDIT_OPTIONS}
            onChange={(value) => useErrorsViewState.setState({ edit: value || undefined })}
          />
          <Select
            hideLabel
            label="Kind of error"
            value={kind ?? ''}
            choices={KIND_OPTIONS}
            onChange={(value) => useErrorsViewState.setState({ kind: value || undefined })}
          />
          <input
            type="search"
            dir="auto"
            aria-label="Search errors"
            placeholder="Search"
            size={14}
            value={search}
            onChange={(event) => useErrorsViewState.setState({ search: event.target.value })}
          />
          <Checkbox
            checked={grouping === 'phrases'}
            onChange={(checked) => useErrorsViewState.setState({ grouping: checked ? 'phrases' : 'words' })}
          >
            Group adjacent errors
          </Checkbox>
        </div>
        <JobView job={job} label="Counting errors">
          {(result) =>
            result.rows.length === 0 ? (
              <p className="muted">
                {edit || kind || search ? 'No error matches these filters.' : 'There are no errors.'}
              </p>
            ) : (
              <>
                <p className="muted">{formatSummary(result)}</p>
                <ErrorRankingTable key={result.queryKey} showKind label="Most frequent errors" result={result} />
              </>
            )
          }
        </JobView>
      </Section>
    </div>
  );
}
