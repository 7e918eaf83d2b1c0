import { getStudySpecificSettings, subtractSettings } from '../core/model/settings-override';
import { DEFAULT_SETTINGS, type Settings } from '../core/model/settings';
import { showNotice } from './notices';
import { readTabSettings, writeTabSettings } from './storage/tab-settings';
import { changeSettings, useWorkspace, type Workspace } from './workspace';

/** The descriptions name metrics, whose code stays out of the first screen's bundle. */
async function describeChanges(changes: Partial<Settings>): Promise<string[]> {
  const { describeSettings } = await import('../core/export/describe-settings');
  const defaultLines = new Set(describeSettings(DEFAULT_SETTINGS));
  return describeSettings({ ...DEFAULT_SETTINGS, ...changes }).filter((line) => !defaultLines.has(line));
}

/**
 * Reports the filters, exclusions and other study-specific settings of the last link that the new study did not
 * inherit from `previous`, and offers to apply them. Those that the user had changed in `previous` are not reported.
 */
export async function reportDroppedLinkSettings(previous: Workspace): Promise<void> {
  const linkSettings = readTabSettings('link');
  if (!linkSettings) return;
  const missing = subtractSettings(getStudySpecificSettings(linkSettings), useWorkspace.getState().settings);
  // An example never had the link's settings, so the user changed none of them there.
  const changedByUser = previous.study.invented ? {} : subtractSettings(missing, previous.settings);
  const dropped = subtractSettings(missing, changedByUser);
  if (Object.keys(dropped).length === 0) return;
  writeTabSettings('link', null);
  const lines = await describeChanges(dropped).catch(() => ['Their description could not be loaded']);
  const applyDroppedSettings = (): void => {
    changeSettings('applying the shared settings', dropped);
    writeTabSettings('link', linkSettings);
  };
  showNotice({
    topic: 'link',
    tone: 'warning',
    text: `This new study does not use these shared settings, so its scores may differ. ${lines.join('. ')}.`,
    action: { label: 'Use them', run: applyDroppedSettings },
  });
}
