import { create } from 'zustand';
import type { Study } from '../../core/model/study';
import { countListEntries, getUserSettings, areSettingsEqual } from '../../core/model/settings-override';
import { DEFAULT_SETTINGS, type Settings } from '../../core/model/settings';
import { showNotice } from '../notices';
import { useResults } from '../results';
import { BLANK_STUDY, isBlankStudy, useWorkspace, type Workspace } from '../workspace';
import { StudyPersistence, type PersistenceListener, type StudyStorageState } from './study-persistence';
import { getSettingsOverride, propagateSettingsOverride, withSettingsOverride } from './override-tracking';
import { isSameExceptName } from './merge-snapshots';
import { lockOpenStudy } from './open-study-locks';
import type { StudySnapshot } from './study-snapshot';
import { readStorageItem, writeStorageItem } from './web-storage';

export interface ActiveStudyState {
  /** The study in the workspace. */
  active: StudyPersistence;
  /** Studies that were deactivated with unsaved changes. They stay in memory until they are saved. */
  pendingSaves: StudyPersistence[];
  /** The settings of an opened link, until they are changed or a new study inherits them. */
  linkSettings: Settings | null;
}

/** The per-tab state that a reload restores. */
export interface TabState {
  id: string;
  link: boolean;
  isStored?: boolean;
}

let hasRequestedPersistence = false;
let dismissDeletionNotice: (() => void) | undefined;

/** Shows `study`, which differs from the workspace's only in its name, and gives the undo history that name. */
function applyStudyName(study: Study): void {
  const renameStep = <Entry extends Workspace>(entry: Entry): Entry => ({
    ...entry,
    study: { ...entry.study, name: study.name },
  });
  useWorkspace.setState(({ past, future }) => ({ study, past: past.map(renameStep), future: future.map(renameStep) }));
}

/** Shows `snapshot`, which has another tab's changes. The undo history is cleared, since it would revert them. */
function applyMergedSnapshot(snapshot: StudySnapshot, previousSnapshot: StudySnapshot): void {
  if (isSameExceptName(snapshot, previousSnapshot)) {
    if (snapshot.study !== previousSnapshot.study) applyStudyName(snapshot.study);
    return;
  }
  const { settings: displayedSettings } = useWorkspace.getState();
  let { settings } = snapshot;
  // The settings of a link that is only being viewed are not in the stored study, and stay in use.
  if (displayedSettings === useActiveStudy.getState().linkSettings && displayedSettings !== previousSnapshot.settings) {
    const source = getSettingsOverride(displayedSettings)?.source ?? 'link';
    settings = withSettingsOverride(displayedSettings, {
      source,
      userSettings: getUserSettings(snapshot.settings, snapshot.settingsOverride),
      externalSettings: displayedSettings,
    });
    useActiveStudy.setState({ linkSettings: settings });
  }
  useWorkspace.setState({ study: snapshot.study, settings, past: [], future: [] });
}

const persistenceListener: PersistenceListener = {
  onChange(persistence) {
    const { pendingSaves } = useActiveStudy.getState();
    if (persistence.isStored) dismissDeletionNotice?.();
    useActiveStudy.setState({ pendingSaves: pendingSaves.filter(({ isDirty }) => isDirty) });
    if (hasRequestedPersistence || persistence.isDirty || persistence.snapshot.study.invented) return;
    hasRequestedPersistence = true;
    navigator.storage?.persist().catch(() => {});
  },
  merged(persistence, previousSnapshot) {
    if (persistence !== useActiveStudy.getState().active) return;
    dismissDeletionNotice?.();
    applyMergedSnapshot(persistence.snapshot, previousSnapshot);
    useActiveStudy.setState({});
  },
  deleted(persistence) {
    if (persistence !== useActiveStudy.getState().active) return;
    dismissDeletionNotice = showNotice({
      topic: 'tabs',
      tone: 'warning',
      text: `“${persistence.snapshot.study.name}” was deleted in another tab. It is gone once you leave it, unless you edit it or save it again.`,
      action: { label: 'Save it again', run: () => persistence.updateSnapshot(persistence.snapshot) },
    });
    useActiveStudy.setState({});
  },
  onFork(persistence, previousName) {
    const { name } = persistence.snapshot.study;
    showNotice({
      topic: 'fork',
      tone: 'warning',
      text: `Another tab changed “${previousName}” at the same time, so your changes here are saved apart, as “${name}”.`,
    });
    if (persistence !== useActiveStudy.getState().active) return;
    applyStudyName(persistence.snapshot.study);
    useActiveStudy.setState({});
  },
};

export function createStudyPersistence(snapshot: StudySnapshot, storageState?: StudyStorageState): StudyPersistence {
  return new StudyPersistence(
    { ...snapshot, settings: withSettingsOverride(snapshot.settings, snapshot.settingsOverride) },
    persistenceListener,
    storageState,
  );
}

/**
 * Its studies are mutated in place, and the store is updated after each mutation: select their fields, not the studies.
 */
export const useActiveStudy = create<ActiveStudyState>(() => ({
  active: createStudyPersistence({ study: BLANK_STUDY, settings: DEFAULT_SETTINGS, settingsOverride: null }),
  pendingSaves: [],
  linkSettings: null,
}));

export function getLoadedStudies(): StudyPersistence[] {
  const { active, pendingSaves } = useActiveStudy.getState();
  return [active, ...pendingSaves];
}

/** Returns whether `study` has no text, no imported files and no unpaired transcripts. */
export function isEmptyStudy(study: Study): boolean {
  return isBlankStudy(study) && !study.importState?.files.length && !study.importState?.unpairedTranscripts.length;
}

export function hasContentToSave({ study, settings, settingsOverride }: StudySnapshot): boolean {
  const hasDetails = study.name !== BLANK_STUDY.name || study.scorecard !== undefined;
  return (
    !isEmptyStudy(study) ||
    hasDetails ||
    countListEntries(settings) > 0 ||
    (settingsOverride !== null && countListEntries(settingsOverride.userSettings) > 0)
  );
}

/** Saves a study that has left the workspace, and then releases its lock. */
export function deactivateStudy(persistence: StudyPersistence): void {
  if (!persistence.isDirty) return;
  useActiveStudy.setState(({ pendingSaves }) => ({ pendingSaves: [...pendingSaves, persistence] }));
  void persistence.save();
}

/** Loads a study into the workspace. The undo history is cleared, so that undo never crosses studies. */
export function activateStudy(persistence: StudyPersistence): void {
  const { active, pendingSaves } = useActiveStudy.getState();
  useActiveStudy.setState({
    active: persistence,
    pendingSaves: pendingSaves.filter((other) => other !== persistence),
    linkSettings: null,
  });
  deactivateStudy(active);
  dismissDeletionNotice?.();
  useResults.setState({ plan: null, scores: null });
  useWorkspace.setState({
    study: persistence.snapshot.study,
    settings: persistence.snapshot.settings,
    past: [],
    future: [],
  });
}

export function readLastActiveStudy(): { tabState: TabState | null; lastStudyId: string | null } {
  const tab = readStorageItem<TabState>('sessionStorage', 'tab');
  const anyTab = readStorageItem<unknown>('localStorage', 'last-study');
  return {
    tabState: typeof tab?.id === 'string' ? tab : null,
    lastStudyId: typeof anyTab === 'string' ? anyTab : null,
  };
}

function storeActiveStudyId({ active, linkSettings }: ActiveStudyState): void {
  lockOpenStudy(active.id);
  writeStorageItem('sessionStorage', 'tab', {
    id: active.id,
    link: linkSettings !== null,
    isStored: active.isStored,
  } satisfies TabState);
  if (active.isStored) writeStorageItem('localStorage', 'last-study', active.id);
}

function handleWorkspaceChange({ study, settings }: Workspace, previous: Workspace): void {
  const { active, linkSettings } = useActiveStudy.getState();
  propagateSettingsOverride(previous.settings, settings);
  if (linkSettings && settings !== linkSettings) useActiveStudy.setState({ linkSettings: null });
  // Viewing a study with a link's settings does not modify it.
  if (study === active.snapshot.study && (settings === active.snapshot.settings || settings === linkSettings)) return;
  const isUnmodified =
    active.snapshot.isUnmodified &&
    study === active.snapshot.study &&
    areSettingsEqual({ ...active.snapshot.settings, rules: settings.rules }, settings);
  const snapshot = { study, settings, settingsOverride: getSettingsOverride(settings), isUnmodified };
  if (active.isStored || active.isDeleted || hasContentToSave(snapshot)) active.updateSnapshot(snapshot);
  else active.snapshot = snapshot;
}

function handlePageUnload(event: Event): void {
  // Some fields commit their edit only on blur.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  const journalResults = getLoadedStudies().map(
    (persistence) => persistence.journalChanges() && persistence.saveError === null,
  );
  if (journalResults.includes(false)) event.preventDefault();
}

/** Saves every later change to the workspace. Returns a function that stops saving. */
export function startAutosave(): () => void {
  const abortController = new AbortController();
  const { signal } = abortController;
  signal.addEventListener('abort', useWorkspace.subscribe(handleWorkspaceChange));
  signal.addEventListener('abort', useActiveStudy.subscribe(storeActiveStudyId));
  window.addEventListener('beforeunload', handlePageUnload, { signal });
  window.addEventListener('pagehide', handlePageUnload, { signal });
  // A hidden tab's timers are throttled, and a tablet may discard the tab without any other event.
  document.addEventListener('visibilitychange', () => document.hidden && void useActiveStudy.getState().active.save(), {
    signal,
  });
  return () => abortController.abort();
}
