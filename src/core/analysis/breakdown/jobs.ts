import type { Analysis } from '../../comparison/analysis-job';
import { METRIC_FIELDS } from '../../metrics/metric-fields';
import type { countSegments, BreakdownSegments } from './count-segments';
import { mergeSegments } from './merge-segments';

export const countSegmentsJob: Analysis<typeof countSegments, BreakdownSegments> = {
  name: 'countSegments',
  settings: METRIC_FIELDS,
  merge: mergeSegments,
};
