import { useImperativeHandle, useLayoutEffect, useRef, type ReactNode, type Ref } from 'react';
import { hashText } from '../../core/utils/hash';
import { useViewStateStore } from '../../state/view-state';
import styles from './DataTable.module.css';
import { trackScrollOffset } from './scroll-restoration';

interface ScrollContainerProps {
  label: string;
  /** In rem. With it the container also scrolls vertically, and the history entry keeps its offset. */
  maxHeight?: number;
  ref?: Ref<HTMLDivElement>;
  children: ReactNode;
}

/** A horizontally scrollable container that is also keyboard-accessible. */
export function ScrollContainer({ label, maxHeight, ref, children }: ScrollContainerProps): ReactNode {
  const containerRef = useRef<HTMLDivElement>(null);
  useImperativeHandle(ref, () => containerRef.current!, []);
  const restoredOffsets = useViewStateStore((state) => state.restoredOffsets);
  // Hashed, because `label` may contain transcript text.
  const key = maxHeight === undefined ? null : `list.${hashText(label)}`;
  useLayoutEffect(
    () => (key === null ? undefined : trackScrollOffset(containerRef.current!, key, restoredOffsets)),
    [key, restoredOffsets],
  );
  return (
    <div
      ref={containerRef}
      role="group"
      aria-label={`${label}, scrollable`}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a scrolling area must be reachable
      tabIndex={0}
      className={`scroll-shadows ${styles.frame}`}
      style={maxHeight === undefined ? undefined : { maxHeight: `min(${maxHeight}rem, 75dvh)` }}
    >
      {children}
    </div>
  );
}
