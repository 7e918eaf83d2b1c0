import { SuffixBagDistance } from './bag-distance';
import {
  appendInsertions,
  BLOCK_COLUMNS,
  BLOCK_FIELDS,
  findBlockBelow,
  frontier,
  getBlockScore,
  getFrontierScore,
  loadColumns,
  loadRows,
  prependDeletions,
  STRIP_BLOCKS,
  STRIP_ROWS,
  sweepBlocks,
  sweepToCell,
  unloadRows,
  type Symbols,
} from './strip';

/** A score plus its bag distance can be this much lower elsewhere in a block, or further down its strip. */
const BAG_MARGIN = 2 * BLOCK_COLUMNS + STRIP_ROWS;

/** Above this cost per row, an unrelated passage costs little more than the path, so hardly a block can be skipped. */
export const MAX_SKIPPING_ERROR_RATE = 0.6;

/** About what a strip adds to the scores of unrelated passages. Raising all by this at once keeps the sweeps long. */
const THRESHOLD_STEP = 40;

/**
 * The blocks `left` to `right` of the frontier at `row`: those that a path to the target cell can cross at a cost of at
 * most `limit`. There is one frontier, so only the latest band is valid.
 */
export class Band {
  row = 0;
  left: number;
  right: number;
  /** If set, the scores are only lower bounds. */
  hasSkippedBlocks = false;
  readonly #rows: Symbols;
  readonly #columns: Symbols;
  /** The block of the diagonal through the origin. */
  readonly #originBlock: number;
  #targetRow: number;
  #targetColumn: number;
  #limit: number;
  #leftBag: SuffixBagDistance | null = null;
  #rightBag: SuffixBagDistance | null = null;
  #raisedThreshold = 0;

  constructor(rows: Symbols, columns: Symbols, limit: number, usesBagDistance: boolean) {
    loadColumns(columns, rows.length);
    this.#rows = rows;
    this.#columns = columns;
    this.#targetRow = rows.length;
    this.#targetColumn = columns.length;
    this.#limit = limit;
    this.left = this.right = this.#originBlock = (rows.length >> 5) + 2 * STRIP_BLOCKS;
    frontier[BLOCK_FIELDS * this.left] = 0;
    if (!usesBagDistance) return;
    this.#leftBag = new SuffixBagDistance(rows, columns);
    this.#rightBag = new SuffixBagDistance(rows, columns);
  }

  get isAtLastStrip(): boolean {
    return this.row + STRIP_ROWS >= this.#targetRow;
  }

  setTarget(row: number, column: number, limit: number): void {
    this.#targetRow = row;
    this.#targetColumn = column;
    this.#limit = limit;
    this.#leftBag = this.#rightBag = null;
  }

  #getColumn(block: number): number {
    return (block - this.#originBlock) * BLOCK_COLUMNS + this.row;
  }

  /** The first block that starts at or after `column`. */
  #getBlock(column: number): number {
    return this.#originBlock + ((column - this.row + BLOCK_COLUMNS - 1) >> 5);
  }

  /** How many diagonals `block` starts to the right of the target's. A path must pay for each. */
  #getDeviation(block: number): number {
    return this.#getColumn(block) - this.row - this.#targetColumn + this.#targetRow;
  }

  #exceedsBagLimit(bag: SuffixBagDistance | null, block: number): boolean {
    if (bag === null) return false;
    const column = Math.min(this.#getColumn(block), this.#columns.length);
    return getBlockScore(block) + bag.getDistance(this.row, column) - BAG_MARGIN > this.#limit;
  }

  #isBeyondLeftEdge(block: number): boolean {
    const deviation = this.#getDeviation(block + 1);
    if (deviation <= 0 && getBlockScore(block + 1) - deviation > this.#limit) return true;
    return this.#getColumn(block + 1) <= this.#targetColumn && this.#exceedsBagLimit(this.#leftBag, block);
  }

  #isBeyondRightEdge(block: number): boolean {
    return (
      this.#getColumn(block) >= this.#targetColumn ||
      getBlockScore(block) + this.#getDeviation(block) > this.#limit ||
      this.#exceedsBagLimit(this.#rightBag, block)
    );
  }

  #extendTo(block: number): void {
    while (this.right < block) appendInsertions(this.right++);
  }

  /** Drops the blocks that cannot end within the limit, and adds those that the next strip can reach. */
  #fit(): void {
    while (this.left < this.right && this.#isBeyondLeftEdge(this.left)) this.left++;
    while (this.left < this.right && this.#isBeyondRightEdge(this.right - 1)) this.right--;
    while (!this.#isBeyondRightEdge(this.right)) appendInsertions(this.right++);
    this.#extendTo(Math.min(this.right + STRIP_BLOCKS, this.#getBlock(this.#targetColumn)));
  }

  /** The score at `column`. Outside the band it is `limit`. */
  getScore(column: number): number {
    const first = this.#getColumn(this.left);
    return column < first || column > this.#getColumn(this.right)
      ? this.#limit
      : getFrontierScore(this.left, column - first);
  }

  #sweepBelow(threshold: number): void {
    if (threshold > this.#raisedThreshold) threshold = this.#raisedThreshold = threshold + THRESHOLD_STEP;
    const { left, right } = this;
    let sweptCount = 0;
    for (let next = findBlockBelow(threshold, left, right); next < right;) {
      const start = next;
      let end: number;
      do {
        end = Math.min(right, next + 1 + STRIP_BLOCKS);
        next = findBlockBelow(threshold, next + 1, right);
      } while (next < right && next <= end);
      sweepBlocks(start, end, this.#getColumn(start));
      sweptCount += end - start;
    }
    if (sweptCount < right - left) this.hasSkippedBlocks = true;
  }

  /**
   * Moves down one strip. Blocks whose scores are all at least `threshold` may be skipped. They keep their scores,
   * which remain lower bounds because no diagonal of an edit matrix decreases.
   */
  advance(threshold: number = this.#limit): void {
    this.#fit();
    prependDeletions(this.left);
    loadRows(this.#rows, this.row, this.row + STRIP_ROWS);
    if (threshold >= this.#limit) sweepBlocks(this.left, this.right, this.#getColumn(this.left));
    else this.#sweepBelow(threshold);
    unloadRows(this.#rows, this.row, this.row + STRIP_ROWS);
    this.row += STRIP_ROWS;
    this.left -= STRIP_BLOCKS;
    this.right -= STRIP_BLOCKS;
  }

  /** Drops the blocks from which no optimal path can reach the target, and returns the first column that is left. */
  narrowToTarget(): number {
    this.#extendTo(this.#getBlock(this.#targetColumn));
    let block = Math.max(this.left, this.#getBlock(this.#targetColumn - this.#targetRow + this.row + 1) - 1);
    const limit = Math.min(this.#limit, getBlockScore(block) + BLOCK_COLUMNS + STRIP_ROWS);
    while (block > this.left && getBlockScore(block) - this.#getDeviation(block) <= limit) block--;
    this.left = block;
    return this.#getColumn(block);
  }

  /**
   * Returns the score of the target, which must be in the next strip. With `recordsHistory`, the vertical history receives
   * the columns from `narrowToTarget`'s. The band is invalid afterwards.
   */
  finish(recordsHistory: boolean): number {
    const firstColumn = this.narrowToTarget();
    loadRows(this.#rows, this.row, this.#targetRow);
    const score = sweepToCell(this.left, firstColumn, this.#targetColumn, this.#targetRow - this.row, recordsHistory);
    unloadRows(this.#rows, this.row, this.#targetRow);
    return score;
  }
}
