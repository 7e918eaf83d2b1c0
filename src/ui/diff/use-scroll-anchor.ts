import { useEffect, useEffectEvent, useLayoutEffect, useRef, type RefObject } from 'react';
import { findRowOfStep, createDiffBookmark } from '../../core/analysis/diff/locate';
import { findVisibleRowPosition } from '../../core/analysis/diff/initial-rows';
import type { PlannedRecording } from '../../core/comparison/comparison';
import { useRoute } from '../../state/route';
import { findStepAtLocation, useDiffViewport } from './viewport';
import { ROWS_PER_BLOCK, type PairDiff } from './use-diff';

/** Rows load and are measured over several frames, and each may shift the target row. */
const MIN_STABLE_FRAMES = 6;
const MAX_FRAMES = 600;
const USER_SCROLL_EVENTS = ['wheel', 'touchstart', 'pointerdown'] as const;

export interface ScrollController {
  /**
   * Scrolls the row of `step` to `top` pixels below the top of the frame or, without `top`, scrolls its word into view.
   */
  scrollToStep: (step: number, top?: number) => void;
  onScroll: () => void;
}

function getRelativeBounds(frame: HTMLElement, element: Element): { top: number; bottom: number } {
  const { top, bottom } = element.getBoundingClientRect();
  const origin = frame.getBoundingClientRect().top;
  return { top: top - origin, bottom: bottom - origin };
}

function getDiffRecording({ plan, recording }: PairDiff): PlannedRecording {
  return plan.recordings[recording]!;
}

/** Scrolls to the selection, and preserves the scroll anchor when the rows are replaced. */
export function useScrollAnchor(
  frameRef: RefObject<HTMLElement | null>,
  diff: PairDiff,
  selectedStep: number | undefined,
  getBlockOffset: (blockIndex: number) => number | undefined,
): ScrollController {
  const animationFrameRef = useRef(0);
  const previousRef = useRef<{ diff: PairDiff; selectedStep?: number; word?: number }>(undefined);

  function cancelScrollAdjustment(): void {
    cancelAnimationFrame(animationFrameRef.current);
    animationFrameRef.current = 0;
  }

  function updateAnchor(targetStep?: number): void {
    const frame = frameRef.current;
    if (!frame) return;
    const visible = [...frame.querySelectorAll<HTMLElement>('[data-row]')]
      .map((element) => ({ row: Number(element.dataset.row), ...getRelativeBounds(frame, element) }))
      .filter(({ top, bottom }) => bottom > 1 && top < frame.clientHeight);
    if (visible.length === 0) return;
    const { outline, names } = diff;
    const findVisibleRow = (step: number | undefined): (typeof visible)[number] | undefined =>
      step === undefined ? undefined : visible.find(({ row }) => row === findRowOfStep(outline, step));
    const step = [targetStep, selectedStep].find(findVisibleRow) ?? outline.rowSteps[visible[0]!.row]!;
    useDiffViewport.setState({
      anchor: { ...names, ...createDiffBookmark(outline, step), top: findVisibleRow(step)?.top ?? 0 },
      visibleRowRange: [visible[0]!.row, visible.at(-1)!.row],
    });
  }

  function scrollToStep(step: number, requestedTop?: number): void {
    const frame = frameRef.current!;
    const position = findVisibleRowPosition(diff, step);
    let stableFrameCount = 0;
    let frameCount = 0;
    let top = requestedTop;
    let hasJumped = false;

    function adjustScroll(): void {
      const row = frame.querySelector(`[data-row="${diff.rows[position]}"]`);
      const previous = frame.scrollTop;
      if (row) {
        const rowTop = getRelativeBounds(frame, row).top;
        const word = getRelativeBounds(frame, frame.querySelector(`[aria-current][data-step="${step}"]`) ?? row);
        const visible = !hasJumped && word.top >= 0 && word.bottom <= frame.clientHeight * 0.85;
        top ??= visible ? rowTop : frame.clientHeight / 3 - (word.top - rowTop);
        if (Math.abs(rowTop - top) >= 1) frame.scrollTop += rowTop - top;
        updateAnchor(step);
      } else if (!diff.isFullyRendered) {
        hasJumped = true;
        frame.scrollTop = getBlockOffset(Math.floor(position / ROWS_PER_BLOCK[diff.layout])) ?? previous;
      }
      stableFrameCount = row && frame.scrollTop === previous ? stableFrameCount + 1 : 0;
      animationFrameRef.current =
        stableFrameCount < MIN_STABLE_FRAMES && frameCount++ < MAX_FRAMES ? requestAnimationFrame(adjustScroll) : 0;
    }

    cancelScrollAdjustment();
    useDiffViewport.setState({ anchor: { ...diff.names, ...createDiffBookmark(diff.outline, step), top: top ?? 0 } });
    adjustScroll();
  }

  const syncScrollPosition = useEffectEvent(() => {
    const previous = previousRef.current;
    const { offset, word } = useRoute.getState();
    const current = (previousRef.current = { diff, selectedStep, word: offset ?? word });
    const isSameRecording = previous?.diff.names.recording === diff.names.recording;
    const hasMoved =
      !isSameRecording ||
      (previous.diff === diff ? previous.selectedStep !== selectedStep : previous.word !== current.word);
    if (selectedStep !== undefined && hasMoved) return scrollToStep(selectedStep);
    // Typing shifts every later offset, so the scroll position is then more reliable than the anchor.
    const wasTextEdited =
      isSameRecording && selectedStep === undefined && getDiffRecording(previous.diff) !== getDiffRecording(diff);
    if (previous?.diff === diff || wasTextEdited) return updateAnchor();
    const { anchor } = useDiffViewport.getState();
    const step = findStepAtLocation(diff, anchor);
    return step === undefined ? scrollToStep(0, 0) : scrollToStep(step, anchor!.top);
  });
  useLayoutEffect(() => syncScrollPosition(), [diff, selectedStep]);

  useEffect(() => {
    const frame = frameRef.current!;
    for (const type of USER_SCROLL_EVENTS) frame.addEventListener(type, cancelScrollAdjustment, { passive: true });
    return () => {
      cancelScrollAdjustment();
      for (const type of USER_SCROLL_EVENTS) frame.removeEventListener(type, cancelScrollAdjustment);
    };
  }, [frameRef]);

  // On a narrow screen the inspector opens below the rows, and may cover the word that was just selected.
  const revealCoveredSelection = useEffectEvent((frame: HTMLElement, previousHeight: number) => {
    const word = frame.querySelector('[aria-current]');
    if (!word || selectedStep === undefined) return;
    const { top, bottom } = getRelativeBounds(frame, word);
    if (top < previousHeight && bottom > frame.clientHeight) scrollToStep(selectedStep);
  });
  useEffect(() => {
    const frame = frameRef.current!;
    let previousHeight = frame.clientHeight;
    const observer = new ResizeObserver(() => {
      if (frame.clientHeight < previousHeight) revealCoveredSelection(frame, previousHeight);
      previousHeight = frame.clientHeight;
    });
    observer.observe(frame);
    return () => observer.disconnect();
  }, [frameRef]);

  return { scrollToStep, onScroll: () => animationFrameRef.current === 0 && updateAnchor() };
}
