import { EPSILON, GraphBuilder, NO_ITEM, type TokenGraph } from './graph';
import { appendSequence, type ItemSequence, type Lane } from './lane';
import { MAX_SIMULTANEOUS_TURNS, type ScheduledTurn } from './schedule';

export interface TurnContents {
  /** By turn. */
  sequences: readonly ItemSequence[];
  /** By item. */
  labels: readonly number[];
}

/** A lane with what interleaving needs to know of each node. */
interface IndexedLane {
  edges: Lane;
  /** The node at which each turn starts, and then the last node. */
  turnStarts: number[];
  /** By the node at which a turn starts, the turn's `prerequisiteCounts`. */
  prerequisites: (number[] | undefined)[];
  /** Whether a wildcard, or a token, of the node's turn can follow with no token before it. */
  reachesWildcard: boolean[];
  reachesToken: boolean[];
  /** The next item on the preferred path. */
  nextItems: number[];
}

/**
 * While another turn is in progress, a wildcard must adjoin a token of its own turn. A state's mode is `FREE`, or one
 * of these two plus the index of the lane that has just had a token, or must have one next.
 */
const FREE = 0;
const AFTER_TOKEN = 1;
const BEFORE_TOKEN = AFTER_TOKEN + MAX_SIMULTANEOUS_TURNS;
const MODE_COUNT = BEFORE_TOKEN + MAX_SIMULTANEOUS_TURNS;

interface State {
  node: number;
  /** The node reached in each lane. */
  positions: number[];
  mode: number;
}

function indexLane(turns: ScheduledTurn[], { sequences, labels }: TurnContents): IndexedLane {
  const edges: Lane = [[]];
  const turnStarts = [0];
  for (const { turn } of turns) {
    appendSequence(edges, sequences[turn]!, labels);
    turnStarts.push(edges.length - 1);
  }
  const lane: IndexedLane = {
    edges,
    turnStarts,
    prerequisites: edges.map(() => undefined),
    reachesWildcard: edges.map(() => false),
    reachesToken: edges.map(() => false),
    nextItems: edges.map(() => Infinity),
  };
  turnStarts.forEach((node, index) => (lane.prerequisites[node] = turns[index]?.prerequisiteCounts ?? []));
  for (let node = edges.length - 2; node >= 0; node--) {
    for (const { target, label } of edges[node]!) {
      const continues = label < 0 && !lane.prerequisites[target];
      lane.reachesToken[node] ||= label >= 0 || (continues && lane.reachesToken[target]!);
      lane.reachesWildcard[node] ||= label < EPSILON || (continues && lane.reachesWildcard[target]!);
    }
    lane.nextItems[node] = edges[node]!.find(({ item }) => item !== NO_ITEM)!.item;
  }
  return lane;
}

/** Adds the product of a group's lanes, from `firstNode`. Returns its last node, which is not begun yet. */
function addGroup(builder: GraphBuilder, firstNode: number, lanes: IndexedLane[]): number {
  // Every edge raises the sum of the positions, so that sum orders the states, and a key can omit one position.
  const lastSum = lanes.reduce((sum, { edges }) => sum + edges.length - 1, 0);
  const statesBySum = new Map([[0, new Map([[0, { node: firstNode, positions: lanes.map(() => 0), mode: FREE }]])]]);

  function getNode({ positions }: State, sum: number, moved: number, target: number, mode: number): number {
    let key = 0;
    for (let lane = 1; lane < lanes.length; lane++)
      key = key * lanes[lane]!.edges.length + (lane === moved ? target : positions[lane]!);
    key = key * MODE_COUNT + mode;
    const states = statesBySum.getOrInsertComputed(sum + target - positions[moved]!, () => new Map());
    let state = states.get(key);
    if (!state)
      states.set(key, (state = { node: builder.createNode(), positions: positions.with(moved, target), mode }));
    return state.node;
  }

  function addLaneEdges(state: State, sum: number, index: number, orderPenalty: number): void {
    const { positions, mode } = state;
    const { edges, prerequisites, reachesToken, reachesWildcard } = lanes[index]!;
    for (const { target, label, item, penalty } of edges[positions[index]!]!) {
      const continues = !prerequisites[target];
      const followsToken = label >= 0 || mode === AFTER_TOKEN + index;
      let nextMode = followsToken && continues && reachesWildcard[target] ? AFTER_TOKEN + index : FREE;
      const needsToken =
        !followsToken &&
        (mode === BEFORE_TOKEN + index ||
          (label < EPSILON && lanes.some((lane, other) => other !== index && !lane.prerequisites[positions[other]!])));
      if (needsToken) {
        if (!continues || !reachesToken[target]) continue;
        nextMode = BEFORE_TOKEN + index;
      }
      builder.addEdge(getNode(state, sum, index, target, nextMode), label, item, penalty + orderPenalty);
    }
  }

  function canAdvance({ positions, mode }: State, index: number): boolean {
    if (mode >= BEFORE_TOKEN) return mode === BEFORE_TOKEN + index;
    const { edges, prerequisites } = lanes[index]!;
    if (positions[index] === edges.length - 1) return false;
    const counts = prerequisites[positions[index]!];
    return !counts || lanes.every(({ turnStarts }, lane) => positions[lane]! >= turnStarts[counts[lane]!]!);
  }

  for (let sum = 0; sum < lastSum; sum++) {
    for (const state of statesBySum.get(sum)?.values() ?? []) {
      builder.beginNode(state.node);
      let first = -1;
      let firstItem = Infinity;
      for (let index = 0; index < lanes.length; index++) {
        const item = lanes[index]!.nextItems[state.positions[index]!]!;
        if (item < firstItem && canAdvance(state, index)) [first, firstItem] = [index, item];
      }
      addLaneEdges(state, sum, first, 0);
      for (let index = 0; index < lanes.length; index++)
        if (index !== first && canAdvance(state, index)) addLaneEdges(state, sum, index, 1);
    }
    statesBySum.delete(sum);
  }
  return statesBySum.get(lastSum)!.values().next().value!.node;
}

function addLane(
  builder: GraphBuilder,
  firstNode: number,
  group: ScheduledTurn[],
  { sequences, labels }: TurnContents,
): number {
  const lane: Lane = [[]];
  for (const { turn } of group) appendSequence(lane, sequences[turn]!, labels);
  const nodes = lane.map((_, index) => (index === 0 ? firstNode : builder.createNode()));
  for (let index = 0; index < lane.length - 1; index++) {
    builder.beginNode(nodes[index]!);
    for (const { target, label, item, penalty } of lane[index]!) builder.addEdge(nodes[target]!, label, item, penalty);
  }
  return nodes.at(-1)!;
}

/** The graph of every interleaving that a schedule's `groups` allow. */
export function buildTokenGraph(groups: readonly ScheduledTurn[][], contents: TurnContents): TokenGraph {
  const builder = new GraphBuilder();
  let node = builder.createNode();
  for (const group of groups) {
    // A turn takes the first free lane, so lanes first appear in ascending order.
    const lanes = [...Map.groupBy(group, ({ lane }) => lane).values()];
    node =
      lanes.length === 1
        ? addLane(builder, node, group, contents)
        : addGroup(
            builder,
            node,
            lanes.map((turns) => indexLane(turns, contents)),
          );
  }
  builder.beginNode(node);
  return builder.build();
}
