import type { CriticalKind } from '../../core/model/critical-kinds';
import { navigate } from '../../state/route';
import { createViewStore } from '../../state/view-state';
import { useErrorsViewState } from '../errors/view-state';

/** An empty string selects all. `engine` is a name, so that it survives a change of plan. */
export interface CriticalFilter {
  kind: CriticalKind | '';
  engine: string;
  speaker: string;
}

export const useCriticalFilter = createViewStore<CriticalFilter>(
  'critical',
  { kind: '', engine: '', speaker: '' },
  { speaker: { isPrivate: true } },
);

export const OCCURRENCES_ID = 'critical-occurrences';

/** Shows the occurrences behind one engine's count, from any view. */
export function openCriticalErrors(kind: CriticalKind, engine: string): void {
  const occurrences = document.getElementById(OCCURRENCES_ID);
  if (occurrences?.checkVisibility?.()) occurrences.focus();
  else navigate({ view: 'errors' });
  useCriticalFilter.setState({ kind, engine, speaker: '' });
  useErrorsViewState.setState({ panel: 'critical', selectedError: null });
}
