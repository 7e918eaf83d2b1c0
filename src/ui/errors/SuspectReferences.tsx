import { useCallback, useRef, type ReactNode } from 'react';
import { fetchExcerptPage, type ExcerptPage, type PageRequest } from '../../core/analysis/errors/concordance';
import type { ErrorExcerpt } from '../../core/analysis/errors/error-excerpts';
import { summarizeErrors } from '../../core/analysis/errors/error-summary';
import type { Plan } from '../../core/comparison/plan';
import type { Runner } from '../../core/comparison/runner';
import { formatQuantity, formatCount, formatList } from '../../core/utils/format';
import { useJob } from '../../state/use-job';
import { useViewState } from '../../state/view-state';
import { Button } from '../controls/Button';
import { JobView } from '../controls/job-status';
import { Section } from '../controls/Section';
import { useShortcuts } from '../controls/use-shortcuts';
import { SuspectActions } from '../review/SuspectActions';
import { ExcerptEngines, PassageLines } from './ExcerptList';
import { FIRST_PAGE, VirtualExcerptList, type VirtualExcerptListHandle } from './VirtualExcerptList';

function renderAgreement(plan: Plan, excerpt: ErrorExcerpt): ReactNode {
  const correctEngineNames = excerpt.correctEngines.map((engineIndex) => plan.engines[engineIndex]!.name);
  return (
    <>
      <ExcerptEngines
        plan={plan}
        excerpt={excerpt}
        text={`${excerpt.engines.length} of ${plan.engines.length} agree`}
      />
      {correctEngineNames.length > 0 && (
        <span className="muted">
          <bdi>{formatList(correctEngineNames, 3)}</bdi> {correctEngineNames.length === 1 ? 'has' : 'have'} the
          reference’s words
        </span>
      )}
    </>
  );
}

interface SuspectQueueProps {
  firstPage: ExcerptPage;
  fetchPage: (runner: Runner, request: PageRequest) => Promise<ExcerptPage>;
}

/** A corrected suspect leaves the list, so that the next one takes its index. */
function SuspectQueue({ firstPage, fetchPage }: SuspectQueueProps): ReactNode {
  const [requestedIndex, setRequestedIndex] = useViewState('errors.suspectIndex', 0);
  const currentIndex = Math.min(requestedIndex, firstPage.totalCount - 1);
  const listRef = useRef<VirtualExcerptListHandle>(null);
  // The current line also mounts when the user scrolls back to it, and must not move the list then.
  const isScrollPending = useRef(false);

  function selectIndex(index: number): void {
    if (index < 0 || index >= firstPage.totalCount) return;
    isScrollPending.current = true;
    setRequestedIndex(index);
    listRef.current!.revealPage(index);
  }
  function scrollToLine(line: HTMLElement | null): void {
    if (!line || !isScrollPending.current) return;
    isScrollPending.current = false;
    line.scrollIntoView({ block: 'nearest' });
  }
  const selectNext = (): void => selectIndex(currentIndex + 1);
  useShortcuts({ j: selectNext, k: () => selectIndex(currentIndex - 1) });

  return (
    <VirtualExcerptList ref={listRef} label="Suspect places" maxHeight={48} firstPage={firstPage} fetchPage={fetchPage}>
      {(excerptPage) => (
        <PassageLines
          label="Suspect places"
          excerptPage={excerptPage}
          currentIndex={currentIndex - excerptPage.firstIndex}
          currentLineRef={scrollToLine}
          renderHeading={(excerpt) => renderAgreement(excerptPage.plan, excerpt)}
          renderActions={(excerpt, index) =>
            excerptPage.firstIndex + index === currentIndex ? (
              <SuspectActions plan={excerptPage.plan} excerpt={excerpt} onKeep={selectNext} />
            ) : (
              <Button variant="quiet" onClick={() => selectIndex(excerptPage.firstIndex + index)}>
                Judge
              </Button>
            )
          }
        />
      )}
    </VirtualExcerptList>
  );
}

export function SuspectReferences({ plan }: { plan: Plan }): ReactNode {
  const job = useJob(
    useCallback(
      async (runner: Runner) => {
        const { count, items } = (await summarizeErrors(runner, plan)).suspects;
        const fetchPage = (pageRunner: Runner, request: PageRequest): Promise<ExcerptPage> =>
          fetchExcerptPage(pageRunner, plan, 'suspects', items, request);
        return { count, fetchPage, firstPage: await fetchPage(runner, FIRST_PAGE) };
      },
      [plan],
    ),
  );
  return (
    <Section
      title="Suspect reference"
      description="Places where most engines agree with each other against the reference, strongest first. Engines can share a mistake, so listen before you correct."
      controls={
        <span className="small muted shortcut-hint">
          <kbd>a</kbd> use · <kbd>r</kbd> keep · <kbd>c</kbd> correct · <kbd>w</kbd> listen · <kbd>j</kbd> <kbd>k</kbd>{' '}
          move
        </span>
      }
    >
      <JobView job={job} label="Comparing the engines">
        {({ count, firstPage, fetchPage }) =>
          count === 0 ? (
            <p className="muted">
              {plan.engines.length < 2
                ? 'This needs at least two engines, and works best with three or more.'
                : 'Nowhere do most engines agree against the reference.'}
            </p>
          ) : (
            <div>
              <p className="muted">
                {formatQuantity(count, 'place')}.
                {count > firstPage.totalCount && ` The ${formatCount(firstPage.totalCount)} strongest are listed.`}
              </p>
              <SuspectQueue firstPage={firstPage} fetchPage={fetchPage} />
            </div>
          )
        }
      </JobView>
    </Section>
  );
}
