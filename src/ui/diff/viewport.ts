import { create } from 'zustand';
import { resolveDiffBookmark, type DiffBookmark } from '../../core/analysis/diff/locate';
import type { DiffOutline } from '../../core/analysis/diff/outline';
import type { DiffLocation } from '../../core/model/diff-location';

/** The selected word if it is visible, or else the first visible word. */
export interface ScrollAnchor extends DiffLocation {
  /** Its row's offset from the top of the frame, in pixels. */
  top: number;
}

export const useDiffViewport = create<{ anchor?: ScrollAnchor; visibleRowRange: [first: number, last: number] }>(
  () => ({
    visibleRowRange: [0, 0],
  }),
);

type PairNames = Pick<DiffLocation, 'recording' | 'engine'>;

/**
 * Converts `diffLocation` to a bookmark in the diff of `names`. From another engine's diff, only the reference word
 * applies.
 */
export function toPairBookmark(names: PairNames, diffLocation: Partial<DiffLocation> = {}): DiffBookmark {
  const { recording = names.recording, engine = names.engine, word, offset, step, hypothesisOffset } = diffLocation;
  if (recording !== names.recording) return {};
  return engine === names.engine ? { word, offset, step, hypothesisOffset } : { word, offset };
}

export function findStepAtLocation(
  { outline, names }: { outline: DiffOutline; names: PairNames },
  diffLocation?: Partial<DiffLocation>,
): number | undefined {
  return resolveDiffBookmark(outline, toPairBookmark(names, diffLocation));
}
