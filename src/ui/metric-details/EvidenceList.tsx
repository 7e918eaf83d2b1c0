import { useCallback, useEffect, useRef, type ReactNode } from 'react';
import type { EvidenceQuery } from '../../core/metrics/evidence';
import type { Plan } from '../../core/comparison/plan';
import type { Runner } from '../../core/comparison/runner';
import type { DiffLocation } from '../../core/model/diff-location';
import { openMetricDiff } from '../diff/open-metric-diff';
import { useJob } from '../../state/use-job';
import { setViewValue } from '../../state/view-state';
import { JobView } from '../controls/job-status';
import { ExcerptTable } from './ExcerptTable';
import { listEvidenceJob } from '../../core/metrics/jobs';

export interface EvidenceSelection {
  title: string;
  evidence: EvidenceQuery;
}

/** The view state key of the `EvidenceSelection` from which a diff was opened. */
export const DIFF_EVIDENCE_KEY = 'diff.evidence';

/** The occurrences that make up a count. */
export function EvidenceList({
  plan,
  engine,
  metricId,
  title,
  evidence,
}: EvidenceSelection & { plan: Plan; engine: number; metricId: string }): ReactNode {
  const job = useJob(
    useCallback(
      (runner: Runner) => runner.analyze(listEvidenceJob, plan, { engine, evidence }),
      [plan, engine, evidence],
    ),
  );
  function openEvidenceDiff(diffLocation: DiffLocation): void {
    openMetricDiff(metricId, diffLocation);
    setViewValue(DIFF_EVIDENCE_KEY, { title, evidence }, { isTransient: true });
  }
  const headingRef = useRef<HTMLHeadingElement>(null);
  useEffect(() => headingRef.current?.focus(), []);
  return (
    <div>
      <h3 ref={headingRef} tabIndex={-1} style={{ outline: 0 }}>
        {title}
      </h3>
      <JobView job={job} label="Finding them">
        {(excerptList) => (
          <ExcerptTable
            label={title}
            excerptList={excerptList}
            language={plan.language.tag}
            onOpen={openEvidenceDiff}
          />
        )}
      </JobView>
    </div>
  );
}
