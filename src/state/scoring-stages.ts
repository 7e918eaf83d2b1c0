import { computeScores } from '../api/scoring';
import { FIRST_STAGE_METRICS, getPrimaryMetrics } from '../core/metrics/primary-metrics';
import type { Metric } from '../core/metrics/metric';
import { getSupportedMetrics } from '../core/metrics/registry';
import { countRecordingCharacters, getPlanCacheCoverage } from '../core/comparison/batches';
import { runRequest } from './runner';
import { createPlan, type Plan } from '../core/comparison/plan';
import type { Scores } from '../core/metrics/scores';
import type { ScoringState } from './results';
import type { Workspace } from './workspace';

/** Below this size the primary metrics are computed in one stage, because separate stages would flicker. */
const SMALL_STUDY_CHARACTERS = 100_000;

export function isSmallPlan({ recordings }: Plan): boolean {
  let characterCount = 0;
  return recordings.every(
    (recording) => (characterCount += countRecordingCharacters(recording)) < SMALL_STUDY_CHARACTERS,
  );
}

function getScoringStages(plan: Plan): { label: string; metrics: readonly Metric[]; background?: boolean }[] {
  const primaryMetrics = getPrimaryMetrics(plan);
  return [
    { label: 'Aligning words', metrics: [...FIRST_STAGE_METRICS, ...(isSmallPlan(plan) ? primaryMetrics : [])] },
    // Without cached alignments, a stage costs another pass over the study.
    { label: 'Scoring', metrics: getPlanCacheCoverage(plan) === 'none' ? [] : primaryMetrics },
    { label: 'Scoring the other metrics', metrics: getSupportedMetrics(plan), background: true },
  ];
}

/** Scores the workspace, and passes the plan, the progress and the scores of each stage to `publishResults`. */
export async function scoreInStages(
  { study, settings }: Workspace,
  signal: AbortSignal,
  publishResults: (results: Partial<ScoringState>) => void,
): Promise<void> {
  const plan = await runRequest((runner) => createPlan(runner, study, settings), { signal });
  publishResults({ plan });
  let scores: Scores | undefined;
  for (const { label, metrics, background } of getScoringStages(plan)) {
    if (metrics.every((metric) => scores?.metrics.includes(metric))) continue;
    let publishedPercent = -1;
    // Whole percents avoid a render for each of thousands of batches.
    const onProgress = (fraction: number): void => {
      const percent = Math.floor(100 * fraction);
      if (percent !== publishedPercent) publishResults({ progress: { label, fraction } });
      publishedPercent = percent;
    };
    onProgress(0);
    scores = await runRequest((runner) => computeScores(runner, plan, metrics, scores), {
      signal,
      onProgress,
      background,
    });
    publishResults({ scores, isStale: false });
  }
  publishResults({ progress: null });
}
