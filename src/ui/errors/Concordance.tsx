import { ArrowLeft, Equal, EyeOff } from 'lucide-react';
import { useCallback, useEffect, useRef, useState, type ReactNode } from 'react';
import { fetchConcordancePage, type ExcerptPage, type PageRequest } from '../../core/analysis/errors/concordance';
import { ERROR_KINDS } from '../../core/comparison/error-classes/kinds';
import type { Plan } from '../../core/comparison/plan';
import type { Runner } from '../../core/comparison/runner';
import { formatQuantity } from '../../core/utils/format';
import { useJob } from '../../state/use-job';
import { Button } from '../controls/Button';
import { JobView } from '../controls/job-status';
import { Section } from '../controls/Section';
import { useShortcuts } from '../controls/use-shortcuts';
import { WordChange } from '../review/WordChange';
import { EquivalenceDialog, getEquivalenceActionLabel } from '../review/EquivalenceDialog';
import { findEngineIndex, openError, useErrorsViewState, type SelectedError } from './view-state';
import { EngineSelect } from './EngineSelect';
import styles from './errors.module.css';
import { ConcordanceLines } from './ExcerptList';
import { FIRST_PAGE, VirtualExcerptList } from './VirtualExcerptList';

const closeConcordance = (): void => useErrorsViewState.setState({ selectedError: null });

/** Every occurrence of one error, in context. */
export function Concordance({ plan, error }: { plan: Plan; error: SelectedError }): ReactNode {
  const [isDialogOpen, setDialogOpen] = useState(false);
  const backButtonRef = useRef<HTMLButtonElement>(null);
  const job = useJob(
    useCallback(
      async (runner: Runner) => {
        const selection = { ...error, engine: findEngineIndex(plan, error.engine) };
        const fetchPage = (pageRunner: Runner, request: PageRequest): Promise<ExcerptPage> =>
          fetchConcordancePage(pageRunner, plan, selection, request);
        return { fetchPage, firstPage: await fetchPage(runner, FIRST_PAGE) };
      },
      [plan, error],
    ),
  );
  const isWordError = error.grouping !== 'clusters' && error.grouping !== 'characters';
  useEffect(() => backButtonRef.current?.focus(), []);
  useShortcuts({ Escape: closeConcordance, '=': isWordError ? () => setDialogOpen(true) : undefined });

  return (
    <>
      <div className="row">
        <Button ref={backButtonRef} icon={ArrowLeft} onClick={closeConcordance}>
          Back to the list
        </Button>
      </div>
      <Section
        title={
          <span lang={plan.language.tag} className={styles.title}>
            <WordChange referenceText={error.referenceText} hypothesisText={error.hypothesisText} />
          </span>
        }
        description={
          job.data &&
          `${formatQuantity(job.data.firstPage.totalCount, 'place')}${error.kind ? `, of the kind “${ERROR_KINDS[error.kind].label}”` : ''}. A recording’s name opens the diff there.`
        }
        controls={
          <>
            <EngineSelect
              label="Engine"
              plan={plan}
              value={error.engine}
              onChange={(engine) => openError({ ...error, engine })}
            />
            {isWordError && (
              <Button
                icon={error.referenceText && error.hypothesisText ? Equal : EyeOff}
                aria-keyshortcuts="="
                onClick={() => setDialogOpen(true)}
              >
                {getEquivalenceActionLabel(error)}
              </Button>
            )}
          </>
        }
      >
        <JobView job={job} label="Finding every occurrence">
          {(list) =>
            list.firstPage.totalCount === 0 ? (
              <p className="muted">This error does not occur with the current texts and settings.</p>
            ) : (
              <VirtualExcerptList key={error.engine} label="Occurrences" maxHeight={60} {...list}>
                {(excerptPage) => <ConcordanceLines showReviewActions excerptPage={excerptPage} />}
              </VirtualExcerptList>
            )
          }
        </JobView>
      </Section>
      {isDialogOpen && <EquivalenceDialog plan={plan} pair={error} onClose={() => setDialogOpen(false)} />}
    </>
  );
}
