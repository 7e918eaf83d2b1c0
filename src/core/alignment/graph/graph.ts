/** The label of an edge that consumes no token. Labels from 0 are symbols, and labels below this one are wildcards. */
export const EPSILON = -1;

/** The label of an edge that absorbs up to `capacity` consecutive hypothesis tokens at no cost. */
export function encodeWildcard(capacity: number): number {
  return EPSILON - capacity;
}

/** The capacity of a wildcard label, and 0 for `EPSILON`. */
export function getWildcardCapacity(label: number): number {
  return EPSILON - label;
}

/** The item of an edge that stands for nothing in the caller's data. */
export const NO_ITEM = -1;

/**
 * A directed acyclic graph whose paths from node 0 to the last node are the accepted token sequences. Nodes are in
 * topological order, and each lies on such a path. The other arrays are indexed by edge.
 */
export interface TokenGraph {
  /** The edges that leave node `n` are those from `edgeOffsets[n]` to `edgeOffsets[n + 1]`, the preferred one first. */
  edgeOffsets: Int32Array;
  targets: Int32Array;
  labels: Int32Array;
  /** The caller's id for what the edge stands for, or `NO_ITEM`. */
  items: Int32Array;
  /** Decides between paths with equal errors and hits: the lower sum wins. */
  penalties: Uint8Array;
}

export function countNodes({ edgeOffsets }: TokenGraph): number {
  return edgeOffsets.length - 1;
}

/** The symbols along the path that takes each node's first edge. */
export function getPreferredSymbols(graph: TokenGraph): Int32Array {
  const { edgeOffsets, targets, labels } = graph;
  const symbols: number[] = [];
  for (let node = 0; node < countNodes(graph) - 1; node = targets[edgeOffsets[node]!]!) {
    const label = labels[edgeOffsets[node]!]!;
    if (label >= 0) symbols.push(label);
  }
  return new Int32Array(symbols);
}

/** Collects edges between nodes that are created in any order. */
export class GraphBuilder {
  /** By node id, its index in topological order. */
  readonly #ranks: number[] = [];
  readonly #edgeOffsets: number[] = [];
  readonly #targets: number[] = [];
  readonly #labels: number[] = [];
  readonly #items: number[] = [];
  readonly #penalties: number[] = [];

  createNode(): number {
    return this.#ranks.push(-1) - 1;
  }

  /** Makes `node` the source of the edges that follow. Call it once for each node, in topological order. */
  beginNode(node: number): void {
    this.#ranks[node] = this.#edgeOffsets.push(this.#targets.length) - 1;
  }

  addEdge(target: number, label: number, item: number, penalty: number): void {
    this.#targets.push(target);
    this.#labels.push(label);
    this.#items.push(item);
    this.#penalties.push(penalty);
  }

  build(): TokenGraph {
    const edgeOffsets = new Int32Array(this.#edgeOffsets.length + 1).fill(this.#targets.length);
    edgeOffsets.set(this.#edgeOffsets);
    return {
      edgeOffsets,
      targets: new Int32Array(this.#targets).map((node) => this.#ranks[node]!),
      labels: new Int32Array(this.#labels),
      items: new Int32Array(this.#items),
      penalties: new Uint8Array(this.#penalties),
    };
  }
}
