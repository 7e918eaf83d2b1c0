/**
 * Returns, for each row of `weights`, its column in a one-to-one assignment with the maximum total weight, or -1. A pair
 * without a positive weight is left unassigned. This is the Hungarian method, in O(n²m) for sizes n ≤ m.
 */
export function findOptimalAssignment(weights: readonly (readonly number[])[]): number[] {
  const rowCount = weights.length;
  const columnCount = weights[0]?.length ?? 0;
  const columnByRow = weights.map(() => -1);
  const assign = (row: number, column: number): void => {
    if (row >= 0 && column >= 0 && weights[row]![column]! > 0) columnByRow[row] = column;
  };
  if (rowCount <= columnCount)
    minimizeCost(rowCount, columnCount, (row, column) => -weights[row]![column]!).forEach(assign);
  else
    minimizeCost(columnCount, rowCount, (column, row) => -weights[row]![column]!).forEach((column, row) =>
      assign(row, column),
    );
  return columnByRow;
}

/** Assigns every row by shortest augmenting paths, and returns each column's row or -1. `rowCount` ≤ `columnCount`. */
function minimizeCost(
  rowCount: number,
  columnCount: number,
  getCost: (row: number, column: number) => number,
): Int32Array {
  // Each search starts from one extra column, which holds the row that is being added.
  const root = columnCount;
  const rowByColumn = new Int32Array(columnCount + 1).fill(-1);
  const rowPotentials = new Float64Array(rowCount);
  const columnPotentials = new Float64Array(columnCount + 1);
  const predecessors = new Int32Array(columnCount);
  for (let newRow = 0; newRow < rowCount; newRow++) {
    const slacks = new Float64Array(columnCount + 1).fill(Infinity);
    const isVisited = new Uint8Array(columnCount + 1);
    let current = root;
    rowByColumn[root] = newRow;
    while (rowByColumn[current]! >= 0) {
      isVisited[current] = 1;
      const row = rowByColumn[current]!;
      let nearest = -1;
      for (let column = 0; column < columnCount; column++) {
        if (isVisited[column]) continue;
        const slack = getCost(row, column) - rowPotentials[row]! - columnPotentials[column]!;
        if (slack < slacks[column]!) [slacks[column], predecessors[column]] = [slack, current];
        if (nearest < 0 || slacks[column]! < slacks[nearest]!) nearest = column;
      }
      const delta = slacks[nearest]!;
      for (let column = 0; column <= columnCount; column++) {
        if (isVisited[column]) {
          rowPotentials[rowByColumn[column]!]! += delta;
          columnPotentials[column]! -= delta;
        } else slacks[column]! -= delta;
      }
      current = nearest;
    }
    for (; current !== root; current = predecessors[current]!)
      rowByColumn[current] = rowByColumn[predecessors[current]!]!;
  }
  return rowByColumn.subarray(0, columnCount);
}
