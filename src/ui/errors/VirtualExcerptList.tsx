import { useImperativeHandle, useMemo, useRef, type ReactNode, type Ref } from 'react';
import type { ExcerptPage, PageRequest } from '../../core/analysis/errors/concordance';
import type { Runner } from '../../core/comparison/runner';
import { useJob } from '../../state/use-job';
import { RetryableError } from '../controls/job-status';
import { ScrollContainer } from '../controls/ScrollContainer';
import { useVirtualItems } from '../controls/use-virtual-items';
import styles from './errors.module.css';

const PAGE_SIZE = 20;
const ESTIMATED_LINE_HEIGHT = 52;

export const FIRST_PAGE: PageRequest = { page: 0, size: PAGE_SIZE };

export interface VirtualExcerptListHandle {
  /** Scrolls to the page of the excerpt at `index`, unless that page is rendered. */
  revealPage: (index: number) => void;
}

interface VirtualExcerptListProps {
  label: string;
  /** The result of `fetchPage` for `FIRST_PAGE`. */
  firstPage: ExcerptPage;
  /** Must be stable between renders. */
  fetchPage: (runner: Runner, request: PageRequest) => Promise<ExcerptPage>;
  /** In rem. */
  maxHeight: number;
  children: (excerptPage: ExcerptPage) => ReactNode;
}

function FetchedPage({ page, firstPage, fetchPage, children }: VirtualExcerptListProps & { page: number }): ReactNode {
  const job = useJob(
    useMemo(
      () => (page === 0 ? null : (runner: Runner) => fetchPage(runner, { page, size: PAGE_SIZE })),
      [fetchPage, page],
    ),
  );
  const excerptPage = page === 0 ? firstPage : job.data;
  if (job.error !== null) return <RetryableError message={job.error} onRetry={job.retry} />;
  if (excerptPage) return children(excerptPage);
  const lineCount = Math.min(PAGE_SIZE, firstPage.totalCount - page * PAGE_SIZE);
  return <div aria-busy style={{ height: lineCount * ESTIMATED_LINE_HEIGHT }} />;
}

/** A scrolling list of excerpts that fetches and renders only the pages near its viewport. */
export function VirtualExcerptList({
  ref,
  ...props
}: VirtualExcerptListProps & { ref?: Ref<VirtualExcerptListHandle> }): ReactNode {
  const containerRef = useRef<HTMLDivElement>(null);
  const { indexes, paddingTop, paddingBottom, measureItem, scrollToItem } = useVirtualItems({
    containerRef,
    itemCount: Math.ceil(props.firstPage.totalCount / PAGE_SIZE),
    initialItemCount: 1,
    estimatedHeight: PAGE_SIZE * ESTIMATED_LINE_HEIGHT,
    overscan: 1,
  });
  useImperativeHandle(ref, () => ({
    revealPage(index) {
      const page = Math.floor(index / PAGE_SIZE);
      if (!indexes.includes(page)) scrollToItem(page);
    },
  }));
  return (
    <ScrollContainer ref={containerRef} label={props.label} maxHeight={props.maxHeight}>
      <div style={{ paddingTop, paddingBottom }}>
        {indexes.map((page) => (
          <div key={page} ref={measureItem} data-index={page} className={styles.page}>
            <FetchedPage page={page} {...props} />
          </div>
        ))}
      </div>
    </ScrollContainer>
  );
}
