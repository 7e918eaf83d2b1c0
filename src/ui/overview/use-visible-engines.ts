import { useMemo } from 'react';
import type { Plan } from '../../core/comparison/plan';
import { useViewState } from '../../state/view-state';
import { useEngineOrder } from '../controls/use-engine-order';
import { useIncrementalCount } from '../controls/use-incremental-count';

/** The Overview displays this many of the best engines until the user asks for all. */
export const INITIAL_ENGINE_COUNT = 12;
const ENGINES_PER_FRAME = 6;

export const useShowsAllEngines = (): [boolean, (value: boolean) => void] => useViewState('overview.allEngines', false);

/** Returns the plan indexes of the engines that the Overview displays, in rank order. */
export function useVisibleEngines({ plan }: { plan: Plan }): number[] {
  const order = useEngineOrder(plan.engines);
  const [showsAll] = useShowsAllEngines();
  const count = useIncrementalCount(
    showsAll ? order.length : INITIAL_ENGINE_COUNT,
    INITIAL_ENGINE_COUNT,
    ENGINES_PER_FRAME,
  );
  return useMemo(() => order.slice(0, count), [order, count]);
}
