import type { DiffFilter } from '../../core/analysis/diff/filter';
import { useActiveStudy } from '../../state/storage/active-study';
import { createViewStore } from '../../state/view-state';
import type { SelectOption } from '../controls/fields';
import { useDiffViewport } from './viewport';

export type DiffLayout = 'split' | 'inline' | 'interlinear';

export const DIFF_LAYOUTS: SelectOption<DiffLayout>[] = [
  { value: 'split', label: 'Side by side' },
  { value: 'inline', label: 'Inline' },
  { value: 'interlinear', label: 'All engines' },
];

/** `rightEngine` is a name, not an index, so that it survives a change of plan. */
export type DiffFilterSelection = Omit<DiffFilter, 'rightEngine'> & { rightEngine?: string };

export interface DiffOptions {
  layout: DiffLayout;
  asScored: boolean;
  filter: DiffFilterSelection;
  query: string;
}

export const DEFAULT_DIFF_OPTIONS: DiffOptions = { layout: 'split', asScored: false, filter: {}, query: '' };

/** Display options of the diff. They affect no score, so they are not part of the settings. */
export const useDiffOptions = createViewStore<DiffOptions>('diff', DEFAULT_DIFF_OPTIONS, {
  filter: { isPrivate: true },
  query: { isPrivate: true },
});

useActiveStudy.subscribe((state, previousState) => {
  if (state.active === previousState.active) return;
  useDiffViewport.setState({ anchor: undefined });
});

export function changeDiffFilter(changes: DiffFilterSelection): void {
  useDiffOptions.setState({ filter: { ...useDiffOptions.getState().filter, ...changes } });
}

export function clearDiffFilter(): void {
  useDiffOptions.setState({ filter: {} });
}

/** Returns whether the filter excludes some errors. */
export function isNarrowingFilter({
  kind,
  critical,
  speaker,
  hypothesisSpeaker,
  keyword,
  rightEngine,
}: DiffFilter | DiffFilterSelection): boolean {
  return [kind, critical, speaker, hypothesisSpeaker, keyword, rightEngine].some((choice) => choice !== undefined);
}
