import type { ReactNode } from 'react';
import type { JobState } from '../../state/use-job';
import { Button } from './Button';
import { Callout } from './Callout';
import { joinClassNames } from './class-names';
import styles from './job-status.module.css';

/** Dims `children` while `isStale`, so that stale numbers never look current. */
export function StaleContent({ isStale, children }: { isStale: boolean; children: ReactNode }): ReactNode {
  return (
    <div aria-busy={isStale} className={joinClassNames('stack', isStale && styles.stale)}>
      {children}
    </div>
  );
}

export function ProgressIndicator({ label, fraction }: { label: string; fraction?: number }): ReactNode {
  return (
    <div aria-busy className={styles.progress}>
      <span className="muted">{label}…</span>
      <progress aria-label={label} value={fraction || undefined} />
    </div>
  );
}

export function RetryableError({
  message,
  onRetry,
  children,
}: {
  message: string;
  onRetry: () => void;
  children?: ReactNode;
}): ReactNode {
  return (
    <Callout
      tone="error"
      actions={
        <>
          {children}
          <Button onClick={onRetry}>Try again</Button>
        </>
      }
    >
      {message}
    </Callout>
  );
}

interface JobViewProps<Data> {
  job: JobState<Data>;
  /** The progress label, such as "Finding keywords". */
  label: string;
  children: (data: Data) => ReactNode;
}

/** A job's progress, failure or result. */
export function JobView<Data>({ job, label, children }: JobViewProps<Data>): ReactNode {
  if (job.error !== null) return <RetryableError message={job.error} onRetry={job.retry} />;
  if (job.data === undefined) return <ProgressIndicator label={label} fraction={job.progress} />;
  return <StaleContent isStale={job.pending}>{children(job.data)}</StaleContent>;
}
