import type { SettingsOverride } from '../../core/model/settings-override';
import type { Settings } from '../../core/model/settings';

/** Overrides are keyed by `Settings` identity, so undo and redo restore each history entry's override. */
const overridesBySettings = new WeakMap<Settings, SettingsOverride | null>();

export function getSettingsOverride(settings: Settings): SettingsOverride | null {
  return overridesBySettings.get(settings) ?? null;
}

export function withSettingsOverride(settings: Settings, settingsOverride: SettingsOverride | null): Settings {
  const settingsCopy = { ...settings };
  overridesBySettings.set(settingsCopy, settingsOverride);
  return settingsCopy;
}

/** `nextSettings` inherits the override of `previousSettings` unless it has its own entry. */
export function propagateSettingsOverride(previousSettings: Settings, nextSettings: Settings): void {
  if (!overridesBySettings.has(nextSettings))
    overridesBySettings.set(nextSettings, getSettingsOverride(previousSettings));
}
