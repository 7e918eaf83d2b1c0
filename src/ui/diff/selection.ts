import { useMemo } from 'react';
import { createDiffBookmark } from '../../core/analysis/diff/locate';
import type { Plan } from '../../core/comparison/plan';
import type { DiffLocation } from '../../core/model/diff-location';
import { useRoute } from '../../state/route';
import type { PairDiff } from './use-diff';
import { useEngineOrder } from '../controls/use-engine-order';

/**
 * Updates the location in the current history entry without adding one, so that Back from another view returns to it.
 */
export function setDiffLocation(diffLocation: Partial<DiffLocation>): void {
  const { view, recording, engine } = useRoute.getState();
  useRoute.setState({ view, recording, engine, ...diffLocation }, true);
}

export function selectStep({ names, outline }: PairDiff, step: number): void {
  if (step >= 0 && step < outline.operations.length)
    setDiffLocation({ ...names, ...createDiffBookmark(outline, step) });
}

/** The selection stays on its reference word. */
export function switchEngine(engine: string): void {
  setDiffLocation({ engine, offset: useRoute.getState().offset });
}

/** Returns the plan indexes of the route's recording and engine. The defaults are the first recording and the leader. */
export function useRoutedPair(plan: Plan): { recording: number; engine: number } {
  const id = useRoute((route) => route.recording);
  const name = useRoute((route) => route.engine);
  const recording = useMemo(() => plan.recordings.findIndex((candidate) => candidate.id === id), [plan, id]);
  const engine = plan.engines.findIndex((candidate) => candidate.name === name);
  const [leader = 0] = useEngineOrder(plan.engines);
  return { recording: Math.max(0, recording), engine: engine < 0 ? leader : engine };
}
