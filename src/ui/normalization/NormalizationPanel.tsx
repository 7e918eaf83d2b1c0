import type { ReactNode } from 'react';
import { describeMissingRules } from '../../core/comparison/language-notes';
import { PRESET_IDS, findPresetId, PRESETS } from '../../core/model/presets';
import { changeSettings, useWorkspace } from '../../state/workspace';
import { Select } from '../controls/fields';
import { LanguagePicker } from './LanguagePicker';
import { SettingsOverrideNotice } from './SettingsOverrideNotice';
import styles from './normalization.module.css';
import { RuleList } from './RuleList';
import { usePlanLanguages } from './use-language';
import { UserLists } from './UserLists';

function PresetPicker(): ReactNode {
  const rules = useWorkspace(({ settings }) => settings.rules);
  const preset = findPresetId(rules);
  const limits = describeMissingRules(usePlanLanguages(), rules);
  const choices = PRESET_IDS.map((value) => ({ value, label: PRESETS[value].name }));
  return (
    <div className={styles.picker}>
      <Select
        label="Preset"
        value={preset ?? 'custom'}
        choices={preset ? choices : [...choices, { value: 'custom' as const, label: 'Custom' }]}
        onChange={(id) => id !== 'custom' && changeSettings('choosing the rules', { rules: PRESETS[id].rules })}
      />
      <p className="muted small">
        {[preset ? PRESETS[preset].description : 'Your own choice of rules.', ...limits].join(' ')}
      </p>
    </div>
  );
}

export function NormalizationPanel(): ReactNode {
  return (
    <div className={styles.panel}>
      <h2>Normalization</h2>
      <SettingsOverrideNotice />
      <PresetPicker />
      <LanguagePicker />
      <UserLists />
      <RuleList />
    </div>
  );
}
