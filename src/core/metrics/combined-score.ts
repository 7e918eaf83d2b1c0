import type { Settings } from '../model/settings';
import { formatPercent, formatList } from '../utils/format';
import type { Counts, Metric } from './metric';
import { memoizeLast } from '../utils/memoize';

/** The pair recommended for Telugu. */
const DEFAULT_COMPONENT_IDS = ['wordAccuracy', 'bleuSubword'];

/** The metrics that the combined score averages under these settings. */
export function getCombinedComponents(candidates: readonly Metric[], settings: Settings): Metric[] {
  const selectApplicable = (ids: readonly string[]): Metric[] =>
    candidates.filter(
      (metric) => metric.id !== 'combinedScore' && ids.includes(metric.id) && (metric.isApplicable?.(settings) ?? true),
    );
  const selected = selectApplicable(settings.combinedMetrics ?? []);
  return selected.length > 0 ? selected : selectApplicable(DEFAULT_COMPONENT_IDS);
}

function computeComponentScore(metric: Metric, counts: Counts, settings: Settings): number | null {
  const value = metric.computeValue(counts, settings);
  return value === null || metric.better === 'higher' ? value : Math.max(0, 1 - value);
}

export function createCombinedScore(candidates: readonly Metric[]): Metric<'combinedScore'> {
  const getComponents = memoizeLast((settings: Settings) => getCombinedComponents(candidates, settings));
  const describeComponents = (counts: Counts, settings: Settings): string[] =>
    getComponents(settings).map(
      (component) =>
        `${component.better === 'lower' ? '1 − ' : ''}${component.shortName} ${formatPercent(computeComponentScore(component, counts, settings))}`,
    );
  return {
    id: 'combinedScore',
    name: 'Combined score',
    shortName: 'Combined',
    group: 'Combined',
    meaning: 'The mean of the metrics that you pick, each error rate entering as one minus the rate.',
    better: 'higher',
    getCounters: (settings) => getComponents(settings).flatMap((component) => component.getCounters(settings)),
    computeValue(counts, settings) {
      const components = getComponents(settings);
      let sum = 0;
      for (const component of components) {
        const value = computeComponentScore(component, counts, settings);
        if (value === null) return null;
        sum += value;
      }
      return sum / components.length;
    },
    formatFormula: (counts, settings) => `The mean of ${formatList(describeComponents(counts, settings))}`,
    getDetails: describeComponents,
    explainNull: () => 'One of its metrics has no value.',
  };
}
