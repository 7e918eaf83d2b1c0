import { useEffect, useRef } from 'react';
import { findAdjacentStep } from '../../core/analysis/diff/locate';
import { getErrorMessage } from '../../core/utils/input-error';
import type { Scores } from '../../core/metrics/scores';
import type { Runner } from '../../core/comparison/runner';
import { showNotice } from '../../state/notices';
import { useRoute } from '../../state/route';
import { isNarrowingFilter } from './options';
import { findStepAtLocation, useDiffViewport } from './viewport';
import { setDiffLocation, selectStep } from './selection';
import type { PairDiff } from './use-diff';
import { runRequest } from '../../state/runner';
import type { RecordingTarget } from '../../core/analysis/diff/queries';
import { findDiffTargetsJob } from '../../core/analysis/diff/jobs';

export type NavigationDirection = 1 | -1;

/** The target steps in this recording and, for search matches, the `query` that finds them in other recordings. */
export interface NavigationTargets {
  steps: ArrayLike<number>;
  query?: string;
}

/** Returns the selected step if it is visible, or else a position just before the first visible word. */
export function getNavigationStartStep(diff: PairDiff, direction: NavigationDirection): number {
  const selectedStep = findStepAtLocation(diff, useRoute.getState());
  const anchorStep = findStepAtLocation(diff, useDiffViewport.getState().anchor) ?? selectedStep ?? 0;
  return anchorStep === selectedStep || direction < 0 ? anchorStep : anchorStep - 0.5;
}

/**
 * Finds the nearest recording with a target in `direction`, wrapping around the study and ending at the current
 * recording.
 */
async function findNextTarget(
  runner: Runner,
  scores: Scores,
  diff: PairDiff,
  direction: NavigationDirection,
  query?: string,
): Promise<RecordingTarget | undefined> {
  const { plan, recording, engine, filter } = diff;
  const recordingCount = plan.recordings.length;
  const findNearestRecording = (predicate: (index: number) => boolean): number | undefined => {
    for (let distance = 1; distance <= recordingCount; distance++) {
      const index = (recording + direction * distance + recordingCount) % recordingCount;
      if (predicate(index)) return index;
    }
    return undefined;
  };

  if (query === undefined && !isNarrowingFilter(filter)) {
    const { substitutions, deletions, insertions } = scores.columns;
    const index = findNearestRecording((recordingIndex) =>
      [substitutions, deletions, insertions].some(
        (column) => column![recordingIndex * plan.engines.length + engine]! > 0,
      ),
    );
    if (index === undefined) return undefined;
    const [target] = await runner.inspect(findDiffTargetsJob, plan, index, { engine, filter });
    return { ...target!, index };
  }
  const allTargets = await runner.analyze(findDiffTargetsJob, plan, { engine, filter, query });
  const targets = new Map(allTargets.map((target) => [target.index, target]));
  return targets.get(findNearestRecording((index) => targets.has(index)) ?? -1);
}

/** Returns a function that selects the next error or match, continuing into other recordings. */
export function useErrorNavigation(
  scores: Scores,
  diff: PairDiff,
): (targets: NavigationTargets, direction: NavigationDirection) => void {
  const abortControllerRef = useRef<AbortController>(undefined);
  useEffect(() => () => abortControllerRef.current?.abort(), [diff]);

  async function goToNextRecording(
    direction: NavigationDirection,
    query: string | undefined,
    signal: AbortSignal,
  ): Promise<void> {
    const target = await runRequest((runner) => findNextTarget(runner, scores, diff, direction, query), { signal });
    signal.throwIfAborted();
    if (!target) {
      showNotice({
        topic: 'walk',
        text: query === undefined ? 'No recording has such an error.' : `No recording has “${query}”.`,
      });
      return;
    }
    if ((target.index - diff.recording) * direction <= 0)
      showNotice({
        topic: 'walk',
        text: direction > 0 ? 'That was the last. Back at the first.' : 'That was the first. Now at the last.',
      });
    const recording = diff.plan.recordings[target.index]!.id;
    setDiffLocation({ recording, engine: diff.names.engine, step: direction > 0 ? target.first : target.last });
  }

  return ({ steps, query }, direction) => {
    abortControllerRef.current?.abort();
    const step = findAdjacentStep(steps, getNavigationStartStep(diff, direction), direction);
    if (step !== undefined) return selectStep(diff, step);
    const { signal } = (abortControllerRef.current = new AbortController());
    goToNextRecording(direction, query, signal).catch(
      (error: unknown) => signal.aborted || showNotice({ tone: 'error', text: getErrorMessage(error) }),
    );
  };
}
