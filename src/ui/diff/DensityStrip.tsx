import { useMemo, type ReactNode } from 'react';
import { DELETION, EDIT_NAMES, HIT, INSERTION, SUBSTITUTION } from '../../core/alignment/operations';
import { findFirstIndex } from '../../core/utils/bisect';
import { findRowOfStep } from '../../core/analysis/diff/locate';
import { formatCount } from '../../core/utils/format';
import { useDiffViewport } from './viewport';
import type { PairDiff } from './use-diff';
import styles from './view.module.css';

const MAX_BARS = 160;
/**
 * Bars are scaled to the highest error density, but at least to this value, so that an isolated error does not fill a
 * bar.
 */
const MIN_SCALE = 0.3;
const OPERATIONS = [SUBSTITUTION, DELETION, INSERTION, HIT];

/** Returns an SVG path per operation, stacked in a view box of height 1 and width 1 per row. */
function computeBarPaths({ outline: { operations, rowSteps }, targetSteps }: PairDiff): string[] {
  const rowCount = rowSteps.length - 1;
  const rowsPerBar = Math.ceil(rowCount / MAX_BARS);
  let stopIndex = 0;
  const bars = Array.from({ length: Math.ceil(rowCount / rowsPerBar) }, (_, bar) => {
    const [startRow, endRow] = [bar * rowsPerBar, Math.min(rowCount, (bar + 1) * rowsPerBar)];
    const fractions = [0, 0, 0, 0];
    for (; stopIndex < targetSteps.length && targetSteps[stopIndex]! < rowSteps[endRow]!; stopIndex++)
      fractions[operations[targetSteps[stopIndex]!]!]! += 1 / (rowSteps[endRow]! - rowSteps[startRow]!);
    return { from: startRow, width: (endRow - startRow) * 0.8, fractions, base: 1 };
  });
  const scale = Math.max(
    MIN_SCALE,
    ...bars.map(({ fractions }) => fractions.reduce((sum, fraction) => sum + fraction)),
  );
  return OPERATIONS.map((operation) =>
    bars
      .map((bar) => {
        const height = bar.fractions[operation]! / scale;
        return height > 0 ? `M${bar.from} ${(bar.base -= height)}h${bar.width}v${height}h${-bar.width}z` : '';
      })
      .join(''),
  );
}

interface DensityStripProps {
  diff: PairDiff;
  matches?: Int32Array;
  onJump: (step: number) => void;
}

/** The error density along the recording, with a slider that scrolls to a row. */
export function DensityStrip({ diff, matches, onJump }: DensityStripProps): ReactNode {
  const { outline, rows } = diff;
  const rowCount = outline.rowSteps.length - 1;
  const [firstVisibleRow, lastVisibleRow] = useDiffViewport(({ visibleRowRange }) => visibleRowRange);
  const bars = useMemo(() => computeBarPaths(diff), [diff]);
  const ticks = useMemo(
    () =>
      [...new Set(matches?.map((step) => findRowOfStep(outline, step)))].map((row) => `M${row + 0.4} 0v0.25`).join(''),
    [matches, outline],
  );

  function jumpToRow(row: number): void {
    // If a filter hides `row`, uses the nearest visible row in the direction of movement.
    const position =
      row >= firstVisibleRow
        ? Math.min(
            rows.length - 1,
            findFirstIndex(rows.length, (index) => rows[index]! >= row),
          )
        : Math.max(0, findFirstIndex(rows.length, (index) => rows[index]! > row) - 1);
    onJump(outline.rowSteps[rows[position]!]!);
  }

  return (
    <div className={styles.densityStrip}>
      <svg aria-hidden viewBox={`0 0 ${rowCount} 1`} preserveAspectRatio="none">
        <rect x={firstVisibleRow} width={lastVisibleRow - firstVisibleRow + 1} height={1} />
        {bars.map((path, index) => (
          <path key={index} d={path} className={styles[EDIT_NAMES[OPERATIONS[index]!]!]} />
        ))}
        <path d={ticks} className={styles.searchMatches} />
      </svg>
      <input
        type="range"
        aria-label="Place in the recording"
        aria-valuetext={`Row ${formatCount(firstVisibleRow + 1)} of ${formatCount(rowCount)}`}
        title="Errors along the recording. Click to go there."
        max={rowCount - 1}
        value={firstVisibleRow}
        onChange={({ target }) => jumpToRow(target.valueAsNumber)}
      />
    </div>
  );
}
