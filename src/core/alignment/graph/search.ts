import { getMinimum } from '../minimum';
import { countNodes, getWildcardCapacity, NO_ITEM, type TokenGraph } from './graph';
import { computePrefixBounds, type GraphHypothesis, type PrefixBounds } from './prefix-bounds';
import { relaxGraph, type Relaxation } from './relaxation';
import { RowBuffer } from './row-buffer';

/** What is computed once for a graph, whatever the hypothesis. */
export interface PreparedGraph {
  graph: TokenGraph;
  relaxation: Relaxation;
  /** By node, the last node that an edge from it or an earlier node leads to. */
  lastLiveNodes: Int32Array;
  /** Each search overwrites them. */
  buffers: Pick<Search, 'scores' | 'moves'> & { bounds: RowBuffer<Int32Array> };
}

export interface GraphPath {
  /** The items along the path, without `NO_ITEM`. */
  items: number[];
  /** For each item, the range of hypothesis tokens that it faces or absorbs. */
  hypothesisStarts: number[];
  hypothesisEnds: number[];
  errorCount: number;
  hitCount: number;
  /** False if proving the path optimal would exceed `SearchLimits.maxCellCount`. It is then a wide beam's best. */
  isExact: boolean;
}

export interface SearchLimits {
  /** Two bytes are stored for each cell searched. */
  maxCellCount: number;
  /** Past this, the lower bounds are stored at a lower resolution. */
  maxBoundCount: number;
}

const DEFAULT_LIMITS: SearchLimits = { maxCellCount: 1 << 26, maxBoundCount: 1 << 24 };

/** Any other move is the edge's index at its node, times `MOVES_PER_EDGE`, plus the hypothesis tokens consumed. */
const INSERTION_MOVE = 0xffff;
const MOVES_PER_EDGE = 16;

const FIRST_BEAM_WIDTH = 5;

function findLastLiveNodes(graph: TokenGraph): Int32Array {
  const { edgeOffsets, targets } = graph;
  const lastLiveNodes = new Int32Array(countNodes(graph));
  for (let node = 0, last = 0; node < lastLiveNodes.length; node++) {
    for (let edge = edgeOffsets[node]!; edge < edgeOffsets[node + 1]!; edge++) last = Math.max(last, targets[edge]!);
    lastLiveNodes[node] = Math.max(node, last);
  }
  return lastLiveNodes;
}

export function prepareGraph(graph: TokenGraph): PreparedGraph {
  const lastLiveNodes = findLastLiveNodes(graph);
  const relaxation = relaxGraph(graph);
  const buffers = {
    bounds: new RowBuffer(Int32Array, relaxation.nodes.length),
    scores: new RowBuffer(Float64Array, lastLiveNodes.length),
    moves: new RowBuffer(Uint16Array, lastLiveNodes.length),
  };
  return { graph, relaxation, lastLiveNodes, buffers };
}

/** A pass's state. Row `r` belongs to node `nodeCount - 1 - r`, and a column is a hypothesis prefix length. */
interface Search {
  prepared: PreparedGraph;
  hypothesis: GraphHypothesis;
  bounds: PrefixBounds;
  /** The best score from each cell to the end: `errorWeight` for each error, `-hitWeight` for each hit, and the penalties. */
  scores: RowBuffer<Float64Array>;
  moves: RowBuffer<Uint16Array>;
  hitWeight: number;
  errorWeight: number;
  maxCellCount: number;
}

/**
 * Scores, from the last node backwards, the cells that a path of at most `maxCost` errors can cross, less those whose
 * lower bound is over `beamWidth` above the best one nearby.
 */
function scoreCells(search: Search, maxCost: number, beamWidth: number): 'complete' | 'disconnected' | 'overflow' {
  const { prepared, hypothesis, bounds, scores, moves, hitWeight, errorWeight } = search;
  const { edgeOffsets, targets, labels, penalties } = prepared.graph;
  const { lastLiveNodes } = prepared;
  const { anchors, rowOffsets } = prepared.relaxation;
  const { symbols, unabsorbable } = hypothesis;
  const {
    shift,
    rows: { values: boundValues },
  } = bounds;
  const lastNode = countNodes(prepared.graph) - 1;
  const { length } = symbols;
  const { firstColumns, lastColumns, origins } = scores;
  const rowScores = new Float64Array(length + 1).fill(Infinity);
  const rowMoves = new Uint16Array(length + 1);
  // Every path has a node in each window, so the window's best cell sets the limit for the next.
  let windowStart = lastNode + 1;
  let windowMinimum = Infinity;
  let limit = Math.min(maxCost, bounds.distance + beamWidth);
  let cellCount = 0;
  scores.clear();
  moves.clear();
  rowScores[length] = 0;

  for (let node = lastNode; node >= 0; node--) {
    if (lastLiveNodes[node]! < windowStart && node < lastNode) {
      if (windowMinimum === Infinity) return 'disconnected';
      limit = Math.min(maxCost, Math.max(bounds.distance, Math.round(windowMinimum / errorWeight)) + beamWidth);
      windowStart = node + 1;
      windowMinimum = Infinity;
    }
    let first = length;
    let last = node === lastNode ? first : -1;
    const { values } = scores;
    for (let edge = edgeOffsets[node]!, move = 0; edge < edgeOffsets[node + 1]!; edge++, move += MOVES_PER_EDGE) {
      const row = lastNode - targets[edge]!;
      const from = firstColumns[row]!;
      const to = lastColumns[row]!;
      if (from > to) continue;
      const origin = origins[row]!;
      const label = labels[edge]!;
      const penalty = penalties[edge]!;
      const capacity = label >= 0 ? 1 : getWildcardCapacity(label);
      for (let column = from; label >= 0 && column <= to; column++) {
        const score = values[origin + column]! + penalty;
        if (score + errorWeight < rowScores[column]!) {
          rowScores[column] = score + errorWeight;
          rowMoves[column] = move;
        }
        if (column === 0) continue;
        const paired = symbols[column - 1] === label ? score - hitWeight : score + errorWeight;
        if (paired < rowScores[column - 1]!) {
          rowScores[column - 1] = paired;
          rowMoves[column - 1] = move + 1;
        }
      }
      for (let column = from; label < 0 && column <= to; column++) {
        const score = values[origin + column]! + penalty;
        for (let count = 0; count <= capacity && count <= column; count++) {
          if (count > 0 && unabsorbable[column - count]) break;
          if (score + count >= rowScores[column - count]!) continue;
          rowScores[column - count] = score + count;
          rowMoves[column - count] = move + count;
        }
      }
      if (from - capacity < first) first = from > capacity ? from - capacity : 0;
      if (to > last) last = to;
    }
    if (last < 0) {
      scores.addEmptyRow();
      moves.addEmptyRow();
      continue;
    }

    const anchor = anchors[node]!;
    const rowOffset = rowOffsets[node]!;
    const boundFirst = bounds.rows.firstColumns[anchor]!;
    const boundLast = bounds.rows.lastColumns[anchor]!;
    const boundOrigin = bounds.rows.origins[anchor]!;
    const maxTotal = (limit + 0.5) * errorWeight;
    let from = 0;
    let to = -1;
    for (let column = last, next = Infinity; column >= first || (column >= 0 && next < Infinity); column--) {
      let score = rowScores[column]!;
      if (next + errorWeight < score) {
        score = next + errorWeight;
        rowMoves[column] = INSERTION_MOVE;
      }
      // Each column beyond the anchor's band costs one more.
      const boundColumn = (column - rowOffset) >> shift;
      const nearest = boundColumn < boundFirst ? boundFirst : getMinimum(boundLast, boundColumn);
      const bound =
        boundFirst > boundLast ? limit + 1 : boundValues[boundOrigin + nearest]! + Math.abs(boundColumn - nearest);
      const total = score + bound * errorWeight;
      if (total < maxTotal) {
        if (total < windowMinimum) windowMinimum = total;
        from = column;
        if (to < 0) to = column;
      } else score = Infinity;
      rowScores[column] = next = score;
    }
    const scoreOrigin = scores.reserveRow(from, to, lastNode - lastLiveNodes[node]!);
    const moveOrigin = moves.reserveRow(from, to);
    scores.commitRow(scoreOrigin, from, to);
    moves.commitRow(moveOrigin, from, to);
    const storedScores = scores.values;
    const storedMoves = moves.values;
    for (let column = from; column <= to; column++) {
      storedScores[scoreOrigin + column] = rowScores[column]!;
      storedMoves[moveOrigin + column] = rowMoves[column]!;
      rowScores[column] = Infinity;
    }
    if ((cellCount += to - from + 1) > search.maxCellCount) return 'overflow';
  }
  return moves.firstColumns[lastNode] === 0 && moves.lastColumns[lastNode]! >= 0 ? 'complete' : 'disconnected';
}

function searchBeam(search: Search, maxCost: number, beamWidth: number): GraphPath | null {
  const outcome = scoreCells(search, maxCost, beamWidth);
  if (outcome === 'disconnected') return searchBeam(search, maxCost, Math.max(1, 2 * beamWidth));
  return outcome === 'complete' ? tracePath(search, beamWidth) : null;
}

function tracePath(
  { prepared: { graph }, hypothesis: { symbols }, moves, bounds }: Search,
  beamWidth: number,
): GraphPath {
  const lastNode = countNodes(graph) - 1;
  const path: GraphPath = {
    items: [],
    hypothesisStarts: [],
    hypothesisEnds: [],
    errorCount: 0,
    hitCount: 0,
    isExact: false,
  };
  for (let node = 0, column = 0; node < lastNode || column < symbols.length;) {
    const move = moves.values[moves.origins[lastNode - node]! + column]!;
    if (move === INSERTION_MOVE) {
      path.errorCount++;
      column++;
      continue;
    }
    const edge = graph.edgeOffsets[node]! + Math.floor(move / MOVES_PER_EDGE);
    const count = move % MOVES_PER_EDGE;
    const label = graph.labels[edge]!;
    if (count > 0 && label === symbols[column]) path.hitCount++;
    else if (label >= 0) path.errorCount++;
    if (graph.items[edge] !== NO_ITEM) {
      path.items.push(graph.items[edge]!);
      path.hypothesisStarts.push(column);
      path.hypothesisEnds.push(column + count);
    }
    column += count;
    node = graph.targets[edge]!;
  }
  path.isExact = path.errorCount <= bounds.distance + beamWidth;
  return path;
}

/**
 * Finds the path with the minimum edit distance to `hypothesis`; among those, the most hits; and then the least sum of
 * penalties and absorbed tokens. Returns null if even a narrow beam takes over `limits.maxCellCount` cells.
 *
 * `maxCost`, the cost of any path, bounds a bit-parallel alignment with the graph's relaxation. Its costs are nearly
 * exact lower bounds. With them a beam search finds a path, and a second search visits only the cells that could improve on it.
 */
export function findBestPath(
  prepared: PreparedGraph,
  hypothesis: GraphHypothesis,
  maxCost: number,
  { maxCellCount, maxBoundCount }: SearchLimits = DEFAULT_LIMITS,
): GraphPath | null {
  const { graph, relaxation, buffers } = prepared;
  const nodeCount = countNodes(graph);
  const { length } = hypothesis.symbols;
  const bounds = computePrefixBounds(relaxation, hypothesis, buffers.bounds, maxCost, maxBoundCount);
  const hitWeight = 2 * nodeCount + length + 1;
  const search: Search = {
    prepared,
    hypothesis,
    bounds,
    scores: buffers.scores,
    moves: buffers.moves,
    hitWeight,
    errorWeight: 2 * hitWeight * (length + 1),
    maxCellCount,
  };
  const path = searchBeam(search, maxCost, relaxation.isLossless ? 0 : FIRST_BEAM_WIDTH);
  if (!path || path.isExact) return path;
  // The exact search needs about as many cells for each node as the bound falls short.
  const beamWidth = Math.min(path.errorCount - bounds.distance, Math.ceil(maxCellCount / nodeCount / 2));
  const improved = searchBeam(search, path.errorCount, beamWidth);
  return improved ?? path;
}
