import { useEffect, useRef, type RefObject } from 'react';

/**
 * Returns the ref of a positioned, horizontally scrolling row. The row centers its child that matches `selector` when it
 * is resized or `selectionKey` changes.
 */
export function useCenteredChild<Row extends HTMLElement>(
  selector: string,
  selectionKey: unknown,
): RefObject<Row | null> {
  const rowRef = useRef<Row>(null);
  useEffect(() => {
    const row = rowRef.current!;
    const observer = new ResizeObserver(() => {
      const child = row.querySelector<HTMLElement>(selector);
      if (child) row.scrollLeft = child.offsetLeft - (row.clientWidth - child.offsetWidth) / 2;
    });
    observer.observe(row);
    return () => observer.disconnect();
  }, [selector, selectionKey]);
  return rowRef;
}
