import { useMemo, type ReactNode } from 'react';
import { countListEntries, subtractListEntries } from '../../core/model/settings-override';
import { formatQuantity } from '../../core/utils/format';
import { resolveSettingsOverride, useSettingsOverride } from '../../state/settings-override';
import { useWorkspace } from '../../state/workspace';
import { Button } from '../controls/Button';
import styles from './normalization.module.css';

/** Displayed while shared settings override the user's settings. */
export function SettingsOverrideNotice(): ReactNode {
  const settingsOverride = useSettingsOverride();
  const settings = useWorkspace((workspace) => workspace.settings);
  const unmergedEntryCount = useMemo(
    () => (settingsOverride ? countListEntries(subtractListEntries(settingsOverride.userSettings, settings)) : 0),
    [settingsOverride, settings],
  );
  if (!settingsOverride) return null;
  return (
    <div role="status" className={styles.settingsOverride}>
      <p>
        <strong>These settings came from a {settingsOverride.source}.</strong> Your own are kept
        {unmergedEntryCount > 0 &&
          `, with ${formatQuantity(unmergedEntryCount, 'list entry', 'list entries')} that these lack`}
        .
      </p>
      <div>
        <Button onClick={() => resolveSettingsOverride('restore')}>Restore mine</Button>
        {unmergedEntryCount > 0 && <Button onClick={() => resolveSettingsOverride('merge')}>Merge lists</Button>}
        <Button onClick={() => resolveSettingsOverride('keep')}>
          {unmergedEntryCount > 0 ? 'Discard mine' : 'Keep these'}
        </Button>
      </div>
    </div>
  );
}
