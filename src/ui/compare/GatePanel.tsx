import { CircleCheck, CircleHelp, CircleMinus, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeFailure } from '../../core/analysis/failures/describe-failures';
import type { GateCheck } from '../../core/gate/gate-types';
import { formatCount, formatList, formatPercent, formatQuantity } from '../../core/utils/format';
import { useViewState } from '../../state/view-state';
import { joinClassNames } from '../controls/class-names';
import styles from './compare.module.css';
import { DiffLink } from './DiffLink';
import type { PairContext } from './pair-context';

const OUTCOMES = {
  passed: {
    Icon: CircleCheck,
    title: 'The candidate passes the gate',
    advice: 'No harm was shown. Read any new critical errors below before you switch.',
  },
  failed: {
    Icon: CircleX,
    title: 'The candidate fails the gate',
    advice: 'It is not a safe replacement for the baseline.',
  },
  inconclusive: {
    Icon: CircleHelp,
    title: 'There is too little data to decide',
    advice: 'The leading metric, or a critical error rate that rose, has under five samples to test. Add recordings.',
  },
};

const STATUSES = {
  passed: { Icon: CircleCheck, label: 'Passed' },
  failed: { Icon: CircleX, label: 'Failed' },
  skipped: { Icon: CircleMinus, label: 'Not tested' },
};

const MAX_LISTED_FAILURES = 8;

function formatCheckValue({ metric }: GateCheck, value: number | null): string {
  return metric || value === null ? formatPercent(value) : formatCount(value);
}

function NewFailureLinks({ context }: { context: PairContext }): ReactNode {
  const { newFailures } = context.gate;
  return (
    <ul aria-label="New failures" className={styles.failures}>
      {newFailures.slice(0, MAX_LISTED_FAILURES).map((failure) => (
        <li key={failure.recording}>
          <DiffLink context={context} location={{ recording: failure.recording, engine: failure.engine }}>
            {failure.recording}
          </DiffLink>{' '}
          {describeFailure(failure, context.plan)}
        </li>
      ))}
      {newFailures.length > MAX_LISTED_FAILURES && (
        <li>{formatCount(newFailures.length - MAX_LISTED_FAILURES)} more are marked under Recordings.</li>
      )}
    </ul>
  );
}

function CheckList({
  label,
  checks,
  context,
}: {
  label: string;
  checks: GateCheck[];
  context: PairContext;
}): ReactNode {
  return (
    <ul aria-label={label} className={styles.checks}>
      {checks.map((check) => {
        const { name, kind, status, baseline, candidate, message } = check;
        const { Icon, label: statusLabel } = STATUSES[status];
        return (
          <li key={name}>
            <span className={styles.check} data-status={status}>
              <Icon role="img" aria-label={statusLabel} /> {name}
            </span>
            <span className={styles.checkValues}>
              {(baseline ?? candidate) !== null && (
                <>
                  <span className="visually-hidden">Baseline </span>
                  {formatCheckValue(check, baseline)} <span aria-hidden>→</span>{' '}
                  <span className="visually-hidden">candidate </span>
                  {formatCheckValue(check, candidate)}
                </>
              )}
            </span>
            {kind === 'newFailures' && status === 'failed' ? (
              <div>
                Failed by the candidate alone:
                <NewFailureLinks context={context} />
              </div>
            ) : (
              <div className={joinClassNames(status !== 'failed' && 'muted small')}>{message}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** The result of `hearsay compare` with its default limits. */
export function GatePanel({ context }: { context: PairContext }): ReactNode {
  const { outcome, checks, recordingCount } = context.gate;
  const { Icon, title, advice } = OUTCOMES[outcome];
  const { passed = [], failed = [], skipped = [] } = Object.groupBy(checks, ({ status }) => status);
  const [isOpen, setOpen] = useViewState('compare.checks', false);
  return (
    <section aria-label="Gate" className={styles.gate}>
      <div className={styles.outcome} data-status={outcome}>
        <Icon aria-hidden />
        <div>
          <h2>{title}</h2>
          <p>
            {formatQuantity(recordingCount, 'recording')} compared. {advice}
          </p>
        </div>
      </div>
      {failed.length > 0 && <CheckList label="Failed checks" checks={failed} context={context} />}
      {passed.length + skipped.length > 0 && (
        <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary>
            {formatQuantity(passed.length, 'check')} passed
            {skipped.length > 0 &&
              `; too little data to test ${formatList(
                skipped.map(({ name }) => name.toLowerCase()),
                3,
              )}`}
          </summary>
          <CheckList label="Other checks" checks={[...skipped, ...passed]} context={context} />
        </details>
      )}
    </section>
  );
}
