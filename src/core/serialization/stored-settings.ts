import * as v from 'valibot';
import { InputError } from '../utils/input-error';
import { RULES_VERSION } from '../model/rule-ids';
import { formatList, truncateText } from '../utils/format';
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '../model/settings';

const SETTINGS_VERSION = 2;
const MAX_DISPLAYED_KEY_COUNT = 5;
const MAX_DISPLAYED_KEY_LENGTH = 60;

/** Settings as links, settings files, study files and the browser's storage hold them. */
export interface StoredSettings {
  version: number;
  rulesVersion: number;
  settings: Partial<Settings>;
}

export interface ParsedSettings {
  settings: Settings;
  /** Set when the rules' word lists are not the ones that these settings were made with. */
  warning?: string;
}

const envelopeSchema = v.object({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  rulesVersion: v.number(),
  settings: v.unknown(),
});

export function toStoredSettings(settings: Settings): StoredSettings {
  const shouldStoreField = ([field, value]: [string, unknown]): boolean =>
    field === 'rules' || JSON.stringify(value) !== JSON.stringify(DEFAULT_SETTINGS[field as keyof Settings]);
  return {
    version: SETTINGS_VERSION,
    rulesVersion: RULES_VERSION,
    settings: Object.fromEntries(Object.entries(settings).filter(shouldStoreField)),
  };
}

export function checkSettingsVersion(version: number, subject: string): void {
  if (version > SETTINGS_VERSION)
    throw new InputError(`${subject} was made by a newer version of Hearsay. Update Hearsay to open it.`);
}

/** Returns the dotted paths of the keys of `input` that validation dropped from `output`. */
function findDroppedKeys(input: unknown, output: unknown): string[] {
  if (typeof input !== 'object' || input === null || typeof output !== 'object' || output === null) return [];
  return Object.entries(input).flatMap(([key, value]) =>
    Object.hasOwn(output, key)
      ? findDroppedKeys(value, Reflect.get(output, key)).map((path) => `${key}.${path}`)
      : [key],
  );
}

/** Ignoring a misspelled key would give other figures than its author intended. */
function assertNoUnknownKeys(keys: string[], subject: string): void {
  if (keys.length === 0) return;
  const names = formatList(
    keys.map((key) => `"${truncateText(key, MAX_DISPLAYED_KEY_LENGTH)}"`),
    MAX_DISPLAYED_KEY_COUNT,
  );
  throw new InputError(
    `${subject} has ${keys.length === 1 ? 'an unknown key' : 'unknown keys'}: ${names}. Check the spelling and nesting, or update Hearsay.`,
  );
}

const version1Schema = v.looseObject({ rules: v.array(v.string()), inaudibleAbsorbs: v.boolean() });

/** Version 1's `inaudibleAbsorbs` became the rule `unintelligible`. */
function migrateSettings({ version, settings }: v.InferOutput<typeof envelopeSchema>): unknown {
  if (version > 1 || !v.is(version1Schema, settings)) return settings;
  const { inaudibleAbsorbs, ...migrated } = settings;
  return inaudibleAbsorbs ? { ...migrated, rules: [...new Set([...migrated.rules, 'unintelligible'])] } : migrated;
}

/** `subject` begins the messages: "This link", or a file's name. */
export function parseStoredSettings(stored: unknown, subject: string): ParsedSettings {
  const envelopeResult = v.safeParse(envelopeSchema, stored);
  if (!envelopeResult.success) throw new InputError(`${subject} is damaged: it does not say which version made it.`);
  checkSettingsVersion(envelopeResult.output.version, subject);
  const settings = migrateSettings(envelopeResult.output);
  const settingsResult = v.safeParse(settingsSchema, settings);
  if (!settingsResult.success) {
    const field = v.getDotPath(settingsResult.issues[0])?.split('.')[0] ?? 'settings';
    throw new InputError(
      `${subject} has a value for "${field}" that this version of Hearsay does not know. It is damaged, or from a newer version.`,
    );
  }
  assertNoUnknownKeys(
    [
      ...findDroppedKeys(stored, { format: null, ...envelopeResult.output, settings: null }),
      ...findDroppedKeys(settings, settingsResult.output),
    ],
    subject,
  );
  if (envelopeResult.output.rulesVersion === RULES_VERSION) return { settings: settingsResult.output };
  const versions = `version ${envelopeResult.output.rulesVersion}; this is version ${RULES_VERSION}`;
  return {
    settings: settingsResult.output,
    warning: `${subject} was made with other word lists for its rules (${versions}), so scores may differ a little.`,
  };
}

export const SETTINGS_FILE_FORMAT = 'hearsay-settings';

export function serializeSettingsFile(settings: Settings): string {
  return `${JSON.stringify({ format: SETTINGS_FILE_FORMAT, ...toStoredSettings(settings) }, null, 2)}\n`;
}

export function parseSettingsFile(text: string, name: string): ParsedSettings {
  let stored: unknown;
  try {
    stored = JSON.parse(text);
  } catch {
    throw new InputError(`${name} is not a Hearsay settings file, or was cut short.`);
  }
  return parseStoredSettings(stored, name);
}
