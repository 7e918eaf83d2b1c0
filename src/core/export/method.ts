import { version } from '../../../package.json';
import { getLanguageName } from '../languages/registry';
import { formatPresetName } from '../model/presets';
import { RULES } from '../normalization/rules/registry';
import { RULES_VERSION } from '../model/rule-ids';
import { countCorrections } from '../comparison/annotations';
import { describeLanguageLimits } from '../comparison/language-notes';
import type { Plan } from '../comparison/plan';
import type { Coverage } from '../comparison/selection';
import { describeSettings } from './describe-settings';
import { serializeRedactedFragment, serializeSettingsFragment } from '../serialization/link';
import { findMetadataQuotes } from '../model/metadata-quotes';
import type { Settings } from '../model/settings';
import { formatCount, formatList, formatQuantity } from '../utils/format';
import { describeCaveats } from './caveats';
import { computeFingerprint } from './fingerprint';
import type { ExportContext } from './export-context';

export interface MethodEntry {
  name: string;
  lines: string[];
  /** The first line is a URL, or a code to be compared character by character. */
  kind?: 'link' | 'code';
}

/** The user's lists are made of the transcripts' words. */
const NO_WORD_LISTS = {
  replacements: [],
  equivalents: [],
  ignored: [],
  loanwords: [],
  letters: [],
  counted: [],
  keptLabels: [],
  tagOverrides: [],
  keywordGroups: [],
} satisfies Partial<Settings>;

/** The filters of `settings` that select metadata values which quote a transcript. */
function findQuotingFilters({ study, settings }: Plan): Settings['filters'] {
  return settings.filters.filter(({ column, values }) => {
    const { isCopiedColumn, getQuoteFreeLabel } = findMetadataQuotes(study, column);
    return isCopiedColumn || values.some((value) => getQuoteFreeLabel(value) !== value);
  });
}

function getLinkLines(
  { scores, appUrl }: ExportContext,
  quote: boolean,
  withheldFilters: Settings['filters'],
): string[] {
  const { settings } = scores.plan;
  const filters = settings.filters.filter((filter) => !withheldFilters.includes(filter));
  const fullFragment = serializeSettingsFragment(settings);
  const exportedFragment = quote
    ? fullFragment
    : serializeRedactedFragment(settings, { ...settings, ...NO_WORD_LISTS, filters });
  const omitted =
    withheldFilters.length > 0 ? 'the word lists, keywords and filters that' : 'the word lists and keywords, which';
  const omissionNotice = `The link leaves out ${omitted} quote the transcripts. Ask the author for the full link to get the same figures.`;
  return [`${appUrl}#${exportedFragment}`, ...(exportedFragment === fullFragment ? [] : [omissionNotice])];
}

/** The maximum number of recording ids that a warning lists, and that the method lists. */
const [MAX_IDS_IN_WARNINGS, MAX_IDS_IN_METHOD] = [20, 500];

function describeLongCoverageLists({ missing, excludedRecordings }: Coverage): string[] {
  return [
    ...missing.map(({ engine, recordings }) => ({ label: `Missing for ${engine}`, recordings })),
    { label: 'Excluded', recordings: excludedRecordings },
  ]
    .filter(({ recordings }) => recordings.length > MAX_IDS_IN_WARNINGS)
    .map(({ label, recordings }) => `${label}: ${formatList(recordings, MAX_IDS_IN_METHOD)}.`);
}

function describeLanguages({ languages, settings }: Plan): string[] {
  return languages.map(({ tag, sure, recordingCount }) => {
    const origin = sure
      ? settings.language === null && settings.languageColumn === null
        ? ', detected'
        : ''
      : ', guessed';
    const share = languages.length > 1 ? `: ${formatQuantity(recordingCount, 'recording')}` : '';
    return `${getLanguageName(tag)} (${tag})${origin}${share}`;
  });
}

/** All that someone with the same files needs to get the same figures. */
export async function describeMethod(context: ExportContext, quote: boolean): Promise<MethodEntry[]> {
  const { settings, languages, study, coverage } = context.scores.plan;
  const rules = RULES.filter(({ id }) => settings.rules.includes(id)).map(({ label }) => label);
  const keptLabels = quote ? settings.keptLabels : settings.keptLabels.map(() => '…');
  const tagOverrides = quote ? settings.tagOverrides : settings.tagOverrides.map((entry) => ({ ...entry, tag: '…' }));
  const withheldFilters = quote ? [] : findQuotingFilters(context.scores.plan);
  const filters = settings.filters.map((filter) =>
    withheldFilters.includes(filter) ? { ...filter, values: filter.values.map(() => '…') } : filter,
  );
  const [, ...otherSettings] = describeSettings({ ...settings, language: null, keptLabels, tagOverrides, filters });
  const caveats = describeCaveats(context);
  const entries: MethodEntry[] = [
    { name: 'Made with', lines: [`Hearsay ${version}, word lists version ${RULES_VERSION}`] },
    {
      name: 'Language',
      lines: [...describeLanguages(context.scores.plan), ...describeLanguageLimits(languages, settings.rules)],
    },
    { name: 'Rules', lines: [`${formatPresetName(settings.rules)}: ${rules.join('; ') || 'none'}`] },
    { name: 'Other settings', lines: otherSettings },
    { name: 'Exclusions and warnings', lines: caveats.length > 0 ? caveats : ['None'] },
    { name: 'In full', lines: describeLongCoverageLists(coverage) },
    { name: 'Reference corrections', lines: [formatCount(countCorrections(study))] },
    { name: 'Settings link', kind: 'link', lines: getLinkLines(context, quote, withheldFilters) },
    { name: 'Fingerprint of the transcripts', kind: 'code', lines: [`SHA-256 ${await computeFingerprint(context)}`] },
  ];
  return entries.filter(({ lines }) => lines.length > 0);
}

/** The method as a text file beside others in a zip. */
export async function getMethodLines(context: ExportContext, quote: boolean): Promise<string[]> {
  return (await describeMethod(context, quote)).flatMap(({ name, lines }) => lines.map((line) => `${name}: ${line}`));
}
