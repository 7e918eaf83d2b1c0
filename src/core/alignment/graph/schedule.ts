/** One speaker's uninterrupted speech. */
export interface TimedTurn {
  speaker: string;
  startTime: number;
  endTime: number;
  /** About how many tokens it has. */
  size: number;
}

export const MAX_SIMULTANEOUS_TURNS = 4;

/** Bounds the sum, over each set of simultaneous turns, of the product of their lengths. */
const MAX_INTERLEAVING_NODES = 1_000_000;

export interface ScheduledTurn {
  /** Its index in the scheduled list. */
  turn: number;
  lane: number;
  /** For each lane, how many of its turns in the group must have ended before this one begins. */
  prerequisiteCounts: number[];
}

export interface TurnSchedule {
  /** Groups follow each other. Within one, turns in different lanes may interleave. */
  groups: ScheduledTurn[][];
  /** The turns that were put after a turn that they overlap, to stay within the limits. */
  serializedTurns: number[];
  nodeCount: number;
}

function scheduleWithin(turns: readonly TimedTurn[], order: number[], maxProduct: number): TurnSchedule {
  const schedule: TurnSchedule = { groups: [], serializedTurns: [], nodeCount: 0 };
  const lanes = Array.from({ length: MAX_SIMULTANEOUS_TURNS }, (): TimedTurn[] => []);
  const turnCounts = lanes.map(() => 0);
  const getSize = (lane: TimedTurn[]): number => lane.reduce((sum, { size }) => sum + size, 1);
  const getEndTime = (lane: TimedTurn[]): number => lane.at(-1)!.endTime;

  for (const turnIndex of order) {
    const turn = turns[turnIndex]!;
    lanes.forEach((lane, index) => (lanes[index] = lane.filter((active) => active.endTime > turn.startTime)));
    // A lane holds several active turns only where a speaker's own turns overlap.
    const ownLane = lanes.find((lane) => lane[0]?.speaker === turn.speaker);
    const others = lanes.filter((lane) => lane.length > 0 && lane !== ownLane);
    const computeProduct = (): number => others.reduce((product, lane) => product * getSize(lane), turn.size);
    others.sort((first, second) => getEndTime(second) - getEndTime(first));
    const overlapCount = others.length;
    while (others.length >= MAX_SIMULTANEOUS_TURNS || (others.length > 0 && computeProduct() > maxProduct))
      others.pop()!.length = 0;
    if (others.length < overlapCount) schedule.serializedTurns.push(turnIndex);
    if (others.length > 0) schedule.nodeCount += computeProduct();

    if (lanes.every((lane) => lane.length === 0)) {
      schedule.groups.push([]);
      turnCounts.fill(0);
    }
    const lane = ownLane ? lanes.indexOf(ownLane) : lanes.findIndex(({ length }) => length === 0);
    const prerequisiteCounts = turnCounts.map((count, index) => count - lanes[index]!.length);
    schedule.groups.at(-1)!.push({ turn: turnIndex, lane, prerequisiteCounts });
    // An earlier turn of the speaker precedes this one, so it ends no later.
    for (const active of lanes[lane]!) active.endTime = Math.min(active.endTime, turn.endTime);
    lanes[lane]!.push({ ...turn });
    turnCounts[lane]!++;
  }
  return schedule;
}

/**
 * Assigns turns to lanes, so that a turn follows its speaker's earlier turns and every turn that had ended when it
 * began. Past the limits, the largest overlaps are serialized first.
 */
export function scheduleTurns(
  turns: readonly TimedTurn[],
  maxNodeCount: number = MAX_INTERLEAVING_NODES,
): TurnSchedule {
  const order = [...turns.keys()].sort((first, second) => turns[first]!.startTime - turns[second]!.startTime);
  for (let maxProduct = maxNodeCount; ; maxProduct /= 2) {
    const schedule = scheduleWithin(turns, order, maxProduct);
    if (schedule.nodeCount <= maxNodeCount) return schedule;
  }
}
