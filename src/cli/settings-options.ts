import { resolveSettings } from '../api/settings';
import type { SettingsResult, StudyOptions } from '../api/types';
import type { Runner } from '../core/comparison/runner';
import type { Settings } from '../core/model/settings';
import { readFileBytes, readTextFile } from '../node/inputs';

export interface SettingsOptions extends Pick<StudyOptions, 'preset' | 'rules' | 'language' | 'missing'> {
  settings?: string;
  excludeEngine?: string[];
  lists?: string[];
  keywords?: string;
  encoding?: string;
  tcpwerCollar?: number;
  derCollar?: number;
}

async function loadSettingsOption(linkOrPath: string): Promise<SettingsResult> {
  const { parseSettingsText } = await import('../api/parse-settings');
  const isLink = /^https?:|(^|#)v=/.test(linkOrPath);
  return isLink ? parseSettingsText(linkOrPath) : parseSettingsText(await readTextFile(linkOrPath), linkOrPath);
}

/** Each option's parser is loaded only if the option is set. */
export async function resolveCommandSettings(
  runner: Runner,
  options: SettingsOptions,
  studySettings?: Settings,
): Promise<SettingsResult> {
  const { preset, rules, language, missing, excludeEngine: excludeEngines, lists = [], keywords, encoding } = options;
  const loaded = options.settings === undefined ? undefined : await loadSettingsOption(options.settings);
  const overridden = resolveSettings(
    { preset, rules, language, missing, excludeEngines },
    loaded?.settings ?? studySettings,
  );
  const settings =
    lists.length > 0
      ? await (await import('./list-files')).addListFiles(runner, overridden, lists, encoding)
      : overridden;
  settings.tcpwerCollar = options.tcpwerCollar ?? settings.tcpwerCollar;
  settings.derCollar = options.derCollar ?? settings.derCollar;
  if (keywords) {
    const file = { name: keywords, bytes: readFileBytes(keywords, `${keywords}: `), encoding };
    const { readTermFile } = await import('../core/analysis/keywords/term-file');
    settings.keywordGroups = await readTermFile(runner, file);
  }
  return { settings, diagnostics: loaded?.diagnostics ?? [] };
}
