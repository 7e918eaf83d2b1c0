import { getErrorMessage } from '../core/utils/input-error';
import {
  createAddressFragment,
  parseSettingsLink,
  replacePrivateSettings,
  type OpenedLink,
} from '../core/serialization/link';
import { parseLinkedStudy, parseWordTarget } from '../core/serialization/word-link';
import { openStudyWithWord, resumeLinkedWord, selectLinkedWord } from './linked-word';
import { openNewStudy } from './open-study';
import { areSettingsEqual } from '../core/model/settings-override';
import { applySettingsOverride, resumeSettingsOverride } from './settings-override';
import { showNotice } from './notices';
import { isAppHistoryEntry, navigate, updateHistoryEntry } from './route';
import { useActiveStudy } from './storage/active-study';
import { readTabSettings, writeTabSettings } from './storage/tab-settings';
import { useWorkspace } from './workspace';

function writeSettingsToUrl(): void {
  const { settings } = useWorkspace.getState();
  writeTabSettings('current', settings);
  updateHistoryEntry(createAddressFragment(settings, useActiveStudy.getState().active.id));
}

/** An address made from the open study, such as a bookmark, gets what it omits from that study. */
function applyLinkSettings(parsedSettings: OpenedLink): void {
  if (parsedSettings.omission?.studyId !== useActiveStudy.getState().active.id)
    return applySettingsOverride(parsedSettings);
  const { settings: currentSettings } = useWorkspace.getState();
  const settings = replacePrivateSettings(parsedSettings.settings, currentSettings);
  if (!areSettingsEqual(settings, currentSettings)) applySettingsOverride({ settings });
}

/** Opens the texts or the word that the link in the address bar has, if any, with its settings. */
function applyNewLink(parsedSettings: OpenedLink): void {
  const [study, target] = [parseLinkedStudy(location.hash), parseWordTarget(location.hash)];
  if (study) {
    openNewStudy(study, parsedSettings.settings);
    if (parsedSettings.warning) showNotice({ topic: 'rules-version', tone: 'warning', text: parsedSettings.warning });
    navigate({ view: 'transcripts', recording: undefined, engine: undefined }, { replace: true });
  } else if (target) {
    // The study is switched first, because switching discards a link's settings.
    void openStudyWithWord(target).finally(() => {
      applyLinkSettings(parsedSettings);
      selectLinkedWord(target);
    });
  } else applyLinkSettings(parsedSettings);
}

/** After a reload, what the address omits is in the tab's own storage. */
function restoreOmittedSettings(parsedSettings: OpenedLink): OpenedLink {
  if (!parsedSettings.omission) return parsedSettings;
  const settings = readTabSettings('current');
  if (!settings)
    showNotice({
      topic: 'link',
      tone: 'warning',
      text: 'Lists, keywords and filters that were not saved could not be restored.',
    });
  return settings ? { settings } : parsedSettings;
}

function readSettingsFromUrl(applySettings: (parsedSettings: OpenedLink) => void): void {
  if (location.hash.length <= 1) return;
  try {
    applySettings(parseSettingsLink(location.hash));
  } catch (error) {
    showNotice({ topic: 'link', tone: 'error', text: `${getErrorMessage(error)} Your settings have not changed.` });
  }
}

/** What the URL fragment contains at page load. */
export type InitialUrlKind = 'newLink' | 'earlierLink' | 'unsavedSettings' | 'savedSettings';

/** Takes the settings from a link that is opened, and keeps the address current from then on. */
export function startLinkSync(initialUrlKind: InitialUrlKind): void {
  if (initialUrlKind === 'newLink') readSettingsFromUrl(applyNewLink);
  else resumeLinkedWord();
  if (initialUrlKind === 'earlierLink')
    readSettingsFromUrl((parsedSettings) => resumeSettingsOverride(restoreOmittedSettings(parsedSettings)));
  if (initialUrlKind === 'unsavedSettings')
    readSettingsFromUrl((parsedSettings) =>
      useWorkspace.setState({ settings: restoreOmittedSettings(parsedSettings).settings }),
    );
  writeSettingsToUrl();
  useWorkspace.subscribe((state, previousState) => state.settings !== previousState.settings && writeSettingsToUrl());
  let studyId = useActiveStudy.getState().active.id;
  useActiveStudy.subscribe(({ active }) => {
    if (active.id === studyId) return;
    studyId = active.id;
    writeSettingsToUrl();
  });
  window.addEventListener('popstate', () => {
    // Back and Forward change the view. They do not restore the settings of an earlier history entry.
    if (!isAppHistoryEntry()) readSettingsFromUrl(applyNewLink);
    writeSettingsToUrl();
  });
}
