import { useVirtualizer } from '@tanstack/react-virtual';
import { range } from 'd3-array';
import type { RefCallback, RefObject } from 'react';

interface VirtualItemOptions {
  containerRef: RefObject<HTMLElement | null>;
  itemCount: number;
  /** The number of items rendered before the container is measured. A list no longer than this is rendered whole. */
  initialItemCount: number;
  estimatedHeight: number;
  overscan: number;
}

interface VirtualItems {
  indexes: number[];
  /** The heights, in pixels, of the items that are not rendered. */
  paddingTop: number;
  paddingBottom: number;
  /** The ref of each rendered item, which must also have `data-index`. */
  measureItem?: RefCallback<Element>;
  scrollToItem: (index: number) => void;
}

/** Returns the items of a list that are in or near the viewport of its scroll container. */
export function useVirtualItems(options: VirtualItemOptions): VirtualItems {
  const { containerRef, itemCount, initialItemCount, estimatedHeight, overscan } = options;
  // oxlint-disable-next-line react/incompatible-library -- the app does not use the React Compiler
  const virtualizer = useVirtualizer({
    count: itemCount,
    enabled: itemCount > initialItemCount,
    getScrollElement: () => containerRef.current,
    initialOffset: () => containerRef.current?.scrollTop ?? 0,
    estimateSize: () => estimatedHeight,
    overscan,
    useFlushSync: false,
  });
  const scrollToItem = (index: number): void => virtualizer.scrollToIndex(index, { align: 'start' });
  const items = virtualizer.getVirtualItems();
  if (items.length === 0)
    return { indexes: range(Math.min(itemCount, initialItemCount)), paddingTop: 0, paddingBottom: 0, scrollToItem };
  return {
    indexes: items.map(({ index }) => index),
    paddingTop: items[0]!.start,
    paddingBottom: virtualizer.getTotalSize() - items.at(-1)!.end,
    measureItem: virtualizer.measureElement,
    scrollToItem,
  };
}
