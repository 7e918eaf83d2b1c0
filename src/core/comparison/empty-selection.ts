import type { RecordingSelection } from './selection';

/** Why a selection has no recording or no engine, and what to change. */
export function describeEmptySelection({
  engines,
  coverage,
}: Pick<RecordingSelection, 'engines' | 'coverage'>): string {
  if (engines.length === 0 && coverage.excludedEngines.length > 0) return 'Every engine is set aside. Bring one back.';
  const [isFiltered, isExcluded] = [coverage.filteredOut.length > 0, coverage.excludedRecordings.length > 0];
  if (engines.length === 0 || coverage.missing.length > 0 || !(isFiltered || isExcluded))
    return `No ${isFiltered || isExcluded ? 'selected ' : ''}recording has both a reference and every engine’s transcript. Change what is left out, or add the missing files.`;
  if (!isFiltered) return 'Every recording is excluded. Include one again.';
  return `No recording ${isExcluded ? 'that is not excluded ' : ''}matches the filter. Clear the filter.`;
}
