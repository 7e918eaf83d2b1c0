import { createViewStore } from '../../state/view-state';

/** The Compare view's choices. An empty or outdated value selects the default. */
export const useCompareState = createViewStore(
  'compare',
  { baseline: '', candidate: '', tab: '', status: '', criticalKind: '', grouping: '', word: '' },
  { word: { isPrivate: true } },
);

/** Returns the entry of `choices` that has `value`, or else the first. */
export function findChoice<Choice extends { value: string }>(choices: readonly Choice[], value: string): Choice {
  return choices.find((choice) => choice.value === value) ?? choices[0]!;
}
