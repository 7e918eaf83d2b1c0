import { ChevronLeft, ChevronRight, X } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo, type ReactNode } from 'react';
import type { AlignmentExcerpt } from '../../core/comparison/alignment-excerpts';
import type { Runner } from '../../core/comparison/runner';
import { listEvidenceJob } from '../../core/metrics/jobs';
import type { Metric } from '../../core/metrics/metric';
import { getRecordingCounts, type Scores } from '../../core/metrics/scores';
import type { MetricId } from '../../core/model/metric-ids';
import { formatCount, formatPercent } from '../../core/utils/format';
import { DIFF_METRIC_KEY } from '../../state/route';
import { useJob } from '../../state/use-job';
import { setViewValue, useViewState } from '../../state/view-state';
import { IconButton } from '../controls/Button';
import { DIFF_EVIDENCE_KEY, type EvidenceSelection } from '../metric-details/EvidenceList';
import { QuotePair } from '../metric-details/ExcerptTable';
import styles from './findings.module.css';
import { selectStep } from './selection';
import type { PairDiff } from './use-diff';

/** The errors of the metrics that the diff's word marks do not show. */
const DEFAULT_EVIDENCE: Partial<Record<MetricId, EvidenceSelection>> = {
  punctuationErrorRate: { title: 'Punctuation errors', evidence: { kind: 'wrongMarks' } },
  segmentationErrorRate: { title: 'Sentence boundary errors', evidence: { kind: 'wrongBoundaries' } },
  ser: { title: 'Wrong sentences', evidence: { kind: 'wrongSentences' } },
};

/** The metric from which the diff was opened, and its errors in the displayed pair. */
interface Findings {
  metric: Metric;
  list?: { title: string; total: number; excerpts: AlignmentExcerpt[]; steps: Set<number> };
}

export function useMetricFindings(scores: Scores, { plan, recording, engine }: PairDiff): Findings | null {
  const [metricId] = useViewState<string>(DIFF_METRIC_KEY, '');
  const [selection] = useViewState(DIFF_EVIDENCE_KEY, DEFAULT_EVIDENCE[metricId as MetricId]);
  const metric = scores.metrics.find(({ id }) => id === metricId && id !== 'wer');
  const { data, pending } = useJob(
    useMemo(() => {
      if (!metric || !selection) return null;
      const { title, evidence } = selection;
      return async (runner: Runner) => {
        const { total, excerpts } = await runner.inspect(listEvidenceJob, plan, recording, { engine, evidence });
        return { title, total, excerpts, steps: new Set(excerpts.map(({ step }) => step)) };
      };
    }, [metric, selection, plan, recording, engine]),
  );
  return metric ? { metric, list: pending || !selection ? undefined : data } : null;
}

interface MetricFindingsProps extends Findings {
  scores: Scores;
  diff: PairDiff;
  selectedStep: number | undefined;
}

/** The metric's value for the pair, with buttons that step through its errors and a quote of the selected one. */
export function MetricFindings({ metric, list, scores, diff, selectedStep }: MetricFindingsProps): ReactNode {
  const steps = [...(list?.steps ?? [])].sort((a, b) => a - b);
  const previousStep = steps.findLast((step) => step < (selectedStep ?? -1));
  const nextStep = steps.find((step) => step > (selectedStep ?? -1));
  const excerpt = list?.excerpts.find(({ step }) => step === selectedStep);

  const selectFirstFinding = useEffectEvent(() => {
    if (selectedStep === undefined && nextStep !== undefined) selectStep(diff, nextStep);
  });
  const hasList = list !== undefined;
  useEffect(() => {
    if (hasList) selectFirstFinding();
  }, [hasList]);

  // While a rescoring is pending, `diff` may index into another plan than `scores`.
  const counts = diff.plan === scores.plan ? getRecordingCounts(scores, diff.recording, diff.engine) : null;
  return (
    <div role="group" aria-label={`${metric.name} in this recording`} className={styles.findings}>
      <div className="row figures">
        <span>
          <strong>{formatPercent(counts && metric.computeValue(counts, scores.plan.settings))}</strong> {metric.name}
        </span>
        {list && (
          <span className={styles.stepper}>
            <span className="muted">
              {list.title}: {formatCount(list.total)}
            </span>
            <IconButton
              icon={ChevronLeft}
              label={`Previous in “${list.title}”`}
              disabled={previousStep === undefined}
              onClick={() => selectStep(diff, previousStep!)}
            />
            <IconButton
              icon={ChevronRight}
              label={`Next in “${list.title}”`}
              disabled={nextStep === undefined}
              onClick={() => selectStep(diff, nextStep!)}
            />
          </span>
        )}
        <IconButton
          icon={X}
          label="Show word errors only"
          className={styles.close}
          onClick={() => setViewValue(DIFF_METRIC_KEY, undefined)}
        />
      </div>
      {excerpt && (
        <QuotePair reference={excerpt.reference} hypothesis={excerpt.hypothesis} language={diff.outline.language} />
      )}
    </div>
  );
}
