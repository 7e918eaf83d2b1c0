import { memo, use, useMemo, type ReactNode } from 'react';
import type { Runner } from '../../core/comparison/runner';
import { useJob } from '../../state/use-job';
import { RetryableError } from '../controls/job-status';
import { InterlinearRows } from './InterlinearRows';
import { DiffOverlayContext } from './DiffSpans';
import { getBlockRows, type PairDiff } from './use-diff';
import { ViewerRows } from './ViewerRows';
import { getDiffRowsJob } from '../../core/analysis/diff/jobs';

interface RowBlockProps {
  diff: PairDiff;
  blockIndex: number;
  /** Passed only to the block that contains it, so that a selection change rerenders few blocks. */
  selectedStep?: number;
}

export const RowBlock = memo(function RowBlock({ diff, blockIndex, selectedStep }: RowBlockProps): ReactNode {
  const { prefetchedRows, load } = useMemo(() => {
    const { plan, recording, engine, asScored, layout, initialRows } = diff;
    const indexes = [...getBlockRows(diff, blockIndex)];
    if (indexes.every((index) => initialRows.has(index)))
      return { prefetchedRows: indexes.map((index) => initialRows.get(index)!), load: null };
    const request = { engine, indexes, asScored, interlinear: layout === 'interlinear' };
    return { load: (runner: Runner) => runner.inspect(getDiffRowsJob, plan, recording, request) };
  }, [diff, blockIndex]);
  const job = useJob(load);
  const highlights = { ...use(DiffOverlayContext), selectedStep };
  if (!prefetchedRows && job.error !== null) return <RetryableError message={job.error} onRetry={job.retry} />;
  const rows = prefetchedRows ?? (job.pending ? undefined : job.data) ?? [];
  return diff.layout === 'interlinear' ? (
    <InterlinearRows diff={diff} rows={rows.filter((row) => 'columns' in row)} highlights={highlights} />
  ) : (
    <ViewerRows diff={diff} rows={rows.filter((row) => 'reference' in row)} highlights={highlights} />
  );
});
