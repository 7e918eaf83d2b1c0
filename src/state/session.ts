import { InputError } from '../core/utils/input-error';
import { startLinkSync, type InitialUrlKind } from './link-sync';
import { showNotice } from './notices';
import { isAppHistoryEntry } from './route';
import { eraseDatabase, listStudyRows, setEraseListener } from './storage/database';
import {
  createStudyPersistence,
  getLoadedStudies,
  readLastActiveStudy,
  activateStudy,
  deactivateStudy,
  startAutosave,
  useActiveStudy,
  type TabState,
} from './storage/active-study';
import { dropDamagedJournals, deleteJournal, listJournals, loadJournalSnapshot } from './storage/journal';
import { describeStorageError, type StudyPersistence } from './storage/study-persistence';
import { loadStoredStudy } from './storage/study-library';
import { startTabSync } from './storage/tab-sync';
import { clearStorageItems } from './storage/web-storage';

let stopSaving = (): void => {};
let stopTabSync = (): void => {};

/** Returns the studies whose changes were journaled by a closing page. */
async function recoverJournals(): Promise<StudyPersistence[]> {
  const recoveredStudies: StudyPersistence[] = [];
  if (dropDamagedJournals() > 0)
    showNotice({
      tone: 'error',
      text: 'The last changes to a study could not be recovered: their journal is damaged.',
    });
  for (const { name, journal } of listJournals()) {
    try {
      recoveredStudies.push(
        createStudyPersistence(await loadJournalSnapshot(journal), {
          id: journal.row.id,
          heads: journal.expectedHeads,
          chunkKeys: [],
          journalName: name,
        }),
      );
    } catch (error) {
      if (error instanceof InputError) deleteJournal(name);
      const text = `The last changes to “${journal.row.name}” could not be recovered. ${describeStorageError(error)}`;
      showNotice({ tone: 'error', text });
    }
  }
  return recoveredStudies;
}

/** Opens this tab's study or, in a new tab, the most recently used study. */
async function reopenLastStudy(tab: TabState | null, lastStudyId: string | null): Promise<void> {
  const tabStudyId = tab?.id;
  try {
    const requestedId = tabStudyId ?? lastStudyId;
    let persistence = requestedId === null ? null : await loadStoredStudy(requestedId);
    if (!persistence && tabStudyId === undefined) {
      const [newestRow] = await listStudyRows();
      persistence = newestRow ? await loadStoredStudy(newestRow.id) : null;
    }
    if (persistence) activateStudy(persistence);
    else if (tab?.isStored)
      showNotice({ tone: 'warning', text: 'The study that was open here is no longer in the browser’s storage.' });
  } catch (error) {
    // Unavailable storage is reported on the first save.
    if (error instanceof InputError || (error as Error).name === 'VersionError')
      showNotice({
        tone: 'error',
        text: `Your last study could not be opened, and was left as it is. ${describeStorageError(error)}`,
      });
  }
}

/** Reloading the page also clears the undo history and the workers' caches. */
function resetSession(): void {
  stopSaving();
  stopTabSync();
  for (const persistence of getLoadedStudies()) void persistence.discardChanges();
  clearStorageItems();
  location.replace(location.pathname);
}

/** Erases every study, list and preference, in every tab. */
export async function eraseAllData(): Promise<void> {
  stopSaving();
  stopTabSync();
  setEraseListener(() => {});
  await Promise.all(getLoadedStudies().map((persistence) => persistence.discardChanges()));
  // A database that cannot be opened contains no data.
  await eraseDatabase().catch(() => {});
  resetSession();
}

function getInitialUrlKind(tab: TabState | null): InitialUrlKind {
  // A history entry that was updated during a reload loses its state.
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (!isAppHistoryEntry() && !(tab && navigation?.type === 'reload')) return 'newLink';
  if (tab?.link) return 'earlierLink';
  return useActiveStudy.getState().active.isStored ? 'savedSettings' : 'unsavedSettings';
}

export async function startSession(): Promise<void> {
  const { tabState, lastStudyId } = readLastActiveStudy();
  stopSaving = startAutosave();
  stopTabSync = startTabSync();
  setEraseListener(resetSession);
  const recoveredStudies = await recoverJournals();
  const activeRecoveredStudy = recoveredStudies.find(({ id }) => id === (tabState?.id ?? lastStudyId));
  if (activeRecoveredStudy) activateStudy(activeRecoveredStudy);
  else await reopenLastStudy(tabState, lastStudyId);
  for (const persistence of recoveredStudies) {
    persistence.updateSnapshot(persistence.snapshot);
    if (persistence !== activeRecoveredStudy) deactivateStudy(persistence);
  }
  startLinkSync(getInitialUrlKind(tabState));
}
