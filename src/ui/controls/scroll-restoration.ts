import { recordScrollOffset } from '../../state/view-state';

/** Content loads and is measured over several frames, and each may clamp or shift the offset. */
const MIN_STABLE_FRAMES = 10;
const MAX_IDLE_FRAMES = 60;
const USER_INPUT_EVENTS = ['wheel', 'touchstart', 'pointerdown', 'keydown'] as const;

/**
 * Holds `element` at `offset` until no job is pending and the layout is stable, or until the user acts. Returns a
 * function that stops it.
 */
function holdScrollOffset(element: Element, offset: number, onEnd: () => void): () => void {
  const listeners = new AbortController();
  let animationFrame = 0;
  let stableFrameCount = 0;
  let idleFrameCount = 0;

  function stopHolding(): void {
    cancelAnimationFrame(animationFrame);
    listeners.abort();
  }
  function endHolding(): void {
    stopHolding();
    onEnd();
  }
  function adjustOffset(): void {
    const isAtOffset = Math.abs(element.scrollTop - offset) < 1;
    if (!isAtOffset) element.scrollTop = offset;
    const isBusy = document.querySelector('[aria-busy=true]') !== null;
    stableFrameCount = isAtOffset && !isBusy ? stableFrameCount + 1 : 0;
    idleFrameCount = isBusy ? 0 : idleFrameCount + 1;
    if (stableFrameCount >= MIN_STABLE_FRAMES || idleFrameCount >= MAX_IDLE_FRAMES) endHolding();
    else animationFrame = requestAnimationFrame(adjustOffset);
  }

  for (const type of USER_INPUT_EVENTS)
    window.addEventListener(type, endHolding, { passive: true, signal: listeners.signal });
  adjustOffset();
  return stopHolding;
}

/** Records `element`'s vertical offset under `key`, and restores it. Returns the cleanup function. */
export function trackScrollOffset(element: Element, key: string, restoredOffsets: Map<string, number>): () => void {
  const eventTarget = element === document.documentElement ? document : element;
  const recordOffset = (): void => {
    if (!restoredOffsets.has(key)) recordScrollOffset(key, element.scrollTop);
  };
  recordOffset();
  eventTarget.addEventListener('scroll', recordOffset, { passive: true });
  const offset = restoredOffsets.get(key);
  const stopHolding =
    offset === undefined ? null : holdScrollOffset(element, offset, () => restoredOffsets.delete(key));
  return () => {
    stopHolding?.();
    eventTarget.removeEventListener('scroll', recordOffset);
  };
}
