import { EPSILON, NO_ITEM } from './graph';

/** Item sequences that may replace a turn's items from `start` to `end`. With an empty range they are insertions. */
export interface ItemAlternation {
  start: number;
  end: number;
  /** In order of preference. None is empty: an omission is an item labelled `EPSILON`. */
  branches: number[][];
  /** An insertion that no path may skip. */
  isRequired?: boolean;
}

/** Items are ids that index the caller's labels. Of two turns' items, the lower id is the one written first. */
export interface ItemSequence {
  items: number[];
  /** Their ranges may overlap. Insertions at one index follow each other in this order. */
  alternations: ItemAlternation[];
}

export interface LaneEdge {
  target: number;
  label: number;
  item: number;
  penalty: number;
}

/** The graph of turns that follow each other: each node's edges, in topological order. The last node has none. */
export type Lane = LaneEdge[][];

const NONE: readonly never[] = [];

/** Appends the paths of `sequence` to `lane`, starting at its last node. */
export function appendSequence(lane: Lane, { items, alternations }: ItemSequence, labels: ArrayLike<number>): void {
  const alternationsByStart = Map.groupBy(alternations, ({ start }) => start);
  const edgesByEnd = new Map<number, LaneEdge[]>();

  function addEdge(source: number, item: number, penalty: number): LaneEdge {
    const edge = { target: lane.length, label: item === NO_ITEM ? EPSILON : labels[item]!, item, penalty };
    // A push onto an empty array reserves room for 17 elements, and most nodes have one edge.
    if (lane[source]!.length === 0) lane[source] = [edge];
    else lane[source]!.push(edge);
    return edge;
  }

  /** Returns each branch's last edge, whose target is still to be set. */
  function addBranches(source: number, { branches }: ItemAlternation): LaneEdge[] {
    return branches.map((branch) => {
      let edge = addEdge(source, branch[0]!, 1);
      for (const item of branch.slice(1)) edge = addEdge(lane.push([]) - 1, item, 0);
      return edge;
    });
  }

  function joinEdges(edges: readonly LaneEdge[]): void {
    for (const edge of edges) edge.target = lane.length;
    lane.push([]);
  }

  for (let index = 0; index <= items.length; index++) {
    const starting = alternationsByStart.get(index) ?? NONE;
    for (const alternation of starting) {
      if (alternation.end > index) continue;
      const source = lane.length - 1;
      const skips = alternation.isRequired ? [] : [addEdge(source, NO_ITEM, 0)];
      joinEdges([...skips, ...addBranches(source, alternation)]);
    }
    if (index === items.length) break;
    const source = lane.length - 1;
    const edge = addEdge(source, items[index]!, 0);
    for (const alternation of starting)
      if (alternation.end > index)
        edgesByEnd.getOrInsert(alternation.end, []).push(...addBranches(source, alternation));
    edge.target = lane.length;
    joinEdges(edgesByEnd.get(index + 1) ?? NONE);
  }
}
