import { DEFAULT_SETTINGS, type Settings } from './settings';
import { getListEntries, mergeListEntries, LIST_IDS, createListPatch } from './user-lists';

/** External settings that temporarily replace the user's settings, which `userSettings` preserves. */
export interface SettingsOverride {
  source: 'link' | 'file' | 'example';
  userSettings: Settings;
  /** The external settings as received, used to compute the entries that the user has added since. */
  externalSettings: Settings;
}

type KeywordGroups = Settings['keywordGroups'];

export function areSettingsEqual(first: Settings, second: Settings): boolean {
  const serializeCanonically = (settings: Settings): string =>
    JSON.stringify(
      Object.keys(DEFAULT_SETTINGS).map((field) =>
        field === 'rules' ? settings.rules.toSorted() : settings[field as keyof Settings],
      ),
    );
  return serializeCanonically(first) === serializeCanonically(second);
}

/** How many entries the user's lists have, keywords included. */
export function countListEntries(settings: Settings): number {
  const lists = [...LIST_IDS.map((list) => settings[list]), ...settings.keywordGroups.map(({ terms }) => terms)];
  return lists.reduce((sum, { length }) => sum + length, 0);
}

/** The settings that refer to one study's files. */
const STUDY_SPECIFIC_FIELDS = [
  'language',
  'languageColumn',
  'keptLabels',
  'segmentation',
  'joinColumn',
  'missing',
  'excludedEngines',
  'excludedRecordings',
  'filters',
  'leadMetrics',
] satisfies (keyof Settings)[];

/** Returns the settings that a new study inherits: rules, lists and preferences. */
export function getInheritedSettings(settings: Settings): Settings {
  return { ...settings, ...Object.fromEntries(STUDY_SPECIFIC_FIELDS.map((field) => [field, DEFAULT_SETTINGS[field]])) };
}

/** The values of `settings` that `inheritedSettings` resets, that affect scores and that are not the defaults. */
export function getStudySpecificSettings(settings: Settings): Partial<Settings> {
  const fields = STUDY_SPECIFIC_FIELDS.filter((field) => field !== 'leadMetrics');
  return subtractSettings(Object.fromEntries(fields.map((field) => [field, settings[field]])), DEFAULT_SETTINGS);
}

/** The fields of `settings` that have another value in `other`. */
export function subtractSettings(settings: Partial<Settings>, other: Partial<Settings>): Partial<Settings> {
  return Object.fromEntries(
    Object.entries(settings).filter(
      ([field, value]) => JSON.stringify(value) !== JSON.stringify(other[field as keyof Settings]),
    ),
  );
}

function mergeKeywordGroups(first: KeywordGroups, second: KeywordGroups): KeywordGroups {
  const groups = new Map<string, KeywordGroups[number]>();
  for (const group of [...first, ...second]) {
    const existingGroup = groups.get(group.name);
    groups.set(
      group.name,
      existingGroup ? { ...existingGroup, terms: [...new Set([...existingGroup.terms, ...group.terms])] } : group,
    );
  }
  return [...groups.values()];
}

/** Returns `settings` with the list entries of `other` added. On a conflict, the entry of `other` wins. */
export function mergeLists(settings: Settings, other: Settings): Settings {
  return LIST_IDS.reduce(
    (merged, list) => ({
      ...merged,
      ...createListPatch(list, mergeListEntries(list, getListEntries(other, list), getListEntries(settings, list))),
    }),
    { ...settings, keywordGroups: mergeKeywordGroups(settings.keywordGroups, other.keywordGroups) },
  );
}

/** `settings` with only those entries that `other`'s lists lack. */
export function subtractListEntries(settings: Settings, other: Settings): Settings {
  const keywordGroups = settings.keywordGroups.flatMap((group) => {
    const otherEntries = new Set(other.keywordGroups.find(({ name }) => name === group.name)?.terms);
    const terms = group.terms.filter((term) => !otherEntries.has(term));
    return terms.length > 0 ? { ...group, terms } : [];
  });
  return LIST_IDS.reduce(
    (difference, list) => {
      const otherEntries = new Set(getListEntries(other, list).map((entry) => entry.join('\n')));
      return {
        ...difference,
        ...createListPatch(
          list,
          getListEntries(settings, list).filter((entry) => !otherEntries.has(entry.join('\n'))),
        ),
      };
    },
    { ...settings, keywordGroups },
  );
}

/** Returns the settings from before `override`, plus the list entries that the user has added since. */
export function getUserSettings(current: Settings, override: SettingsOverride | null): Settings {
  return override
    ? mergeLists(override.userSettings, subtractListEntries(current, override.externalSettings))
    : current;
}
