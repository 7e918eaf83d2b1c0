import * as v from 'valibot';
import { PRESETS } from '../core/model/presets';
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '../core/model/settings';
import { HearsayError } from './errors';
import type { StudyOptions } from './types';
import { validate } from './validation';

const strictSettingsSchema = v.strictObject(settingsSchema.entries);

/** Applies `options` over `baseSettings`. */
export function resolveSettings(options: StudyOptions, baseSettings: Settings = DEFAULT_SETTINGS): Settings {
  const { preset, rules, language, keywords, missing, excludeEngines = [] } = options;
  if (preset && rules) throw new HearsayError('invalid-option', 'options.preset and options.rules cannot both be set.');
  const merged = { ...baseSettings, ...options.settings };
  const settings = validate(strictSettingsSchema, merged, 'options.settings', 'invalid-option');
  settings.rules = [...(rules ?? (preset ? PRESETS[preset].rules : settings.rules))];
  if (language) Object.assign(settings, { language, languageColumn: null });
  if (keywords) settings.keywordGroups = [{ name: '', terms: [...new Set(keywords)], event: false }];
  if (missing) settings.missing = missing;
  settings.excludedEngines = [...new Set([...settings.excludedEngines, ...excludeEngines])];
  return settings;
}
