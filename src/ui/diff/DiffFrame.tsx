import { useVirtualizer } from '@tanstack/react-virtual';
import { useCallback, useImperativeHandle, useRef } from 'react';
import type { ComponentProps, CSSProperties, MouseEvent, ReactNode, Ref } from 'react';
import { findVisibleRowPosition } from '../../core/analysis/diff/initial-rows';
import { joinClassNames } from '../controls/class-names';
import { EngineName } from '../controls/EngineName';
import { RowBlock } from './RowBlock';
import styles from './rows.module.css';
import { ROWS_PER_BLOCK, getBlockCount, getBlockRows, type PairDiff } from './use-diff';
import { useScrollAnchor } from './use-scroll-anchor';

export interface DiffFrameHandle {
  scrollToStep: (step: number) => void;
  focus: () => void;
}

interface DiffFrameProps extends Pick<ComponentProps<'div'>, 'className' | 'onKeyDown'> {
  ref?: Ref<DiffFrameHandle>;
  diff: PairDiff;
  selectedStep?: number;
  /** Called on a word click, with the alignment `step` and the `engine` index in the plan. */
  onSelectStep?: (step: number, engine: number) => void;
}

const LINE_HEIGHT_PIXELS = 27;
const WORDS_PER_LINE = { split: 8, inline: 15, interlinear: 10 };

/** Estimates a block's height in pixels, for use until it is measured. */
function estimateHeight(diff: PairDiff, blockIndex: number): number {
  const { outline, layout, plan } = diff;
  const stackedLineCount = layout === 'interlinear' ? plan.engines.length + 1 : 1;
  const stepsPerLine = WORDS_PER_LINE[layout] * (outline.spaced ? 1 : 2.5);
  return getBlockRows(diff, blockIndex).reduce((height, row) => {
    const lineCount = Math.ceil((outline.rowSteps[row + 1]! - outline.rowSteps[row]!) / stepsPerLine);
    return height + (lineCount * stackedLineCount + 0.5) * LINE_HEIGHT_PIXELS;
  }, 0);
}

function ColumnTitles({ diff: { layout, plan, engine, outline } }: { diff: PairDiff }): ReactNode {
  if (layout !== 'split') return null;
  return (
    <div className={styles.titles}>
      <span dir={outline.directions.reference}>Reference</span>
      <span dir={outline.directions.hypothesis}>
        <EngineName engine={plan.engines[engine]!} />
      </span>
    </div>
  );
}

/** The scrollable rows of a non-empty diff. A long diff is virtualized: only blocks near the viewport are mounted. */
export function DiffFrame({ ref, diff, selectedStep, onSelectStep, className, onKeyDown }: DiffFrameProps): ReactNode {
  const frameRef = useRef<HTMLDivElement>(null);
  const totalBlockCount = getBlockCount(diff);
  // oxlint-disable-next-line react/incompatible-library -- only plain numbers from it reach the memoized blocks
  const virtualizer = useVirtualizer({
    enabled: !diff.isFullyRendered,
    count: totalBlockCount,
    overscan: 1,
    getScrollElement: () => frameRef.current,
    estimateSize: (blockIndex) => estimateHeight(diff, blockIndex),
    // Measured heights remain good estimates when only the engine or the rules change.
    getItemKey: useCallback(
      (blockIndex: number) =>
        [diff.names.recording, diff.layout, diff.rows[blockIndex * ROWS_PER_BLOCK[diff.layout]]].join(),
      [diff],
    ),
  });
  const { scrollToStep, onScroll } = useScrollAnchor(
    frameRef,
    diff,
    selectedStep,
    (blockIndex) => virtualizer.measurementsCache[blockIndex]?.start,
  );
  useImperativeHandle(ref, () => ({
    scrollToStep: (step) => scrollToStep(step, 0),
    focus: () => frameRef.current?.focus(),
  }));

  function handleClick({ target }: MouseEvent): void {
    const wordElement = (target as Element).closest<HTMLElement>('[data-step]');
    // A drag selects text for copying.
    if (!wordElement || getSelection()?.isCollapsed === false) return;
    onSelectStep?.(
      Number(wordElement.dataset.step),
      Number(wordElement.closest<HTMLElement>('[data-engine]')?.dataset.engine ?? diff.engine),
    );
  }

  const items = virtualizer.getVirtualItems();
  const blocks = diff.isFullyRendered
    ? Array.from({ length: totalBlockCount }, (_, blockIndex) => blockIndex)
    : items.map(({ index }) => index);
  const selectedBlock =
    selectedStep === undefined
      ? -1
      : Math.floor(findVisibleRowPosition(diff, selectedStep) / ROWS_PER_BLOCK[diff.layout]);

  return (
    <div className={joinClassNames(styles.frame, className)}>
      <ColumnTitles diff={diff} />
      {/* oxlint-disable jsx-a11y/no-noninteractive-element-interactions, jsx-a11y/no-noninteractive-tabindex -- one tab stop scrolls and moves through thousands of words */}
      <div
        ref={frameRef}
        role="region"
        aria-label="Aligned text"
        tabIndex={0}
        className={joinClassNames(styles.scroller, onSelectStep && styles.selectable)}
        onScroll={onScroll}
        onClick={handleClick}
        onKeyDown={onKeyDown}
      >
        <div
          style={diff.isFullyRendered ? undefined : { height: virtualizer.getTotalSize(), paddingTop: items[0]?.start }}
        >
          {blocks.map((blockIndex) => (
            <div
              key={blockIndex}
              ref={diff.isFullyRendered ? undefined : virtualizer.measureElement}
              data-index={blockIndex}
              className={styles.block}
              style={{ '--height': `${virtualizer.measurementsCache[blockIndex]?.size ?? 0}px` } as CSSProperties}
            >
              <RowBlock
                diff={diff}
                blockIndex={blockIndex}
                selectedStep={blockIndex === selectedBlock ? selectedStep : undefined}
              />
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
