import { create } from 'zustand';
import { getErrorMessage } from '../core/utils/input-error';
import type { Scores } from '../core/metrics/scores';
import type { Plan } from '../core/comparison/plan';
import type { Study } from '../core/model/study';
import { isBlankStudy, useWorkspace, type Workspace } from './workspace';

export interface ScoringState {
  /** The latest plan. It is published before its scores, so that analyses can start immediately. */
  plan: Plan | null;
  /** The latest scores, with their plan. Slow metrics are added to `scores.metrics` later. */
  scores: Scores | null;
  /** True if `scores` is not for the current study and settings. */
  isStale: boolean;
  /** The stage in progress, or null when every metric is computed. */
  progress: { label: string; fraction: number } | null;
  error: string | null;
}

const INITIAL_SCORING_STATE: ScoringState = { plan: null, scores: null, isStale: false, progress: null, error: null };

export const useResults = create<ScoringState>(() => INITIAL_SCORING_STATE);

/** Returns the current scores once every metric is computed, unless nothing was scored. */
export function getCompleteScores({ scores, progress, isStale, error }: ScoringState): Scores | null {
  const isComplete = progress === null && !isStale && error === null;
  return isComplete && scores?.plan.recordings.length && scores.plan.engines.length ? scores : null;
}

let abortController = new AbortController();

async function runScoring(signal: AbortSignal): Promise<void> {
  const workspace = useWorkspace.getState();
  const publishResults = (results: Partial<ScoringState>): void => {
    if (!signal.aborted) useResults.setState(results);
  };
  try {
    // Imported on first use, which keeps the metrics' code out of the first screen's bundle.
    const { scoreInStages } = await import('./scoring-stages');
    await scoreInStages(workspace, signal, publishResults);
  } catch (error) {
    publishResults({ progress: null, error: getErrorMessage(error) });
  }
}

/** Scores the workspace, cancelling any earlier request. */
export function rescoreWorkspace(): void {
  abortController.abort();
  abortController = new AbortController();
  if (isBlankStudy(useWorkspace.getState().study)) return useResults.setState(INITIAL_SCORING_STATE);
  useResults.setState({ isStale: true, progress: { label: 'Aligning words', fraction: 0 }, error: null });
  void runScoring(abortController.signal);
}

export function cancelScoring(): void {
  abortController.abort();
  useResults.setState(({ isStale, plan }) => ({
    progress: null,
    plan: isStale ? null : plan,
    error: 'Scoring was stopped.',
  }));
}

/** Notes, vendors' details and the study's name change nothing in a plan. */
function hasSameScoringInputs({ study, settings }: Workspace, previous: Workspace): boolean {
  const serializeEngineRoles = ({ engines }: Study): string =>
    JSON.stringify(engines.map(({ name, shortName, isReference = false }) => [name, shortName, isReference]));
  return (
    settings === previous.settings &&
    study.recordings === previous.study.recordings &&
    study.warnings === previous.study.warnings &&
    serializeEngineRoles(study) === serializeEngineRoles(previous.study)
  );
}

export function startScoring(): void {
  useWorkspace.subscribe((state, previous) => hasSameScoringInputs(state, previous) || rescoreWorkspace());
  rescoreWorkspace();
}
