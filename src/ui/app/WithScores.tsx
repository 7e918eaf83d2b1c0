import { FileText, ListX } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import type { Scores } from '../../core/metrics/scores';
import { describeEmptySelection } from '../../core/comparison/empty-selection';
import { useResults } from '../../state/results';
import { navigate } from '../../state/route';
import { Button } from '../controls/Button';
import { EmptyState } from '../controls/EmptyState';
import { StaleContent, ProgressIndicator } from '../controls/job-status';
import { createLazyComponent } from '../controls/lazy-component';

const CoverageNotices = createLazyComponent(() => import('./CoverageNotices'));

function NoScoresPlaceholder(): ReactNode {
  const { progress, error } = useResults();
  useEffect(() => CoverageNotices.preload(), []);
  if (error !== null) return null;
  if (progress) return <ProgressIndicator label={progress.label} fraction={progress.fraction} />;
  return (
    <EmptyState
      icon={FileText}
      title="Nothing to score yet"
      actions={
        <Button variant="primary" onClick={() => navigate({ view: 'transcripts' })}>
          Add transcripts
        </Button>
      }
    >
      Paste or drop a reference and at least one engine’s transcript.
    </EmptyState>
  );
}

interface WithScoresProps {
  /** Set if `children` render the coverage notices. */
  omitsNotices?: boolean;
  children: (scores: Scores) => ReactNode;
}

/** Renders the coverage notices and `children` once there are scores for at least one recording and engine. */
export function WithScores({ omitsNotices, children }: WithScoresProps): ReactNode {
  const scores = useResults((results) => results.scores);
  const isStale = useResults((results) => results.isStale);
  if (!scores) return <NoScoresPlaceholder />;
  const { recordings, engines } = scores.plan;
  const hasScoredPair = recordings.length > 0 && engines.length > 0;
  return (
    <>
      {!(omitsNotices && hasScoredPair) && <CoverageNotices plan={scores.plan} />}
      {hasScoredPair ? (
        <StaleContent isStale={isStale}>{children(scores)}</StaleContent>
      ) : (
        <EmptyState icon={ListX} title="Nothing is left to score">
          {describeEmptySelection(scores.plan)}
        </EmptyState>
      )}
    </>
  );
}
