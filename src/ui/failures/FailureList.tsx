import { type ReactNode } from 'react';
import {
  describeFailure,
  summarizeFailures,
  type EngineFailures,
} from '../../core/analysis/failures/describe-failures';
import type { Plan } from '../../core/comparison/plan';
import type { Scores } from '../../core/metrics/scores';
import type { Failure } from '../../core/model/failure-kinds';
import { formatCount } from '../../core/utils/format';
import { navigate, useRoute, openDiff } from '../../state/route';
import { Button } from '../controls/Button';
import { EngineName } from '../controls/EngineName';
import { JobView } from '../controls/job-status';
import { VirtualList } from '../controls/VirtualList';
import { changeDiffFilter, clearDiffFilter } from '../diff/options';
import styles from './failures.module.css';
import { useViewState } from '../../state/view-state';
import { useFailures, type PlanFailures } from './use-failures';

const INITIAL_FAILURE_COUNT = 4;
const FAILURE_LINE_HEIGHT = 28;

const PASSAGE_KINDS = { omission: 'dropped', invention: 'invented', loop: 'loop' } as const;

const hasTranscript = ({ kind }: Failure): boolean => kind !== 'missing' && kind !== 'jobFailed';

/** Opens the diff, filtered to the passages that caused `failure` if there are any. */
function openFailure({ engine, recording, kind }: Failure): void {
  clearDiffFilter();
  if (kind === 'omission' || kind === 'invention' || kind === 'loop')
    changeDiffFilter({ critical: PASSAGE_KINDS[kind] });
  openDiff({ engine, recording });
}

function FailureLine({ failure, plan }: { failure: Failure; plan: Plan }): ReactNode {
  return (
    <>
      {hasTranscript(failure) ? (
        <Button variant="link" onClick={() => openFailure(failure)}>
          <bdi>{failure.recording}</bdi>
        </Button>
      ) : (
        <bdi>{failure.recording}</bdi>
      )}
      : {describeFailure(failure, plan)}
    </>
  );
}

function EngineFailureRow({ group: { engine, failures }, plan }: { group: EngineFailures; plan: Plan }): ReactNode {
  const [showsAll, setShowsAll] = useViewState(`overview.allFailures ${engine}`, false);
  const plannedEngine = plan.engines.find(({ name }) => name === engine);
  const isLong = failures.length > INITIAL_FAILURE_COUNT;
  return (
    <>
      <dt>{plannedEngine ? <EngineName engine={plannedEngine} /> : <bdi>{engine} (set aside)</bdi>}</dt>
      <dd>
        {showsAll && isLong ? (
          <VirtualList
            label={`Failures of ${engine}`}
            items={failures}
            estimatedHeight={FAILURE_LINE_HEIGHT}
            renderItem={(failure) => <FailureLine failure={failure} plan={plan} />}
          />
        ) : (
          <ul className={styles.inlineList}>
            {failures.slice(0, INITIAL_FAILURE_COUNT).map((failure) => (
              <li key={failure.recording}>
                <FailureLine failure={failure} plan={plan} />
              </li>
            ))}
          </ul>
        )}
        {isLong && (
          <Button variant="link" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? 'Show fewer' : `Show all ${formatCount(failures.length)}`}
          </Button>
        )}
      </dd>
    </>
  );
}

const useListExpansion = (isOpenByDefault: boolean): [boolean, (isOpen: boolean) => void] =>
  useViewState('overview.failures', isOpenByDefault);

/** An engine's worst failure, and a count of its others that expands the list. */
export function EngineFailureSummary({ result, engineName }: { result: PlanFailures; engineName: string }): ReactNode {
  const [, setListOpen] = useListExpansion(false);
  const isListMounted = useRoute(({ view }) => view === 'overview');
  const failures = result.groups.find(({ engine }) => engine === engineName)?.failures ?? [];
  const [worst] = failures;
  if (!worst)
    return (
      <span data-empty className="muted">
        none
      </span>
    );
  const description = describeFailure(worst, result.plan);

  function openList(): void {
    if (!isListMounted) navigate({ view: 'overview' });
    setListOpen(true);
    scrollTo({ top: 0 });
  }

  return (
    <span className={styles.worst} title={worst.recording}>
      {hasTranscript(worst) ? (
        <Button variant="link" className={styles.failure} onClick={() => openFailure(worst)}>
          {description}
        </Button>
      ) : (
        <span className={styles.failure}>{description}</span>
      )}
      {failures.length > 1 && (
        <Button variant="link" className="small" onClick={openList}>
          +{formatCount(failures.length - 1)} more
        </Button>
      )}
    </span>
  );
}

/** The count of failures, which expands to the recordings that each engine failed and how. */
export function FailureList({ scores, isOpenByDefault }: { scores: Scores; isOpenByDefault: boolean }): ReactNode {
  const job = useFailures(scores);
  const [isOpen, setOpen] = useListExpansion(isOpenByDefault);
  return (
    <section aria-label="Failures" className={styles.failures}>
      <JobView job={job} label="Looking for failed recordings">
        {({ plan, groups, engineOrder }) =>
          groups.length === 0 ? (
            <p className="muted">{summarizeFailures(groups, engineOrder)}</p>
          ) : (
            <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
              <summary className={styles.failure}>
                {summarizeFailures(groups, isOpenByDefault ? engineOrder : [])}
              </summary>
              {isOpen && (
                <dl>
                  {groups.map((group) => (
                    <EngineFailureRow key={group.engine} group={group} plan={plan} />
                  ))}
                </dl>
              )}
            </details>
          )
        }
      </JobView>
    </section>
  );
}
