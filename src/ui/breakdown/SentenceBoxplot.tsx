import { useCallback, type ReactNode } from 'react';
import { createSentenceBoxplot } from '../../core/analysis/breakdown/breakdown-boxplot';
import type { Metric } from '../../core/metrics/metric';
import type { Scores } from '../../core/metrics/scores';
import type { Runner } from '../../core/comparison/runner';
import { useJob } from '../../state/use-job';
import { ChartView } from '../charts/ChartView';
import { JobView } from '../controls/job-status';
import { useVisibleEngines } from '../overview/use-visible-engines';

/** The boxplot of a study with one recording, whose points are its sentences. */
export function SentenceBoxplot({ scores, metric }: { scores: Scores; metric: Metric }): ReactNode {
  const engineOrder = useVisibleEngines(scores);
  const job = useJob(
    useCallback(
      (runner: Runner) => createSentenceBoxplot(runner, scores, metric, engineOrder),
      [scores, metric, engineOrder],
    ),
  );
  return (
    <JobView job={job} label="Scoring each sentence">
      {(chart) => <ChartView chart={chart} metricId={metric.id} />}
    </JobView>
  );
}
