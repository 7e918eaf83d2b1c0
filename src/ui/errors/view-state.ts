import type { ErrorSelection } from '../../core/analysis/errors/frequent';
import type { ErrorFilter } from '../../core/analysis/errors/error-ranking';
import type { Plan } from '../../core/comparison/plan';
import { createViewStore } from '../../state/view-state';

export type ErrorsPanelId =
  | 'frequent'
  | 'critical'
  | 'kinds'
  | 'confusions'
  | 'suspects'
  | 'suggestions'
  | 'forgiven'
  | 'review';

/**
 * `engine` is a name, not an index, so that it survives the exclusion of another engine. An empty name means all
 * engines.
 */
export type SelectedError = Omit<ErrorSelection, 'engine'> & { engine: string };

interface ErrorsViewState extends Omit<ErrorFilter, 'engine'> {
  panel: ErrorsPanelId;
  engine: string;
  runsEngine: string;
  /** The id of the rule whose forgiven differences are listed, or empty for all. */
  forgivenCause: string;
  grouping: 'phrases' | 'words';
  unit: 'characters' | 'clusters';
  /** The error whose concordance is shown in place of the panel. */
  selectedError: SelectedError | null;
}

export const useErrorsViewState = createViewStore<ErrorsViewState>(
  'errors',
  {
    panel: 'frequent',
    engine: '',
    runsEngine: '',
    forgivenCause: '',
    grouping: 'phrases',
    unit: 'characters',
    edit: undefined,
    kind: undefined,
    search: '',
    selectedError: null,
  },
  { search: { isPrivate: true }, selectedError: { isPrivate: true } },
);

export function openError(selectedError: SelectedError): void {
  useErrorsViewState.setState({ selectedError });
}

export const FREQUENT_ERRORS_ID = 'frequent-errors';

/** Shows the errors behind a total. */
export function showFrequentErrors(
  filter: Partial<Pick<ErrorsViewState, 'engine' | 'grouping' | 'edit' | 'kind'>>,
): void {
  useErrorsViewState.setState({ panel: 'frequent', edit: undefined, kind: undefined, search: '', ...filter });
  requestAnimationFrame(() => document.getElementById(FREQUENT_ERRORS_ID)?.focus());
}

/** Returns the index of engine `name` in the plan, or undefined for all engines. */
export function findEngineIndex({ engines }: Plan, name: string): number | undefined {
  const engineIndex = engines.findIndex((engine) => engine.name === name);
  return engineIndex < 0 ? undefined : engineIndex;
}
