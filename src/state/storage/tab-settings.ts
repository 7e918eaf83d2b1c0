import type { Settings } from '../../core/model/settings';
import { parseStoredSettings, toStoredSettings } from '../../core/serialization/stored-settings';
import { readStorageItem, writeStorageItem } from './web-storage';

/** `current`: the workspace's settings. `link`: those of the link or settings file that this tab opened last. */
type TabSettingsKind = 'current' | 'link';

/** Stores `settings` in `sessionStorage`, for a reload. Null, or a failed write, removes the earlier value. */
export function writeTabSettings(kind: TabSettingsKind, settings: Settings | null): void {
  const name = `${kind}-settings`;
  if (!writeStorageItem('sessionStorage', name, settings && toStoredSettings(settings)))
    writeStorageItem('sessionStorage', name, null);
}

/** Returns null if the value is missing or damaged. */
export function readTabSettings(kind: TabSettingsKind): Settings | null {
  try {
    return parseStoredSettings(readStorageItem('sessionStorage', `${kind}-settings`), 'The tab’s storage').settings;
  } catch {
    return null;
  }
}
