import type { ListEntry } from '../../normalization/token';
import { LIST_IDS } from '../../model/user-lists';
import type { ComparedBatch } from '../../comparison/comparison';
import { getCauseMask } from '../../normalization/rules/registry';
import { findTagKey } from '../../normalization/rules/unintelligible';

/** What the rules matched in the references and hypotheses. */
export interface RuleUsage {
  /** For each of the user's lists, how often the entry at an index was applied. */
  appliedEntries: Record<ListEntry['list'], Map<number, number>>;
  /** The number of lines that start with each speaker label. */
  labels: Map<string, number>;
  /** The occurrences of each tag in the references. */
  tags: Map<string, number>;
}

const TAG_MASK = getCauseMask('annotations') | getCauseMask('unintelligible');

const createEmptyUsage = (): RuleUsage => ({
  appliedEntries: Object.fromEntries(LIST_IDS.map((list) => [list, new Map()])) as RuleUsage['appliedEntries'],
  labels: new Map(),
  tags: new Map(),
});

function incrementCount<Key>(counts: Map<Key, number>, key: Key, count: number): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}

export function countUsage({ recordings }: ComparedBatch): RuleUsage {
  const usage = createEmptyUsage();
  for (const { recording, reference, comparisons, normalizer } of recordings) {
    const others = recording.additionalReferences?.map(({ transcript }) => normalizer.normalize(transcript)) ?? [];
    for (const { removed } of [reference, ...others])
      for (const { text, rules } of removed) {
        const tag = rules & TAG_MASK ? findTagKey(text) : null;
        if (tag !== null) incrementCount(usage.tags, tag, 1);
      }
    for (const { appliedEntries, labels } of [reference, ...comparisons.map(({ hypothesis }) => hypothesis)]) {
      for (const { list, index } of appliedEntries) incrementCount(usage.appliedEntries[list], index, 1);
      for (const label of labels) incrementCount(usage.labels, label, 1);
    }
  }
  return usage;
}

export function sumUsage(parts: RuleUsage[]): RuleUsage {
  const usage = createEmptyUsage();
  for (const part of parts) {
    for (const [list, counts] of Object.entries(part.appliedEntries))
      for (const [index, count] of counts)
        incrementCount(usage.appliedEntries[list as ListEntry['list']], index, count);
    for (const [tag, count] of part.tags) incrementCount(usage.tags, tag, count);
    for (const [label, count] of part.labels) incrementCount(usage.labels, label, count);
  }
  return usage;
}
