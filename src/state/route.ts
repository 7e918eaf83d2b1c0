import { create } from 'zustand';
import type { DiffLocation } from '../core/model/diff-location';
import { createRandomId } from './storage/random-id';
import { readStorageItem, writeStorageItem } from './storage/web-storage';
import {
  getViewState,
  omitViewValues,
  restoreViewState,
  setViewValue,
  useViewStateStore,
  type ViewState,
} from './view-state';

export type ViewId =
  | 'transcripts'
  | 'overview'
  | 'compare'
  | 'diff'
  | 'errors'
  | 'labels'
  | 'speakers'
  | 'keywords'
  | 'vendors';

/** The current view and location. It is stored in the history entry, not the URL, so that a link names no recording. */
export interface Route extends Partial<DiffLocation> {
  view: ViewId;
}

/** The value of `history.state`. Entries written by release 0.1.0 have only `route`. */
interface HistoryEntry {
  route: Route;
  id?: string;
  viewState?: ViewState;
}

/** Browsers reject history writes at the rate of key repeats and scroll events. */
const WRITE_DELAY_MILLISECONDS = 200;
const MAX_CACHED_ENTRIES = 100;

function getHistoryEntry(): HistoryEntry | undefined {
  const entry = history.state as HistoryEntry | null;
  return entry?.route ? entry : undefined;
}

/** A history write that races with a reload loses the entry's state, so an unloading page also saves it for the tab. */
function getInitialEntry(): HistoryEntry | undefined {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const savedEntry = navigation?.type === 'reload' ? readStorageItem<HistoryEntry>('sessionStorage', 'entry') : null;
  return savedEntry?.route ? savedEntry : getHistoryEntry();
}

const initialEntry = getInitialEntry();
let entryId = initialEntry?.id ?? createRandomId();
let writeTimeout: ReturnType<typeof setTimeout> | undefined;

/** The entries that this page has left, with their private values and any change that was not yet written. */
const cachedEntries = new Map<string, HistoryEntry>();

export const useRoute = create<Route>(() => initialEntry?.route ?? { view: 'transcripts' });

function cacheCurrentEntry(): void {
  cachedEntries.delete(entryId);
  cachedEntries.set(entryId, { route: useRoute.getState(), id: entryId, viewState: getViewState() });
  if (cachedEntries.size > MAX_CACHED_ENTRIES) cachedEntries.delete(cachedEntries.keys().next().value!);
}

function createHistoryEntry(): HistoryEntry {
  return { route: useRoute.getState(), id: entryId, viewState: omitViewValues(getViewState(), 'isPrivate') };
}

/** False for an entry just created by opening a link; true after a reload, Back or Forward. */
export function isAppHistoryEntry(): boolean {
  return getHistoryEntry() !== undefined;
}

/** Writes the current route and view state, and the fragment if one is given, into the current history entry. */
export function updateHistoryEntry(fragment?: string): void {
  clearTimeout(writeTimeout);
  history.replaceState(createHistoryEntry(), '', fragment === undefined ? undefined : `#${fragment}`);
}

function scheduleHistoryUpdate(): void {
  clearTimeout(writeTimeout);
  writeTimeout = setTimeout(() => updateHistoryEntry(), WRITE_DELAY_MILLISECONDS);
}

/** `recording` and `engine` persist across views; the position in a recording does not. */
export function navigate(changes: Partial<Route>, { replace = false }: { replace?: boolean } = {}): void {
  const { view, recording, engine } = useRoute.getState();
  const route = { view, recording, engine, ...changes };
  if (!replace) {
    updateHistoryEntry();
    cacheCurrentEntry();
    entryId = createRandomId();
  }
  restoreViewState({ ...omitViewValues(getViewState(), 'isTransient'), scrollOffsets: {} });
  useRoute.setState(route, true);
  history[replace ? 'replaceState' : 'pushState'](createHistoryEntry(), '');
}

export const DIFF_METRIC_KEY = 'diff.metric';

/** With `metric`, a metric's id, the diff also shows that metric and its errors. */
export function openDiff({ metric, ...diffLocation }: Partial<DiffLocation> & { metric?: string }): void {
  navigate({ view: 'diff', ...diffLocation });
  if (metric) setViewValue(DIFF_METRIC_KEY, metric, { isTransient: true });
}

/** Restores the view state of the entry that the page was loaded with. Call it once the study is active. */
export function restoreInitialViewState(): void {
  restoreViewState(initialEntry?.viewState);
}

export function startHistorySync(): void {
  history.scrollRestoration = 'manual';
  useRoute.subscribe(scheduleHistoryUpdate);
  useViewStateStore.subscribe(scheduleHistoryUpdate);
  window.addEventListener('scrollend', scheduleHistoryUpdate, { capture: true, passive: true });
  window.addEventListener('pagehide', () => {
    clearTimeout(writeTimeout);
    if (isAppHistoryEntry()) writeStorageItem('sessionStorage', 'entry', createHistoryEntry());
  });
  window.addEventListener('popstate', () => {
    const storedEntry = getHistoryEntry();
    cacheCurrentEntry();
    entryId = storedEntry?.id ?? createRandomId();
    const entry = cachedEntries.get(entryId) ?? storedEntry;
    if (!entry) return;
    restoreViewState(entry.viewState);
    useRoute.setState(entry.route, true);
  });
}
