import type { AlignmentRange, Operations, StepRange } from '../../alignment/operations';
import { findFirstIndex } from '../../utils/bisect';
import { ALIGNMENT_SIDES, getErrorRuns, type AlignmentSide } from '../alignment-steps';
import type { TokenRange } from '../sentences';
import type { CriticalError } from './critical-error';
import { findTokenSteps, hasErrorInSteps, toAlignmentRange } from './step-ranges';

/** For each side, its negations or quantities in order. Each group is one of them and its repetitions. */
export type MentionGroups<Item> = Record<AlignmentSide, Item[][]>;

interface Mention<Item> extends StepRange {
  side: AlignmentSide;
  item: Item;
  group: Item[];
}

/** Mentions whose steps overlap or touch one run of errors. The range includes those runs. */
interface MentionCluster<Item> extends StepRange {
  mentions: Mention<Item>[];
}

/** An error in a long run is shown with the mentions' own steps instead of the whole run. */
const MAX_SHOWN_RUN_STEPS = 8;

/** Bounds the search for an equal mention in a long run. */
const MAX_MATCH_DISTANCE = 50;

/** Returns those of a run's unmatched mentions that are no errors for another reason. */
export type MentionFilter<Item> = (unmatched: Record<AlignmentSide, Item[]>, range: AlignmentRange) => Item[];

function clusterMentions<Item extends TokenRange>(
  operations: Operations,
  groups: MentionGroups<Item>,
): MentionCluster<Item>[] {
  const mentions: Mention<Item>[] = [];
  for (const side of ALIGNMENT_SIDES)
    for (const group of groups[side])
      for (const item of group) {
        const { stepStart, stepEnd } = findTokenSteps(operations, side, item);
        mentions.push({ side, item, group, stepStart, stepEnd });
      }
  const runs = getErrorRuns(operations);
  const findRunAt = (step: number): StepRange | undefined => {
    const run = runs[findFirstIndex(runs.length, (index) => runs[index]!.stepEnd > step)];
    return run && run.stepStart <= step ? run : undefined;
  };
  const clusters: MentionCluster<Item>[] = [];
  for (const mention of mentions.sort((first, second) => first.stepStart - second.stepStart)) {
    const { stepStart } = findRunAt(mention.stepStart) ?? mention;
    const { stepEnd } = findRunAt(mention.stepEnd - 1) ?? mention;
    const last = clusters.at(-1);
    if (last && stepStart < last.stepEnd) {
      last.stepEnd = Math.max(last.stepEnd, stepEnd);
      last.mentions.push(mention);
    } else clusters.push({ stepStart, stepEnd, mentions: [mention] });
  }
  return clusters;
}

/**
 * Compares the mentions of both sides within each run of errors. A mention is correct if it, or a repetition of it, has
 * an equal one on the other side. Of the others, a lost one and an added one in the same run are one error.
 */
export function compareMentions<Item extends TokenRange>(
  kind: CriticalError['kind'],
  operations: Operations,
  groups: MentionGroups<Item>,
  areEqual: (reference: Item, hypothesis: Item) => boolean,
  findExempt: MentionFilter<Item> = () => [],
): CriticalError[] {
  const clusters = clusterMentions(operations, groups);
  const resolvedGroups = new Set<Item[]>();
  const wrongClusters = clusters.filter((cluster) => {
    const { mentions } = cluster;
    if (!hasErrorInSteps(operations, cluster)) {
      for (const { group } of mentions) resolvedGroups.add(group);
      return false;
    }
    const unmatched = mentions.filter(({ side }) => side === 'hypothesis');
    for (const { side, item, group } of mentions) {
      if (side === 'hypothesis') continue;
      const index = unmatched.slice(0, MAX_MATCH_DISTANCE).findIndex((other) => areEqual(item, other.item));
      if (index >= 0) resolvedGroups.add(group).add(unmatched.splice(index, 1)[0]!.group);
    }
    return true;
  });
  return wrongClusters.flatMap((cluster) => {
    const getUnmatched = (side: AlignmentSide): Item[] =>
      cluster.mentions
        .filter((mention) => mention.side === side && !resolvedGroups.has(mention.group))
        .map(({ item }) => item);
    const unmatched = { reference: getUnmatched('reference'), hypothesis: getUnmatched('hypothesis') };
    if (unmatched.reference.length + unmatched.hypothesis.length === 0) return [];
    const exempt = new Set(findExempt(unmatched, toAlignmentRange(operations, cluster)));
    // Adding the group makes its later repetitions count no further.
    const wrong = cluster.mentions.filter(
      ({ item, group }) => !exempt.has(item) && !resolvedGroups.has(group) && resolvedGroups.add(group),
    );
    const lost = wrong.filter(({ side }) => side === 'reference');
    const added = wrong.filter(({ side }) => side === 'hypothesis');
    if (wrong.length === 0) return [];
    const createError = (count: number, steps: StepRange): CriticalError => ({
      kind,
      count,
      range: toAlignmentRange(operations, steps),
    });
    const counted = lost.length >= added.length ? lost : added;
    return cluster.stepEnd - cluster.stepStart <= MAX_SHOWN_RUN_STEPS || (lost.length === 1 && added.length === 1)
      ? createError(counted.length, cluster)
      : counted.map((mention) => createError(1, mention));
  });
}
