import { Check, ChevronLeft, ChevronRight, X } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { fetchConcordancePage } from '../../core/analysis/errors/concordance';
import { findFrequentErrors } from '../../core/analysis/errors/frequent';
import { ERROR_KINDS } from '../../core/comparison/error-classes/kinds';
import type { ErrorRow } from '../../core/analysis/errors/error-ranking';
import { hasEquivalence, isSuggestionRejected, setSuggestionRejected } from '../../core/analysis/errors/equivalences';
import type { Plan } from '../../core/comparison/plan';
import type { Runner } from '../../core/comparison/runner';
import { formatQuantity, formatCount } from '../../core/utils/format';
import { useJob } from '../../state/use-job';
import { useWorkspace } from '../../state/workspace';
import { useViewState } from '../../state/view-state';
import { Button, IconButton } from '../controls/Button';
import { RetryableError, JobView, ProgressIndicator } from '../controls/job-status';
import { Section } from '../controls/Section';
import { useShortcuts } from '../controls/use-shortcuts';
import { changeStudy, applyEquivalence, formatQuotedWords } from '../review/actions';
import { highlightDifferences } from '../review/WordChange';
import { openError } from './view-state';
import styles from './errors.module.css';
import { ConcordanceLines } from './ExcerptList';

const MAX_EXAMPLES = 3;
const MAX_UPCOMING = 8;
/**
 * The fetch limit exceeds the rejected count by about this much. It grows in steps, so that few rejections trigger a
 * refetch.
 */
const FETCH_BATCH_SIZE = 200;

const getRowKey = ({ referenceText, hypothesisText }: ErrorRow): string => `${referenceText}\t${hypothesisText}`;

function SuggestedPair({ plan, row }: { plan: Plan; row: ErrorRow }): ReactNode {
  const { referenceText, hypothesisText } = highlightDifferences(row);
  return (
    <span lang={plan.language.tag}>
      <bdi>{referenceText}</bdi> <span className="muted">=</span> <bdi>{hypothesisText}</bdi>
    </span>
  );
}

function SuggestionExamples({
  plan,
  row: { referenceText, hypothesisText },
}: {
  plan: Plan;
  row: ErrorRow;
}): ReactNode {
  const job = useJob(
    useCallback(
      (runner: Runner) =>
        fetchConcordancePage(
          runner,
          plan,
          { grouping: 'spellings', referenceText, hypothesisText },
          { page: 0, size: MAX_EXAMPLES },
        ),
      [plan, referenceText, hypothesisText],
    ),
  );
  return (
    <div className={styles.examples}>
      <JobView job={job} label="Finding examples">
        {(excerptPage) => (
          <div>
            <ConcordanceLines excerptPage={excerptPage} />
            {excerptPage.totalCount > MAX_EXAMPLES && (
              <Button
                variant="link"
                onClick={() => openError({ grouping: 'spellings', referenceText, hypothesisText, engine: '' })}
              >
                Read all {formatCount(excerptPage.totalCount)} places
              </Button>
            )}
          </div>
        )}
      </JobView>
    </div>
  );
}

function SuggestionQueue({ plan, rows }: { plan: Plan; rows: ErrorRow[] }): ReactNode {
  // Tracked by key, not index, so that new results never change the pair that the user is about to act on.
  const [currentKey, setCurrentKey] = useViewState<string | null>('errors.suggestion', null, { isPrivate: true });
  const currentIndex = Math.max(
    0,
    rows.findIndex((row) => getRowKey(row) === currentKey),
  );
  const currentRow = rows[currentIndex]!;
  const selectRow = (row: ErrorRow | undefined): void => row && setCurrentKey(getRowKey(row));

  function acceptSuggestion(): void {
    selectRow(rows[currentIndex + 1]);
    applyEquivalence(currentRow);
  }
  function rejectSuggestion(): void {
    selectRow(rows[currentIndex + 1]);
    const announcement = `${formatQuotedWords(currentRow.referenceText)} and ${formatQuotedWords(currentRow.hypothesisText)} stay different.`;
    changeStudy('rejecting a suggestion', (study) => setSuggestionRejected(study, currentRow, true), announcement);
  }
  const selectPrevious = (): void => selectRow(rows[currentIndex - 1]);
  const selectNext = (): void => selectRow(rows[currentIndex + 1]);
  useShortcuts({ a: acceptSuggestion, r: rejectSuggestion, j: selectNext, k: selectPrevious });

  return (
    <>
      <div className={`row ${styles.proposal}`}>
        <div aria-live="polite" aria-atomic>
          <p className={styles.title}>
            <SuggestedPair plan={plan} row={currentRow} />
          </p>
          <p className="muted">
            {ERROR_KINDS[currentRow.kind].label} · {formatQuantity(currentRow.wordErrors, 'error')} in{' '}
            {formatQuantity(currentRow.recordingCount, 'recording')}
          </p>
        </div>
        <div className="row">
          <Button variant="primary" icon={Check} aria-keyshortcuts="a" onClick={acceptSuggestion}>
            Accept
          </Button>
          <Button icon={X} aria-keyshortcuts="r" onClick={rejectSuggestion}>
            Reject
          </Button>
          <span className={styles.stepButtons}>
            <IconButton
              icon={ChevronLeft}
              label="Previous suggestion"
              disabled={currentIndex === 0}
              onClick={selectPrevious}
            />
            <IconButton
              icon={ChevronRight}
              label="Next suggestion"
              disabled={currentIndex === rows.length - 1}
              onClick={selectNext}
            />
          </span>
        </div>
      </div>
      <SuggestionExamples plan={plan} row={currentRow} />
      {currentIndex + 1 < rows.length && <h3>Coming up</h3>}
      <ul className={styles.upcoming}>
        {rows.slice(currentIndex + 1, currentIndex + 1 + MAX_UPCOMING).map((row) => (
          <li key={getRowKey(row)}>
            <Button variant="quiet" onClick={() => selectRow(row)}>
              <SuggestedPair plan={plan} row={row} />
              <span className="small muted figures">{formatQuantity(row.total, 'time')}</span>
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}

export function EquivalenceSuggestions({ plan }: { plan: Plan }): ReactNode {
  const { study, settings } = useWorkspace();
  const limit = FETCH_BATCH_SIZE * (1 + Math.round((study.review?.rejected.length ?? 0) / FETCH_BATCH_SIZE));
  const job = useJob(
    useCallback(
      async (runner: Runner) => ({
        plan,
        ...(await findFrequentErrors(runner, plan, { grouping: 'spellings', limit })),
      }),
      [plan, limit],
    ),
  );
  const pendingRows = job.data?.rows.filter(
    (row) => !isSuggestionRejected(study, row) && !hasEquivalence(settings, row),
  );
  return (
    <Section
      title="Suggested equivalences"
      description="Near spellings, commonest first. Accept a pair only if both spell the same spoken word."
      controls={
        <span className="small muted shortcut-hint">
          <kbd>a</kbd> accept · <kbd>r</kbd> reject · <kbd>j</kbd> <kbd>k</kbd> move
        </span>
      }
    >
      {job.error !== null ? (
        <RetryableError message={job.error} onRetry={job.retry} />
      ) : !job.data || !pendingRows ? (
        <ProgressIndicator label="Looking for near spellings" fraction={job.progress} />
      ) : pendingRows.length === 0 ? (
        <p className="muted">No near spellings are left to judge.</p>
      ) : (
        <SuggestionQueue plan={job.data.plan} rows={pendingRows} />
      )}
    </Section>
  );
}
