import type { ReactNode } from 'react';
import { cancelScoring, rescoreWorkspace, useResults } from '../../state/results';
import { useWorkspace } from '../../state/workspace';
import { Button } from '../controls/Button';
import { RetryableError } from '../controls/job-status';
import { ResetSegmentationButton } from './ResetSegmentationButton';
import styles from './Header.module.css';

export function ScoringProgress(): ReactNode {
  const progress = useResults((results) => results.progress);
  if (!progress) return null;
  const percent = Math.floor(progress.fraction * 100);
  return (
    <div className={styles.progress}>
      <div
        role="progressbar"
        aria-label={progress.label}
        aria-valuenow={percent}
        className={styles.bar}
        style={{ width: `${Math.max(2, percent)}%` }}
      />
      <div className={styles.progressLabel}>
        <span className="muted figures">
          {progress.label}… {percent}%
        </span>
        <Button variant="link" onClick={cancelScoring}>
          Stop
        </Button>
      </div>
    </div>
  );
}

export function ScoringFailure(): ReactNode {
  const error = useResults((results) => results.error);
  const isResegmented = useWorkspace(({ settings }) => settings.segmentation !== 'given');
  if (error === null) return null;
  return (
    <RetryableError message={`${error.replace(/\.?$/, '.')} Your transcripts are intact.`} onRetry={rescoreWorkspace}>
      {isResegmented && <ResetSegmentationButton />}
    </RetryableError>
  );
}
