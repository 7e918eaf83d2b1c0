import { showNotice } from '../notices';
import { subscribeToStudyChanges } from './database';
import { getLoadedStudies, useActiveStudy } from './active-study';
import { isJournalKey, listJournals, replayJournal } from './journal';
import { describeStorageError } from './study-persistence';

function refreshOpenStudy(): void {
  const { active } = useActiveStudy.getState();
  active.refresh().catch((error: unknown) =>
    showNotice({
      topic: 'tabs',
      tone: 'warning',
      text: `“${active.snapshot.study.name}” may be out of date in this tab. ${describeStorageError(error)}`,
    }),
  );
}

/** Saves what another tab left unsaved when it closed. A journal that fails here is reported at the next start. */
async function replayJournals(): Promise<void> {
  for (const { name, journal } of listJournals())
    if (!getLoadedStudies().some((persistence) => persistence.journalName === name))
      await replayJournal(name, journal).catch(() => {});
}

/** Keeps the open study equal to what other tabs save. Returns a function that stops this. */
export function startTabSync(): () => void {
  const controller = new AbortController();
  const { signal } = controller;
  signal.addEventListener(
    'abort',
    subscribeToStudyChanges((studyId) => studyId === useActiveStudy.getState().active.id && refreshOpenStudy()),
  );
  window.addEventListener('storage', ({ key, newValue }) => newValue && isJournalKey(key) && void replayJournals(), {
    signal,
  });
  // A page that was frozen, or in the back/forward cache, may have missed events.
  document.addEventListener('visibilitychange', () => document.hidden || void replayJournals().then(refreshOpenStudy), {
    signal,
  });
  // Another tab may save between the read of a study and its activation here.
  signal.addEventListener(
    'abort',
    useActiveStudy.subscribe((current, previous) => current.active !== previous.active && refreshOpenStudy()),
  );
  return () => controller.abort();
}
