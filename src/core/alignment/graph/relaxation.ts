import { findMaxSymbol } from '../strip';
import { countNodes, EPSILON, getWildcardCapacity, type TokenGraph } from './graph';
import { mergeNodes, type MergedGraph } from './merge-nodes';

/** A run of `height` rows, each of which matches any of its symbols. Without rows, a wildcard of `capacity`, which may be 0. */
export interface RelaxedEdge {
  source: number;
  height: number;
  capacity: number;
  /** Its range of `Relaxation.rowSymbols`. */
  start: number;
  end: number;
}

export interface RelaxedNode {
  incoming: RelaxedEdge[];
  /** The lengths of the hypotheses that can match after the node without error. */
  minSuffix: number;
  maxSuffix: number;
  /** The first node with an edge to this node or a later one. */
  firstLiveNode: number;
}

/**
 * A quotient of a graph: nodes with equal prefix lengths are merged, and unbranched runs are contracted. It has every
 * path of the graph, so its distances are lower bounds, and the interleavings of two turns collapse into one run.
 */
export interface Relaxation {
  /** In topological order. */
  nodes: RelaxedNode[];
  /** Each is a symbol shifted left by `ROW_BITS`, plus the row of its run that matches it. */
  rowSymbols: Int32Array;
  /** By graph node: the relaxed node at or before it, and the number of rows between them. */
  anchors: Int32Array;
  rowOffsets: Uint8Array;
  maxSymbol: number;
  /** Whether no nodes were merged, so that it has no other paths than the graph. */
  isLossless: boolean;
}

export const ROW_BITS = 5;
/** One bit of a 32-bit word for each row. */
const MAX_RUN_ROWS = 1 << ROW_BITS;
/** Bounds are looser inside a run, which costs more where each row stands for many nodes. */
const MAX_RUN_NODES = 128;

/** Also returns, by class, its anchor and row offset. */
function contractRuns(merged: MergedGraph): Pick<Relaxation, 'nodes' | 'rowSymbols' | 'anchors' | 'rowOffsets'> {
  const { edgeOffsets, sources, labels, sizes, isRunCandidate } = merged;
  const nodes: RelaxedNode[] = [];
  const rowSymbols: number[] = [];
  const anchors = new Int32Array(sizes.length);
  const rowOffsets = new Uint8Array(sizes.length);
  /** By class inside a run: the graph nodes of the run so far. Zero for an anchor. */
  const runSizes = new Int32Array(sizes.length);

  function addRow(start: number, end: number, row: number): void {
    for (let edge = start; edge < end; edge++)
      if (labels[edge]! >= 0) rowSymbols.push((labels[edge]! << ROW_BITS) + row);
  }

  /** The edge of the run that ends at `source`, with the labels `start` to `end` as one more row unless there are none. */
  function createEdge(source: number, start: number, end: number, capacity: number): RelaxedEdge {
    const firstSymbol = rowSymbols.length;
    addRow(start, end, rowOffsets[source]!);
    for (let member = source; runSizes[member]! > 0; member = sources[edgeOffsets[member]!]!)
      addRow(edgeOffsets[member]!, edgeOffsets[member + 1]!, rowOffsets[member]! - 1);
    const height = rowOffsets[source]! + (start < end ? 1 : 0);
    return { source: anchors[source]!, height, capacity, start: firstSymbol, end: rowSymbols.length };
  }

  for (let target = 0; target < sizes.length; target++) {
    const first = edgeOffsets[target]!;
    const last = edgeOffsets[target + 1]!;
    let incoming: RelaxedEdge[] | undefined;
    for (let start = first, end = first; start < last; start = end) {
      const source = sources[start]!;
      let minLabel = 0;
      let hasSymbol = false;
      for (; end < last && sources[end] === source; end++) {
        if (labels[end]! >= 0) hasSymbol = true;
        else minLabel = Math.min(minLabel, labels[end]!);
      }
      const isOnlyEdge = start === first && end === last && minLabel === (hasSymbol ? 0 : EPSILON);
      const height = rowOffsets[source]! + (hasSymbol ? 1 : 0);
      const runSize = runSizes[source]! + sizes[target]!;
      if (isOnlyEdge && isRunCandidate[target] && height < MAX_RUN_ROWS && runSize < MAX_RUN_NODES) {
        anchors[target] = anchors[source]!;
        rowOffsets[target] = height;
        runSizes[target] = runSize;
        break;
      }
      incoming ??= [];
      if (hasSymbol) incoming.push(createEdge(source, start, end, 0));
      if (minLabel <= EPSILON) incoming.push(createEdge(source, end, end, getWildcardCapacity(minLabel)));
    }
    if (runSizes[target] === 0)
      anchors[target] =
        nodes.push({ incoming: incoming ?? [], minSuffix: merged.classes.length, maxSuffix: 0, firstLiveNode: 0 }) - 1;
  }
  return { nodes, rowSymbols: new Int32Array(rowSymbols), anchors, rowOffsets };
}

function measureSuffixes(nodes: RelaxedNode[]): void {
  nodes.at(-1)!.minSuffix = 0;
  for (let index = nodes.length - 1, firstLiveNode = index; index > 0; index--) {
    const { incoming, minSuffix, maxSuffix } = nodes[index]!;
    for (const { source, height, capacity } of incoming) {
      const node = nodes[source]!;
      node.minSuffix = Math.min(node.minSuffix, minSuffix + height);
      node.maxSuffix = Math.max(node.maxSuffix, maxSuffix + height + capacity);
      firstLiveNode = Math.min(firstLiveNode, source);
    }
    nodes[index]!.firstLiveNode = firstLiveNode;
  }
}

export function relaxGraph(graph: TokenGraph): Relaxation {
  const merged = mergeNodes(graph);
  const { nodes, rowSymbols, ...byClass } = contractRuns(merged);
  measureSuffixes(nodes);
  const nodeCount = countNodes(graph);
  const anchors = new Int32Array(nodeCount);
  const rowOffsets = new Uint8Array(nodeCount);
  for (let node = 0; node < nodeCount; node++) {
    anchors[node] = byClass.anchors[merged.classes[node]!]!;
    rowOffsets[node] = byClass.rowOffsets[merged.classes[node]!]!;
  }
  const maxSymbol = findMaxSymbol(merged.labels);
  return { nodes, rowSymbols, anchors, rowOffsets, maxSymbol, isLossless: merged.sizes.length === nodeCount };
}
