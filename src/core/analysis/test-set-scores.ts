import { isSpacedLanguage } from '../languages/language';
import { getLanguageName } from '../languages/registry';
import type { Plan } from '../comparison/plan';
import { cer } from '../metrics/cer';
import { groupRows, sumGroups, type RowGrouping } from '../metrics/columns';
import type { Metric } from '../metrics/metric';
import { computeRowValues, getCountFields, type Scores } from '../metrics/scores';
import { wer } from '../metrics/wer';
import { getGroupLabels } from '../model/metadata-groups';
import { TEST_SET_COLUMN } from '../model/test-sets';
import { memoizeByReference } from '../utils/memoize';

export interface TestSetGrouping extends RowGrouping<string> {
  dimension: 'test set' | 'language';
  /** The language tags of each group. */
  languageTags: string[][];
}

export interface TestSetScores {
  name: string;
  /** Null if the test set has several languages. */
  languageName: string | null;
  metric: Metric;
  /** Indexed by the engine's plan index. */
  values: (number | null)[];
}

/** Groups the recordings by test set, or else by language. Returns null if there is only one of each. */
export const groupTestSets = memoizeByReference((plan: Plan): TestSetGrouping | null => {
  const { recordings } = plan;
  const labels = getGroupLabels(recordings, TEST_SET_COLUMN);
  const hasTestSets = labels.some((label) => label !== labels[0]);
  if (!hasTestSets && plan.languages.every(({ tag }) => tag === plan.language.tag)) return null;
  const tags = recordings.map(({ language = plan.language }) => language.tag);
  const grouping = groupRows(recordings.length, (index) => (hasTestSets ? labels[index] || 'Other' : tags[index]!));
  const tagSets = grouping.keys.map(() => new Set<string>());
  grouping.groupByRow.forEach((group, index) => tagSets[group]!.add(tags[index]!));
  return {
    ...grouping,
    keys: hasTestSets ? grouping.keys : grouping.keys.map(getLanguageName),
    dimension: hasTestSets ? 'test set' : 'language',
    languageTags: tagSets.map((tagSet) => [...tagSet]),
  };
});

/**
 * Pools `metric` over each test set. `scores` must include it. In place of WER or CER, `usesLanguageMetric` takes CER
 * for languages without spaces, if it is scored, and WER for the others.
 */
export function scoreTestSets(
  { plan, columns, metrics }: Scores,
  grouping: TestSetGrouping,
  metric: Metric,
  usesLanguageMetric: boolean,
): TestSetScores[] {
  const computeValues = memoizeByReference((setMetric: Metric) => {
    const sums = sumGroups(columns, getCountFields([setMetric], plan), plan.engines.length, grouping);
    return plan.engines.map((_, engine) => computeRowValues(plan, sums, setMetric, engine));
  });
  const isByLanguage = usesLanguageMetric && (metric.id === wer.id || metric.id === cer.id);
  return grouping.keys.map((name, group) => {
    const tags = grouping.languageTags[group]!;
    const languageMetric: Metric = tags.some(isSpacedLanguage) ? wer : cer;
    const setMetric = isByLanguage && metrics.includes(languageMetric) ? languageMetric : metric;
    return {
      name,
      languageName: tags.length === 1 ? getLanguageName(tags[0]!) : null,
      metric: setMetric,
      values: computeValues(setMetric).map((engineValues) => engineValues[group] ?? null),
    };
  });
}
