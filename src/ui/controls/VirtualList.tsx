import { useRef, type ReactNode } from 'react';
import { ScrollContainer } from './ScrollContainer';
import { useVirtualItems } from './use-virtual-items';
import styles from './VirtualList.module.css';

const INITIAL_ITEM_COUNT = 12;
const MAX_HEIGHT_REM = 48;

interface VirtualListProps<Item> {
  label: string;
  items: readonly Item[];
  /** In pixels. Rendered items are measured. */
  estimatedHeight: number;
  renderItem: (item: Item) => ReactNode;
}

/** A scrolling list that renders only the items near its viewport. Change its `key` to return to the top. */
export function VirtualList<Item>({ label, items, estimatedHeight, renderItem }: VirtualListProps<Item>): ReactNode {
  const containerRef = useRef<HTMLDivElement>(null);
  const { indexes, paddingTop, paddingBottom, measureItem } = useVirtualItems({
    containerRef,
    itemCount: items.length,
    initialItemCount: INITIAL_ITEM_COUNT,
    estimatedHeight,
    overscan: 6,
  });
  if (items.length === 0) return <p className="muted">There are none.</p>;
  return (
    <ScrollContainer ref={containerRef} label={label} maxHeight={MAX_HEIGHT_REM}>
      <ul aria-label={label} className={styles.list} style={{ paddingTop, paddingBottom }}>
        {indexes.map((index) => (
          <li key={index} ref={measureItem} data-index={index} aria-setsize={items.length} aria-posinset={index + 1}>
            {renderItem(items[index]!)}
          </li>
        ))}
      </ul>
    </ScrollContainer>
  );
}
