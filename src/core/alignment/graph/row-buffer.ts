type RowValues = Uint16Array | Int32Array | Float64Array;

/** Rows of a banded matrix, written one after another into one array. */
export class RowBuffer<Values extends RowValues> {
  /** Row `r` has column `c`, from `firstColumns[r]` to `lastColumns[r]`, at `values[origins[r] + c]`. */
  values: Values;
  readonly origins: Int32Array;
  readonly firstColumns: Int32Array;
  readonly lastColumns: Int32Array;
  readonly #ArrayType: new (length: number) => Values;
  #capacity: number;
  #length = 0;
  #rowCount = 0;

  constructor(ArrayType: new (length: number) => Values, maxRowCount: number) {
    this.#ArrayType = ArrayType;
    this.values = new ArrayType((this.#capacity = Math.min(1 << 14, 16 * maxRowCount)));
    this.origins = new Int32Array(maxRowCount);
    this.firstColumns = new Int32Array(maxRowCount);
    this.lastColumns = new Int32Array(maxRowCount);
  }

  clear(): void {
    this.#length = this.#rowCount = 0;
  }

  /**
   * Makes room for the columns `first` to `last` of the next row, and returns its origin. Rows before `firstLiveRow` may
   * be discarded.
   */
  reserveRow(first: number, last: number, firstLiveRow: number = 0): number {
    if (this.#length + last - first >= this.#capacity) this.#makeRoom(last - first + 1, firstLiveRow);
    return this.#length - first;
  }

  /** Adds the reserved row, keeping only the columns `first` to `last`. */
  commitRow(origin: number, first: number, last: number): void {
    const row = this.#rowCount++;
    this.firstColumns[row] = first;
    this.lastColumns[row] = last;
    this.origins[row] = origin;
    this.#length = origin + last + 1;
  }

  addEmptyRow(): void {
    this.commitRow(this.#length, 0, -1);
  }

  #makeRoom(width: number, firstLiveRow: number): void {
    const start =
      firstLiveRow < this.#rowCount ? this.origins[firstLiveRow]! + this.firstColumns[firstLiveRow]! : this.#length;
    const live = this.values.subarray(start, this.#length);
    const capacity = 2 * (live.length + width);
    if (capacity > this.#capacity) this.values = new this.#ArrayType((this.#capacity = capacity));
    this.values.set(live);
    this.#length = live.length;
    for (let row = firstLiveRow; start > 0 && row < this.#rowCount; row++) this.origins[row]! -= start;
  }
}
