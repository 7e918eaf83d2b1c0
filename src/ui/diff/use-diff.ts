import { useCallback } from 'react';
import type { DiffFilter } from '../../core/analysis/diff/filter';
import type { LoadedDiff } from '../../core/analysis/diff/queries';
import { MAX_UNVIRTUALIZED_ROWS } from '../../core/analysis/diff/initial-rows';
import type { Plan } from '../../core/comparison/plan';
import type { DiffLocation } from '../../core/model/diff-location';
import { useRoute } from '../../state/route';
import { useJob, type JobState } from '../../state/use-job';
import type { DiffOptions, DiffLayout } from './options';
import { toPairBookmark, useDiffViewport } from './viewport';
import { loadDiffJob } from '../../core/analysis/diff/jobs';

/** Rows are fetched and rendered in blocks of about one viewport. */
export const ROWS_PER_BLOCK: Record<DiffLayout, number> = { split: 8, inline: 8, interlinear: 2 };

/** The diff of one pair, with all of its request parameters, so that a view never mixes stale and current data. */
export interface PairDiff extends LoadedDiff {
  plan: Plan;
  recording: number;
  engine: number;
  names: Pick<DiffLocation, 'recording' | 'engine'>;
  layout: DiffLayout;
  asScored: boolean;
  filter: DiffFilter;
  isFullyRendered: boolean;
}

export function getBlockCount({ rows, layout }: PairDiff): number {
  return Math.ceil(rows.length / ROWS_PER_BLOCK[layout]);
}

export function getBlockRows({ rows, layout }: PairDiff, blockIndex: number): Int32Array {
  return rows.subarray(blockIndex * ROWS_PER_BLOCK[layout], (blockIndex + 1) * ROWS_PER_BLOCK[layout]);
}

export function useDiff(
  plan: Plan,
  recording: number,
  engine: number,
  { layout, asScored, filter: filterSelection }: DiffOptions,
): JobState<PairDiff> {
  return useJob(
    useCallback(
      async (runner) => {
        const otherEngineIndex = plan.engines.findIndex(({ name }) => name === filterSelection.rightEngine);
        const filter: DiffFilter = {
          ...filterSelection,
          rightEngine: otherEngineIndex < 0 || otherEngineIndex === engine ? undefined : otherEngineIndex,
        };
        const names = { recording: plan.recordings[recording]!.id, engine: plan.engines[engine]!.name };
        const bookmarks = [useDiffViewport.getState().anchor, useRoute.getState()].map((diffLocation) =>
          toPairBookmark(names, diffLocation),
        );
        const interlinear = layout === 'interlinear';
        const initialDiff = await runner.inspect(loadDiffJob, plan, recording, {
          engine,
          filter,
          asScored,
          interlinear,
          bookmarks,
        });
        const isFullyRendered = initialDiff.rows.length <= MAX_UNVIRTUALIZED_ROWS;
        return { ...initialDiff, plan, recording, engine, names, layout, asScored, filter, isFullyRendered };
      },
      [plan, recording, engine, layout, asScored, filterSelection],
    ),
  );
}
