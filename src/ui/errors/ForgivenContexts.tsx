import { ArrowUpRight } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { getForgivenRowKey, type ForgivenRow } from '../../core/analysis/forgiven/forgiven-rows';
import { findForgivenExamplesJob } from '../../core/analysis/forgiven/jobs';
import { detectTextDirection } from '../../core/analysis/diff/direction';
import type { Plan } from '../../core/comparison/plan';
import type { Runner } from '../../core/comparison/runner';
import { getCauseLabel } from '../../core/normalization/rules/registry';
import { formatQuantity, truncateText } from '../../core/utils/format';
import { openDiff } from '../../state/route';
import { useJob } from '../../state/use-job';
import { Button } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { JobView } from '../controls/job-status';
import styles from './errors.module.css';

const MAX_CONTEXT_COUNT = 30;
const MAX_TEXT_LENGTH = 60;

export function ForgivenPair({ row, language }: { row: ForgivenRow; language: string }): ReactNode {
  const renderText = (text: string): ReactNode =>
    text ? <bdi lang={language}>{truncateText(text, MAX_TEXT_LENGTH)}</bdi> : <i className="muted">nothing</i>;
  return (
    <span>
      {renderText(row.referenceText)} <span className="muted">=</span> {renderText(row.hypothesisText)}
    </span>
  );
}

interface ForgivenContextsProps {
  plan: Plan;
  row: ForgivenRow;
  onCountAgain: () => void;
  onClose: () => void;
}

/** The first occurrences of one forgiven difference, each with a link to the diff. */
export function ForgivenContexts({ plan, row, onCountAgain, onClose }: ForgivenContextsProps): ReactNode {
  const key = getForgivenRowKey(row);
  const job = useJob(
    useCallback(
      async (runner: Runner) =>
        (await runner.analyze(findForgivenExamplesJob, plan, { keys: [key], maxCount: MAX_CONTEXT_COUNT })).get(key) ??
        [],
      [plan, key],
    ),
  );
  return (
    <Dialog title="Forgiven in context" wide onClose={onClose}>
      <div className="stack">
        <div className="row">
          <p>
            “{getCauseLabel(row.cause)}” forgives this {formatQuantity(row.total, 'time')}, over all engines. Up to{' '}
            {MAX_CONTEXT_COUNT} contexts are listed.
          </p>
          <Button
            onClick={() => {
              onCountAgain();
              onClose();
            }}
          >
            Count again
          </Button>
        </div>
        <JobView job={job} label="Finding contexts">
          {(examples) => (
            <ul aria-label="Contexts" className={styles.lines}>
              {examples.map(({ recording, engine, step, before, after }, index) => {
                const { id } = plan.recordings[recording]!;
                return (
                  <li key={index} className={styles.passage}>
                    <p dir={detectTextDirection(before + after)} lang={plan.language.tag}>
                      {before}
                      <strong>
                        <ForgivenPair row={row} language={plan.language.tag} />
                      </strong>
                      {after}
                    </p>
                    <Button
                      variant="link"
                      className={`figures small ${styles.source}`}
                      onClick={() => openDiff({ recording: id, engine: plan.engines[engine]!.name, step })}
                    >
                      <span className="visually-hidden">Open in the diff: </span>
                      <bdi>{truncateText(id, 24)}</bdi>
                      <ArrowUpRight aria-hidden />
                    </Button>
                  </li>
                );
              })}
            </ul>
          )}
        </JobView>
      </div>
    </Dialog>
  );
}
