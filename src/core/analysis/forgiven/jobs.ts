import type { Analysis } from '../../comparison/analysis-job';
import type { countForgivenDifferences, findForgivenExamples } from './batch-differences';
import { mergeForgivenExamples, mergeForgivenRows, type ForgivenExample, type ForgivenGroup } from './forgiven-rows';

export const countForgivenDifferencesJob: Analysis<typeof countForgivenDifferences, ForgivenGroup[]> = {
  name: 'countForgivenDifferences',
  settings: [],
  merge: mergeForgivenRows,
};

export const findForgivenExamplesJob: Analysis<typeof findForgivenExamples, Map<string, ForgivenExample[]>> = {
  name: 'findForgivenExamples',
  settings: [],
  merge: mergeForgivenExamples,
};
