import { getMetricById } from '../metrics/registry';
import { findPresetId, PRESETS } from '../model/presets';
import { formatQuantity, formatList } from '../utils/format';
import { getLanguageName } from '../languages/registry';
import { getCauseLabel } from '../normalization/rules/registry';
import type { Settings } from '../model/settings';
import { toStoredSettings } from '../serialization/stored-settings';

const formatMetricNames = (ids: string[] | null): string =>
  formatList((ids ?? []).map((id) => getMetricById(id).shortName));

const SETTING_FORMATTERS: { [Field in keyof Settings]: (value: Settings[Field]) => string } = {
  rules(rules) {
    const preset = findPresetId(rules);
    return `${preset ? `${PRESETS[preset].name} rules` : 'Rules'}: ${rules.map(getCauseLabel).join(', ') || 'none'}`;
  },
  language: (tag) => `Language: ${getLanguageName(tag!)}`,
  languageColumn: (column) => `Language from the column "${column}"`,
  replacements: (entries) => `Your list of ${formatQuantity(entries.length, 'replacement')}`,
  equivalents: (entries) => `Your list of ${formatQuantity(entries.length, 'set')} of words to treat as equal`,
  ignored: (entries) => `Your list of ${formatQuantity(entries.length, 'word')} to ignore`,
  loanwords: (entries) => `Your list of ${formatQuantity(entries.length, 'loanword')}`,
  letters: (entries) => `Your list of ${formatQuantity(entries.length, 'letter replacement')}`,
  counted: (entries) => `Your list of ${formatQuantity(entries.length, 'difference')} to count again`,
  keptLabels: (labels) => `Labels scored as speech: ${formatList(labels, 8)}`,
  tagOverrides: (overrides) =>
    `Tags: ${formatList(
      overrides.map(({ tag, absorbs }) => `${tag} absorbs ${absorbs ? 'words' : 'nothing'}`),
      8,
    )}`,
  segmentation: (mode) => (mode === 'joined' ? 'Rows joined before aligning' : 'Aligned line by line'),
  joinColumn: (column) => `Rows joined by the column "${column}"`,
  missing: () => 'Missing transcripts count as deleted',
  excludedEngines: (names) => `Engines set aside: ${formatList(names, 8)}`,
  excludedRecordings: (ids) => `Excluded recordings: ${formatList(ids, 8)}`,
  filters: (filters) =>
    `Only recordings where ${formatList(filters.map(({ column, values }) => `${column} is one of ${formatList(values, 8)}`))}`,
  characterUnit: () => 'Characters counted as clusters (aksharas)',
  countInventedSentences: () => 'Invented sentences count in the sentence error rate',
  functionWordWeight: (weight) => `Function words weigh ${weight}`,
  tcpwerCollar: (seconds) => `tcpWER has a collar of ${seconds} s`,
  derCollar: (seconds) => `DER has a collar of ${seconds} s`,
  combinedMetrics: (ids) => `Combined score of ${formatMetricNames(ids)}`,
  leadMetrics: (ids) => `Leading cards: ${formatMetricNames(ids)}`,
  keywordGroups: (groups) =>
    `Your list of ${formatQuantity(
      groups.reduce((sum, { terms }) => sum + terms.length, 0),
      'keyword',
    )}`,
};

/** Returns a line for the rules and for each other setting that differs from its default: all that a link encodes. */
export function describeSettings(settings: Settings): string[] {
  const describeField = <Field extends keyof Settings>(field: Field): string =>
    SETTING_FORMATTERS[field](settings[field]);
  return (Object.keys(toStoredSettings(settings).settings) as (keyof Settings)[]).map(describeField);
}
