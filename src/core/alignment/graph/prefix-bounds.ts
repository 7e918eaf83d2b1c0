import { getMinimum } from '../minimum';
import { findMaxSymbol } from '../strip';
import { ROW_BITS, type Relaxation, type RelaxedEdge, type RelaxedNode } from './relaxation';
import { RowBuffer } from './row-buffer';

export interface GraphHypothesis {
  symbols: Int32Array;
  /** By token: 1 if no wildcard may absorb it. */
  unabsorbable: Uint8Array;
}

/**
 * By relaxed node and hypothesis prefix length, a lower bound on the cost of reaching that cell on a path within the
 * limit. A column holds the minimum over `2 ** shift` prefix lengths.
 */
export interface PrefixBounds {
  rows: RowBuffer<Int32Array>;
  shift: number;
  /** A lower bound on the edit distance. */
  distance: number;
}

const UNREACHED = 1 << 29;

/** The arrays of one alignment. `matches` holds, by symbol, a bit for each row of the current run that accepts it. */
interface Workspace extends GraphHypothesis {
  rowSymbols: Int32Array;
  matches: Int32Array;
  rows: RowBuffer<Int32Array>;
}

/**
 * Lowers the costs of the row at `origin` to those of the paths through the run, up to column `last`. This is Myers'
 * recurrence for a run of any height up to 32, on costs instead of their differences.
 */
function sweepRun(
  { symbols, rowSymbols, matches, rows }: Workspace,
  edge: RelaxedEdge,
  origin: number,
  last: number,
): void {
  const { values } = rows;
  const sourceOrigin = rows.origins[edge.source]!;
  const first = rows.firstColumns[edge.source]!;
  const sourceLast = rows.lastColumns[edge.source]!;
  const lastBit = edge.height - 1;
  // A shift uses the low bits of its count, which are the row.
  for (let index = edge.start; index < edge.end; index++)
    matches[rowSymbols[index]! >> ROW_BITS]! |= 1 << rowSymbols[index]!;
  let rises = -1;
  let falls = 0;
  let topCost = values[sourceOrigin + first]!;
  let cost = topCost + edge.height;
  values[origin + first] = getMinimum(values[origin + first]!, cost);
  for (let column = first; column < last; column++) {
    const topDelta = column < sourceLast ? (values[(sourceOrigin + column + 1) | 0]! - topCost) | 0 : 1;
    topCost = (topCost + topDelta) | 0;
    const match = matches[symbols[column]!]! | falls | (topDelta >>> 31);
    const diagonalZeros = (((match & rises) + rises) ^ rises) | match;
    const rightFalls = rises & diagonalZeros;
    let rightRises = falls | ~(rises | diagonalZeros);
    cost = (cost + ((rightRises >> lastBit) & 1) - ((rightFalls >> lastBit) & 1)) | 0;
    rightRises = (rightRises << 1) | ((topDelta + 1) >> 1);
    falls = rightRises & diagonalZeros;
    rises = (rightFalls << 1) | (topDelta >>> 31) | ~(rightRises | diagonalZeros);
    const cell = (origin + column + 1) | 0;
    if (cost < values[cell]!) values[cell] = cost;
  }
  for (let index = edge.start; index < edge.end; index++) matches[rowSymbols[index]! >> ROW_BITS] = 0;
}

/** Lowers the costs of the row at `origin` to those of the paths through a wildcard, up to column `last`. */
function applyWildcard({ unabsorbable, rows }: Workspace, edge: RelaxedEdge, origin: number, last: number): void {
  const { values } = rows;
  const { capacity } = edge;
  const sourceOrigin = rows.origins[edge.source]!;
  const first = rows.firstColumns[edge.source]!;
  const sourceLast = rows.lastColumns[edge.source]!;
  for (let column = first; column <= sourceLast; column++) {
    const cost = values[sourceOrigin + column]!;
    if (cost < values[origin + column]!) values[origin + column] = cost;
    // The next column reaches all that this one does, so this one matters only if it is cheaper.
    if (column < sourceLast && values[sourceOrigin + column + 1]! <= cost) continue;
    for (let end = column, limit = getMinimum(last, column + capacity); end < limit && !unabsorbable[end]; end++)
      if (cost < values[origin + end + 1]!) values[origin + end + 1] = cost;
  }
}

/** Lowers costs until neighbors differ by at most one, as `sweepRun` requires. They remain lower bounds. */
function smoothCosts(costs: Int32Array, first: number, last: number): void {
  for (let cell = first, cost = UNREACHED; cell <= last; cell++)
    if (costs[cell]! > ++cost) costs[cell] = cost;
    else cost = costs[cell]!;
  for (let cell = last, cost = UNREACHED; cell >= first; cell--)
    if (costs[cell]! > ++cost) costs[cell] = cost;
    else cost = costs[cell]!;
}

/** The cost that the lengths alone impose on the path after `node`, with `remaining` hypothesis tokens left. */
function getSuffixGap({ minSuffix, maxSuffix }: RelaxedNode, remaining: number): number {
  return Math.max(0, minSuffix - remaining, remaining - maxSuffix);
}

/** Adds the row of `node`: the columns from which a path can end within `limit`. */
function addNodeRow(workspace: Workspace, node: RelaxedNode, limit: number, firstLiveRow: number): void {
  const { rows } = workspace;
  const { length } = workspace.symbols;
  const { incoming } = node;
  // A path that ends further right has more insertions than the source's band, which holds all within the limit.
  let first = incoming.length === 0 ? 0 : length + 1;
  let last = incoming.length === 0 ? 0 : -1;
  for (const { source, height, capacity } of incoming) {
    if (rows.firstColumns[source]! > rows.lastColumns[source]!) continue;
    first = Math.min(first, rows.firstColumns[source]!);
    last = Math.max(last, Math.min(length, rows.lastColumns[source]! + height + capacity));
  }
  if (first > last) return rows.addEmptyRow();

  const origin = rows.reserveRow(first, length, firstLiveRow);
  const costs = rows.values.fill(incoming.length === 0 ? 0 : UNREACHED, origin + first, origin + last + 1);
  for (const edge of incoming) {
    const sourceLast = rows.lastColumns[edge.source]!;
    if (rows.firstColumns[edge.source]! > sourceLast) continue;
    const edgeLast = Math.min(length, sourceLast + edge.height + edge.capacity);
    if (edge.height > 0) sweepRun(workspace, edge, origin, edgeLast);
    else applyWildcard(workspace, edge, origin, edgeLast);
  }
  if (incoming.length > 1 || (incoming.length === 1 && incoming[0]!.capacity > 0))
    smoothCosts(costs, origin + first, origin + last);
  for (; last < length && costs[origin + last]! + 1 + getSuffixGap(node, length - last - 1) <= limit; last++)
    costs[origin + last + 1] = costs[origin + last]! + 1;
  while (first <= last && costs[origin + first]! + getSuffixGap(node, length - first) > limit) first++;
  while (first <= last && costs[origin + last]! + getSuffixGap(node, length - last) > limit) last--;
  rows.commitRow(origin, first, last);
}

function addMinima(minima: RowBuffer<Int32Array>, rows: RowBuffer<Int32Array>, row: number, shift: number): void {
  const { values: costs } = rows;
  const sourceOrigin = rows.origins[row]!;
  const from = rows.firstColumns[row]!;
  const to = rows.lastColumns[row]!;
  const [first, last] = from <= to ? [from >> shift, to >> shift] : [0, -1];
  const origin = minima.reserveRow(first, last);
  const values = minima.values.fill(UNREACHED, origin + first, origin + last + 1);
  for (let column = from; column <= to; column++)
    values[origin + (column >> shift)] = getMinimum(values[origin + (column >> shift)]!, costs[sourceOrigin + column]!);
  minima.commitRow(origin, first, last);
}

/**
 * Aligns the hypothesis with a graph's relaxation, overwriting `rows`. `limit` is the cost of any path. About
 * `maxCellCount` bounds are stored at most.
 */
export function computePrefixBounds(
  { nodes, rowSymbols, maxSymbol }: Relaxation,
  { symbols, unabsorbable }: GraphHypothesis,
  rows: RowBuffer<Int32Array>,
  limit: number,
  maxCellCount: number,
): PrefixBounds {
  const { length } = symbols;
  const maxWidth = Math.min(length, limit + nodes[0]!.maxSuffix - nodes[0]!.minSuffix) + 1;
  const shift = Math.max(0, Math.ceil(Math.log2((nodes.length * maxWidth) / maxCellCount))) | 0;
  const minima = shift === 0 ? rows : new RowBuffer(Int32Array, nodes.length);
  const matches = new Int32Array(Math.max(maxSymbol, findMaxSymbol(symbols)) + 1);
  const workspace = { symbols, unabsorbable, rowSymbols, matches, rows };
  rows.clear();
  for (let index = 0; index < nodes.length; index++) {
    addNodeRow(workspace, nodes[index]!, limit, shift === 0 ? 0 : nodes[index]!.firstLiveNode);
    if (shift > 0) addMinima(minima, rows, index, shift);
  }
  return { rows: minima, shift, distance: rows.values[rows.origins[nodes.length - 1]! + length]! };
}
