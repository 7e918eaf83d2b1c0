import { sum } from 'd3-array';
import { getLanguageName } from '../languages/registry';
import type { RuleId } from '../model/rule-ids';
import { getRuleRestriction } from '../normalization/rules/availability';
import { RULES } from '../normalization/rules/registry';
import { formatCount, formatList, formatQuantity } from '../utils/format';
import type { PlanLanguage } from './recording-languages';

/** What counts as an error without a rule. The rules that are not here concern only the languages that have them. */
const STILL_COUNTED: Partial<Record<RuleId, string>> = {
  numbers: 'digits against number words',
  urls: 'spoken web addresses',
  spelling: 'spelling variants',
  fillers: 'fillers',
};

const MAX_LISTED_LANGUAGES = 8;

/** "German (100) and Thai (20)", with recording counts, or only the name of a single language. */
export function formatLanguages(languages: readonly PlanLanguage[]): string {
  const groups = [...Map.groupBy(languages, ({ tag }) => tag)];
  const names = groups.map(
    ([tag, group]) =>
      getLanguageName(tag) +
      (groups.length > 1 ? ` (${formatCount(sum(group, ({ recordingCount }) => recordingCount))})` : ''),
  );
  return formatList(names, MAX_LISTED_LANGUAGES);
}

/** Returns a sentence for each set of differences that the enabled `rules` cannot forgive in some of `languages`. */
export function describeMissingRules(
  languages: readonly Pick<PlanLanguage, 'tag'>[],
  rules: readonly RuleId[],
): string[] {
  const listStillCounted = (tag: string): string => {
    const missingRules = RULES.filter(
      (rule) => rule.id in STILL_COUNTED && rules.includes(rule.id) && getRuleRestriction(rule, { tag, sure: true }),
    );
    return formatList(
      missingRules.flatMap(({ id }) => STILL_COUNTED[id] ?? []),
      Infinity,
    );
  };
  return [...Map.groupBy(new Set(languages.map(({ tag }) => tag)), listStillCounted)]
    .filter(([differences]) => differences !== '')
    .map(
      ([differences, tags]) =>
        `In ${formatList(tags.map(getLanguageName), MAX_LISTED_LANGUAGES)}, ${differences} still count as errors.`,
    );
}

/** Returns a sentence if a rule waits for an unconfirmed language. */
function describeUnsureLanguages(languages: readonly PlanLanguage[], rules: readonly RuleId[]): string[] {
  const unsure = languages.filter(({ sure }) => !sure);
  if (
    unsure.length === 0 ||
    !RULES.some(({ id, requiresConfirmedLanguage }) => requiresConfirmedLanguage && rules.includes(id))
  )
    return [];
  const subject =
    languages.length > 1
      ? ` of ${formatQuantity(
          sum(unsure, ({ recordingCount }) => recordingCount),
          'recording',
        )}`
      : '';
  return [
    `The language${subject} is unsure (likeliest: ${formatLanguages(unsure)}), so no filler is removed${subject && ' there'}.`,
  ];
}

/** Returns a sentence if `languages` are written in several scripts. */
function describePooledScripts(languages: readonly PlanLanguage[]): string[] {
  const tags = new Set(languages.map(({ tag }) => tag));
  if (tags.size < 2) return [];
  const scripts = new Set([...tags].map((tag) => new Intl.Locale(tag).maximize().script));
  if (scripts.size < 2) return [];
  return [
    `The figures pool ${tags.size} languages in ${scripts.size} scripts, whose words and characters are unlike units, so compare the engines in each language too.`,
  ];
}

/** Returns what a verdict must add about the languages: that they are pooled, which are unsure, and what still counts. */
export function describeLanguageLimits(languages: readonly PlanLanguage[], rules: readonly RuleId[]): string[] {
  return [
    ...describePooledScripts(languages),
    ...describeUnsureLanguages(languages, rules),
    ...describeMissingRules(languages, rules),
  ];
}
