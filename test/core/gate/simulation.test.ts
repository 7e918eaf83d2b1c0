import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { getPairedChange } from '../../../src/core/analysis/significance/paired-change';
import { checkSignificance } from '../../../src/core/gate/metric-checks';
import { wer } from '../../../src/core/metrics/wer';
import { createRandomSource } from '../../support/random';
import { inferWer } from '../analysis/significance/support';

const STUDY_COUNT = 2000;

/** For each tested metric, the mean denominator of a recording and the true error rate: from frequent to rare. */
const METRIC_SHAPES = [
  [600, 0.12],
  [15, 0.1],
  [8, 0.08],
  [5, 0.3],
  [600, 0.01],
  [600, 0.003],
  [600, 0.0005],
] as const;

test.each([5, 11, 28, 70])('on %i recordings, an equal candidate fails any test at most 5% of the time', (count) => {
  const { sampleUniform, sampleLogNormal } = createRandomSource(count);
  const samplePoisson = (mean: number) => {
    let eventCount = 0;
    for (let time = -Math.log(sampleUniform()); time < mean; time -= Math.log(sampleUniform())) eventCount++;
    return eventCount;
  };
  const basis = { count, unit: 'recording', subject: '', description: '', caveat: null };
  const failedStudies = range(STUDY_COUNT).filter(() => {
    const sizes = range(count).map(() => sampleLogNormal(0.5));
    const difficulties = range(count).map(() => sampleLogNormal(0.4));
    const tests = METRIC_SHAPES.map(([meanTotal, rate]) => {
      const totals = sizes.map((size) => Math.ceil(meanTotal * size));
      const sampleErrors = () =>
        totals.map((total, index) => samplePoisson(total * rate * difficulties[index]! * sampleLogNormal(0.3)));
      const change = getPairedChange(inferWer(totals, [sampleErrors(), sampleErrors()]), 0, 1);
      return { metric: wer, baseline: 0, candidate: 0, change, basis };
    });
    return checkSignificance(tests).some(({ status }) => status === 'failed');
  });
  console.info(`${count} recordings: ${failedStudies.length / STUDY_COUNT} of equal candidates failed`);
  expect(failedStudies.length).toBeGreaterThan(0);
  expect(failedStudies.length / STUDY_COUNT).toBeLessThanOrEqual(0.05);
});
