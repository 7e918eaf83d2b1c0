import { InputError } from '../core/utils/input-error';
import type { Study } from '../core/model/study';
import {
  countListEntries,
  subtractListEntries,
  getInheritedSettings,
  mergeLists,
  getUserSettings,
  areSettingsEqual,
  type SettingsOverride,
} from '../core/model/settings-override';
import type { Settings } from '../core/model/settings';
import { applySettingsOverride } from './settings-override';
import { reportDroppedLinkSettings } from './dropped-link-settings';
import { showNotice } from './notices';
import { flushPendingEdits } from './pending-edits';
import { navigate } from './route';
import {
  isEmptyStudy,
  hasContentToSave,
  createStudyPersistence,
  activateStudy,
  useActiveStudy,
} from './storage/active-study';
import { describeStorageError, type StudyPersistence } from './storage/study-persistence';
import {
  discardStudy,
  discardIfUnused,
  deleteUnmodifiedExampleCopies,
  loadStoredStudy,
  createStudyRestorer,
  type RestoreStudy,
} from './storage/study-library';
import { getSettingsOverride } from './storage/override-tracking';
import type { StudySnapshot } from './storage/study-snapshot';
import { BLANK_STUDY, useWorkspace } from './workspace';

export { applySettingsOverride };

type InheritedSnapshot = Omit<StudySnapshot, 'study'>;

/** By example: a link's settings that were waiting for files when the example was opened. */
const suspendedLinks = new WeakMap<StudyPersistence, InheritedSnapshot>();

/** Says whether a link's settings are waiting for the files that follow. */
function hasPendingLink(): boolean {
  const { active, linkSettings } = useActiveStudy.getState();
  return linkSettings !== null || suspendedLinks.has(active);
}

/** Says so if a study that brought its own settings has displaced those of `link`. */
function reportDisplacedLink(link: Settings | null): void {
  const { study, settings } = useWorkspace.getState();
  if (!link || areSettingsEqual(link, settings)) return;
  showNotice({
    topic: 'link',
    tone: 'warning',
    text: `“${study.name}” uses its own settings, not the shared ones that you opened.`,
    action: { label: 'Use the shared settings', run: () => applySettingsOverride({ settings: link }) },
  });
}

/** `isSuperseded`: the next study contains all of the active study's data. */
function switchStudy(persistence: StudyPersistence, isSuperseded: boolean = false): void {
  const { active } = useActiveStudy.getState();
  activateStudy(persistence);
  navigate({ recording: undefined, engine: undefined }, { replace: true });
  // A failed cleanup loses no data.
  if (isSuperseded || !hasContentToSave(active.snapshot)) discardIfUnused(active).catch(() => {});
}

/** Returns the initial settings of a new user-created study. */
function getInheritedSnapshot(): InheritedSnapshot {
  const { study, settings, past } = useWorkspace.getState();
  const settingsOverride = getSettingsOverride(settings);
  const inheritedOverride =
    settingsOverride && countListEntries(settingsOverride.userSettings) > 0
      ? { ...settingsOverride, userSettings: getInheritedSettings(settingsOverride.userSettings) }
      : null;
  // A link's settings, and settings changed before any text was entered, apply to the files imported next.
  const isUnused = isEmptyStudy(study) && past.every((entry) => isEmptyStudy(entry.study));
  if (settings === useActiveStudy.getState().linkSettings || isUnused)
    return { settings, settingsOverride: inheritedOverride };
  const suspended = suspendedLinks.get(useActiveStudy.getState().active);
  if (suspended) {
    const withAddedEntries = mergeLists(
      suspended.settings,
      subtractListEntries(settings, settingsOverride?.externalSettings ?? settings),
    );
    return { ...suspended, settings: { ...withAddedEntries, rules: settings.rules } };
  }
  if (study.invented)
    return {
      settings: { ...getInheritedSettings(getUserSettings(settings, settingsOverride)), rules: settings.rules },
      settingsOverride: null,
    };
  return { settings: getInheritedSettings(settings), settingsOverride: inheritedOverride };
}

function announceSavedStudy({ id, snapshot }: StudyPersistence): void {
  const reopenStudy = (): void => {
    openSavedStudy(id).catch((error: unknown) => showNotice({ tone: 'error', text: describeStorageError(error) }));
  };
  showNotice({
    topic: 'edit',
    text: `“${snapshot.study.name}” is kept among your studies.`,
    action: { label: 'Reopen it', run: reopenStudy },
  });
}

/**
 * Opens a study that is not yet stored in this browser: dropped files or, with `settings`, a study file or an example.
 * The previously active study stays saved.
 */
export function openNewStudy(study: Study, settings?: Settings): void {
  flushPendingEdits();
  const { active, linkSettings } = useActiveStudy.getState();
  const previousWorkspace = useWorkspace.getState();
  let snapshot: StudySnapshot;
  if (settings) {
    const userSettings = getUserSettings(previousWorkspace.settings, getSettingsOverride(previousWorkspace.settings));
    const settingsOverride: SettingsOverride | null = study.invented
      ? { source: 'example', userSettings, externalSettings: settings }
      : null;
    snapshot = { study, settings, settingsOverride, isUnmodified: study.invented };
  } else {
    const hasCustomName = isEmptyStudy(previousWorkspace.study) && previousWorkspace.study.name !== BLANK_STUDY.name;
    snapshot = {
      study: hasCustomName ? { ...study, name: previousWorkspace.study.name } : study,
      ...getInheritedSnapshot(),
    };
  }
  const hasOnlySettings = isEmptyStudy(previousWorkspace.study) && !previousWorkspace.study.scorecard && !settings;

  const persistence = createStudyPersistence(snapshot);
  if (settings && study.invented && hasPendingLink()) suspendedLinks.set(persistence, getInheritedSnapshot());
  switchStudy(persistence, hasOnlySettings);
  if (!settings) void reportDroppedLinkSettings(previousWorkspace);
  else if (!study.invented) reportDisplacedLink(linkSettings);
  else if (suspendedLinks.has(persistence))
    showNotice({
      topic: 'link',
      text: 'The example has its own settings. The shared ones apply to the files that you open next.',
    });
  persistence.updateSnapshot(persistence.snapshot);
  if (snapshot.isUnmodified) deleteUnmodifiedExampleCopies(persistence).catch(() => {});
  if (!isEmptyStudy(previousWorkspace.study) && !active.snapshot.isUnmodified && active.isStored)
    announceSavedStudy(active);
}

/** Nothing is saved until something is entered. */
export function startBlankStudy(): void {
  flushPendingEdits();
  const previousWorkspace = useWorkspace.getState();
  const isLinkPending = hasPendingLink();
  const { settings, settingsOverride } = getInheritedSnapshot();
  const persistence = createStudyPersistence({
    study: BLANK_STUDY,
    settings: isLinkPending ? settings : getInheritedSettings(settings),
    settingsOverride,
  });
  switchStudy(persistence);
  if (isLinkPending) useActiveStudy.setState({ linkSettings: persistence.snapshot.settings });
  void reportDroppedLinkSettings(previousWorkspace);
  navigate({ view: 'transcripts' }, { replace: true });
}

export async function openSavedStudy(id: string): Promise<void> {
  const persistence = await loadStoredStudy(id);
  if (!persistence) throw new InputError('That study has been deleted.');
  const { active, linkSettings } = useActiveStudy.getState();
  if (persistence === active) return;
  flushPendingEdits();
  switchStudy(persistence);
  reportDisplacedLink(linkSettings);
}

export async function deleteActiveStudy(): Promise<RestoreStudy> {
  const { active } = useActiveStudy.getState();
  startBlankStudy();
  await discardStudy(active);
  return createStudyRestorer(active);
}
