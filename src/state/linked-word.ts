import type * as WordTargetModule from '../core/review/word-target';
import type { WordTarget } from '../core/serialization/word-link';
import { getErrorMessage } from '../core/utils/input-error';
import { showNotice } from './notices';
import { openSavedStudy } from './open-study';
import { useResults } from './results';
import { openDiff } from './route';
import { listStudies, loadStoredStudy } from './storage/study-library';
import { readStorageItem, writeStorageItem } from './storage/web-storage';
import { useWorkspace } from './workspace';

const STORAGE_NAME = 'linked-word';
const NOTICE_TOPIC = 'linked-word';

let cancelPendingTarget = (): void => {};

/** Imported on demand, because it brings the alignment code, which the first screen does not need. */
const importWordTarget = (): Promise<typeof WordTargetModule> => import('../core/review/word-target');

/** Switches to the most recently saved study that has `target`, unless the open study has it. */
export async function openStudyWithWord(target: WordTarget): Promise<void> {
  const { matchWordTarget } = await importWordTarget();
  if (matchWordTarget(useWorkspace.getState().study, target)) return;
  for (const { id, engines } of await listStudies()) {
    if (!engines.includes(target.engine)) continue;
    // A damaged study is reported when the user opens it.
    const persistence = await loadStoredStudy(id).catch(() => null);
    if (persistence && matchWordTarget(persistence.snapshot.study, target)) return openSavedStudy(id);
  }
}

async function watchForTarget(target: WordTarget): Promise<void> {
  const { describeMissingTarget, locateWordTarget, matchWordTarget } = await importWordTarget();
  cancelPendingTarget();
  writeStorageItem('sessionStorage', STORAGE_NAME, target);
  let dismissNotice = (): void => {};

  function reportMissingTarget(): void {
    const { study } = useWorkspace.getState();
    if (matchWordTarget(study, target)) return;
    const text = describeMissingTarget(study, target);
    const action = { label: 'Forget the word', run: () => cancelPendingTarget() };
    dismissNotice = showNotice({ topic: NOTICE_TOPIC, tone: 'warning', text, action });
  }

  function selectIfPlanned(): void {
    const { plan } = useResults.getState();
    const { study, settings } = useWorkspace.getState();
    const match = plan?.study === study && plan.settings === settings && matchWordTarget(study, target);
    if (!match) return;
    cancelPendingTarget();
    const location = locateWordTarget(plan, target, match);
    const showWarning = (text: string): unknown => showNotice({ topic: NOTICE_TOPIC, tone: 'warning', text });
    if (!location) return void showWarning('The linked word is in a transcript that these settings exclude.');
    openDiff(location);
    if (!match.isReferenceEqual)
      showWarning('Your reference differs from the sender’s, so the linked word may be scored differently.');
  }

  const subscriptions = [
    useResults.subscribe(({ plan }, previous) => plan !== previous.plan && selectIfPlanned()),
    useWorkspace.subscribe(({ study }, previous) => study.engines !== previous.study.engines && reportMissingTarget()),
  ];
  cancelPendingTarget = () => {
    for (const unsubscribe of subscriptions) unsubscribe();
    dismissNotice();
    writeStorageItem('sessionStorage', STORAGE_NAME, null);
  };
  reportMissingTarget();
  selectIfPlanned();
}

/** Selects `target` in the diff as soon as a plan has it. Until then, a notice names the files to add. */
export function selectLinkedWord(target: WordTarget): void {
  watchForTarget(target).catch((error: unknown) =>
    showNotice({
      topic: NOTICE_TOPIC,
      tone: 'error',
      text: `The linked word could not be opened: ${getErrorMessage(error)}`,
    }),
  );
}

/** Continues to wait for a word whose files had not been added before a reload. */
export function resumeLinkedWord(): void {
  const target = readStorageItem<WordTarget>('sessionStorage', STORAGE_NAME);
  if (target) selectLinkedWord(target);
}
