import {
  countListEntries,
  mergeLists,
  getUserSettings,
  areSettingsEqual,
  type SettingsOverride,
} from '../core/model/settings-override';
import type { Settings } from '../core/model/settings';
import type { ParsedSettings } from '../core/serialization/stored-settings';
import { showNotice } from './notices';
import { isEmptyStudy, useActiveStudy } from './storage/active-study';
import { getSettingsOverride, withSettingsOverride } from './storage/override-tracking';
import { writeTabSettings } from './storage/tab-settings';
import { editWorkspace, useWorkspace } from './workspace';

/** Returns whether the settings changed. */
function overrideSettings(sharedSettings: Settings, fileName?: string): boolean {
  const { study, settings } = useWorkspace.getState();
  if (areSettingsEqual(settings, sharedSettings)) {
    useActiveStudy.setState({ linkSettings: settings });
    return false;
  }
  const userSettings = getUserSettings(settings, getSettingsOverride(settings));
  const isBackupUnnecessary =
    areSettingsEqual(userSettings, sharedSettings) || (isEmptyStudy(study) && countListEntries(userSettings) === 0);
  const linkSettings = withSettingsOverride(
    sharedSettings,
    isBackupUnnecessary ? null : { source: fileName ? 'file' : 'link', userSettings, externalSettings: sharedSettings },
  );
  useActiveStudy.setState({ linkSettings });
  editWorkspace(`opening ${fileName ?? 'the link'}`, () => ({ settings: linkSettings }));
  return true;
}

/**
 * Applies the exact settings of a link or, with `fileName`, of a settings file. The user's settings are retained in the
 * override.
 */
export function applySettingsOverride({ settings, warning }: ParsedSettings, fileName?: string): void {
  writeTabSettings('link', settings);
  if (overrideSettings(settings, fileName) || fileName) {
    const backupNotice = getSettingsOverride(useWorkspace.getState().settings)
      ? ' Your own are kept: see Normalization.'
      : '';
    showNotice({ topic: 'link', text: `Using the settings in ${fileName ?? 'the link'}.${backupNotice}` });
  }
  if (warning) showNotice({ topic: 'rules-version', tone: 'warning', text: warning });
}

/** Reapplies the override after a reload, without a notice. */
export function resumeSettingsOverride({ settings }: ParsedSettings): void {
  overrideSettings(settings);
}

/** Returns the override to display. An example's override is not displayed. */
export function useSettingsOverride(): SettingsOverride | null {
  const settingsOverride = useWorkspace(({ settings }) => getSettingsOverride(settings));
  return settingsOverride?.source === 'example' ? null : settingsOverride;
}

const OVERRIDE_RESOLUTIONS = {
  restore: { label: 'going back to your own settings', announce: 'Your own settings are back.' },
  merge: { label: 'merging the lists', announce: 'Your entries were added to these lists.' },
  keep: { label: 'keeping the shared settings', announce: 'These settings are now this study’s own.' },
};

export function resolveSettingsOverride(resolution: keyof typeof OVERRIDE_RESOLUTIONS): void {
  const { label, announce } = OVERRIDE_RESOLUTIONS[resolution];
  if (resolution === 'restore') writeTabSettings('link', null);
  editWorkspace(
    label,
    ({ settings }) => {
      const userSettings = getUserSettings(settings, getSettingsOverride(settings));
      return {
        settings: withSettingsOverride(
          { restore: userSettings, merge: mergeLists(settings, userSettings), keep: settings }[resolution],
          null,
        ),
      };
    },
    { announcement: announce },
  );
}
