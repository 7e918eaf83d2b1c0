import { findMaxSymbol } from '../strip';
import { countNodes, EPSILON, getWildcardCapacity, type TokenGraph } from './graph';

/** A graph of classes, in topological order. A class has the nodes whose shortest and longest prefixes are equal. */
export interface MergedGraph {
  /** By graph node. */
  classes: Int32Array;
  /** By class: how many nodes it has. */
  sizes: Int32Array;
  /** By class: 1 if its edges lead to one other class and none is a wildcard. */
  isRunCandidate: Uint8Array;
  /** The edges that enter class `c` are those from `edgeOffsets[c]` to `edgeOffsets[c + 1]`, ordered by source. */
  edgeOffsets: Int32Array;
  sources: Int32Array;
  labels: Int32Array;
}

/** Turns counts, each stored one index late, into the offsets of a counting sort. */
function accumulateCounts(counts: Int32Array): void {
  for (let key = 1; key < counts.length; key++) counts[key]! += counts[key - 1]!;
}

/** A stable counting sort of `nodes`, in ascending order of `keys` by node. */
function sortByKey(nodes: Int32Array, keys: Int32Array): Int32Array {
  const offsets = new Int32Array(findMaxSymbol(keys) + 2);
  for (let node = 0; node < keys.length; node++) offsets[keys[node]! + 1]!++;
  accumulateCounts(offsets);
  const sorted = new Int32Array(nodes.length);
  for (let index = 0; index < nodes.length; index++) sorted[offsets[keys[nodes[index]!]!]!++] = nodes[index]!;
  return sorted;
}

/** Returns the class of each node, and the nodes in order of class. */
function classifyNodes(graph: TokenGraph): { classes: Int32Array; order: Int32Array } {
  const { edgeOffsets, targets, labels } = graph;
  const nodeCount = countNodes(graph);
  const minPrefixes = new Int32Array(nodeCount).fill(nodeCount, 1);
  const maxPrefixes = new Int32Array(nodeCount);
  for (let node = 0; node < nodeCount; node++) {
    for (let edge = edgeOffsets[node]!; edge < edgeOffsets[node + 1]!; edge++) {
      const target = targets[edge]!;
      const label = labels[edge]!;
      minPrefixes[target] = Math.min(minPrefixes[target]!, minPrefixes[node]! + (label >= 0 ? 1 : 0));
      maxPrefixes[target] = Math.max(
        maxPrefixes[target]!,
        maxPrefixes[node]! + (label >= 0 ? 1 : getWildcardCapacity(label)),
      );
    }
  }
  // No edge lowers the longest prefix, and one that keeps it does not raise the shortest.
  const spreads = new Int32Array(nodeCount);
  let order: Int32Array = new Int32Array(nodeCount);
  for (let node = 0; node < nodeCount; node++) {
    spreads[node] = maxPrefixes[node]! - minPrefixes[node]!;
    order[node] = node;
  }
  order = sortByKey(sortByKey(order, spreads), maxPrefixes);
  const classes = new Int32Array(nodeCount);
  for (let index = 1; index < nodeCount; index++) {
    const node = order[index]!;
    const previous = order[index - 1]!;
    const isEqual = minPrefixes[node] === minPrefixes[previous] && maxPrefixes[node] === maxPrefixes[previous];
    classes[node] = classes[previous]! + (isEqual ? 0 : 1);
  }
  return { classes, order };
}

/** Keeps one of the edges that have the same source, target and symbol. */
function removeDuplicateEdges(merged: MergedGraph): MergedGraph {
  const { edgeOffsets, sources, labels } = merged;
  const lastGroupBySymbol = new Int32Array(findMaxSymbol(labels) + 1);
  let edgeCount = 0;
  for (let target = 0, edge = 0, group = 0; target < merged.sizes.length; target++) {
    for (let source = -1; edge < edgeOffsets[target + 1]!; edge++) {
      if (sources[edge] !== source) group++;
      source = sources[edge]!;
      const label = labels[edge]!;
      if (label >= 0) {
        if (lastGroupBySymbol[label] === group) continue;
        lastGroupBySymbol[label] = group;
      }
      sources[edgeCount] = source;
      labels[edgeCount++] = label;
    }
    edgeOffsets[target + 1] = edgeCount;
  }
  return merged;
}

export function mergeNodes(graph: TokenGraph): MergedGraph {
  const { classes, order } = classifyNodes(graph);
  const classCount = classes[order.at(-1)!]! + 1;
  const sizes = new Int32Array(classCount);
  const isRunCandidate = new Uint8Array(classCount);
  const edgeOffsets = new Int32Array(classCount + 1);
  for (let node = 0; node < classes.length; node++) {
    sizes[classes[node]!]!++;
    for (let edge = graph.edgeOffsets[node]!; edge < graph.edgeOffsets[node + 1]!; edge++) {
      const target = classes[graph.targets[edge]!]!;
      if (target !== classes[node]) edgeOffsets[target + 1]!++;
    }
  }
  accumulateCounts(edgeOffsets);

  const nextEdges = edgeOffsets.slice();
  const sources = new Int32Array(edgeOffsets[classCount]!);
  const labels = new Int32Array(sources.length);
  for (let index = 0, previousSource = -1, previousTarget = -1; index < order.length; index++) {
    const node = order[index]!;
    const source = classes[node]!;
    for (let edge = graph.edgeOffsets[node]!; edge < graph.edgeOffsets[node + 1]!; edge++) {
      const target = classes[graph.targets[edge]!]!;
      if (target === source) continue;
      if (source !== previousSource) isRunCandidate[source] = 1;
      else if (target !== previousTarget) isRunCandidate[source] = 0;
      if (graph.labels[edge]! < EPSILON) isRunCandidate[source] = 0;
      sources[nextEdges[target]!] = previousSource = source;
      labels[nextEdges[(previousTarget = target)]!++] = graph.labels[edge]!;
    }
  }
  return removeDuplicateEdges({ classes, sizes, isRunCandidate, edgeOffsets, sources, labels });
}
