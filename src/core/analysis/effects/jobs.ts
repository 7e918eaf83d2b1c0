import type { Analysis } from '../../comparison/analysis-job';
import { type countUsage, type RuleUsage, sumUsage } from './usage';

export const countUsageJob: Analysis<typeof countUsage, RuleUsage> = {
  name: 'countUsage',
  settings: [],
  merge: (batches) => sumUsage(batches.map(({ result }) => result)),
};
