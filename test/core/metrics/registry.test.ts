import { expect, test } from 'vitest';
import { METRICS } from '../../../src/core/metrics/registry';
import { METRIC_IDS } from '../../../src/core/model/metric-ids';
import { DEFAULT_SETTINGS } from '../../../src/core/model/settings';

test('every metric id has exactly one registered metric', () => {
  expect(METRICS.map(({ id }) => id).toSorted()).toEqual(METRIC_IDS.toSorted());
});

test('no two counters share a field name', () => {
  const counters = new Set(METRICS.flatMap((metric) => metric.getCounters(DEFAULT_SETTINGS)));
  const fields = [...counters].flatMap((counter) => counter.fields);
  expect(fields).toEqual([...new Set(fields)]);
});
