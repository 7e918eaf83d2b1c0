import { quantile, range, sum } from 'd3-array';
import { expect, test } from 'vitest';
import { createRandomSource } from '../../../support/random';
import { inferWer } from './support';

const STUDY_COUNT = 10_000;
const TRUE_RATE = 0.12;

/**
 * Simulates engines with equal true rates. Recordings vary in length and difficulty, with an engine-recording
 * interaction.
 */
function simulateStudy(
  { sampleNormal, sampleLogNormal }: ReturnType<typeof createRandomSource>,
  recordingCount: number,
  engineCount: number,
) {
  const words = range(recordingCount).map(() => Math.ceil(600 * sampleLogNormal(0.5)));
  const rates = words.map(() => TRUE_RATE * sampleLogNormal(0.4));
  const errors = range(engineCount).map(() =>
    words.map((length, index) => {
      const expected = length * rates[index]! * sampleLogNormal(0.15);
      return Math.max(0, Math.round(expected + Math.sqrt(expected) * sampleNormal()));
    }),
  );
  return { words, errors };
}

function measureProportion(studyCount: number, predicate: () => boolean) {
  return sum(range(studyCount), () => Number(predicate())) / studyCount;
}

test.each([5, 11, 70])(
  'with %i recordings, intervals cover about 95% and equal engines differ in at most 5%',
  (recordingCount) => {
    const random = createRandomSource(recordingCount);
    let falsePositiveRate = 0;
    const coverage = measureProportion(STUDY_COUNT, () => {
      const { words, errors } = simulateStudy(random, recordingCount, 2);
      const { estimates, pairs } = inferWer(words, errors);
      const { low, high } = estimates[0]!.interval!;
      falsePositiveRate += Number(pairs[0]!.distinct) / STUDY_COUNT;
      return low <= TRUE_RATE && TRUE_RATE <= high;
    });
    console.info(`${recordingCount} recordings: ${coverage} covered, ${falsePositiveRate.toFixed(4)} called different`);
    expect(coverage).toBeGreaterThan(0.935);
    expect(coverage).toBeLessThan(0.965);
    expect(falsePositiveRate).toBeGreaterThan(0.03);
    expect(falsePositiveRate).toBeLessThan(0.05);
  },
);

test('among six equal engines, any pair at all differs significantly in at most 5% of studies', () => {
  const random = createRandomSource(6);
  const falsePositiveRate = measureProportion(STUDY_COUNT / 5, () => {
    const { words, errors } = simulateStudy(random, 11, 6);
    return inferWer(words, errors).pairs.some(({ distinct }) => distinct);
  });
  console.info(`six engines: ${falsePositiveRate} with a pair called different`);
  expect(falsePositiveRate).toBeLessThan(0.05);
});

test.each([5, 11])('with %i recordings the percentile bootstrap would cover too little', (recordingCount) => {
  const random = createRandomSource(recordingCount);
  const coverage = measureProportion(STUDY_COUNT / 5, () => {
    const { words, errors } = simulateStudy(random, recordingCount, 1);
    const rates = range(400).map(() => {
      const resampledIndexes = words.map(() => Math.floor(random.sampleUniform() * recordingCount));
      return sum(resampledIndexes, (index) => errors[0]![index]) / sum(resampledIndexes, (index) => words[index]);
    });
    return quantile(rates, 0.025)! <= TRUE_RATE && TRUE_RATE <= quantile(rates, 0.975)!;
  });
  console.info(`${recordingCount} recordings: the bootstrap covered ${coverage}`);
  expect(coverage).toBeLessThan(0.91);
});

test.each([2, 10])('%i equal engines that each fail some recordings differ in at most 5% of studies', (engineCount) => {
  const random = createRandomSource(engineCount);
  const falsePositiveRate = measureProportion(STUDY_COUNT / engineCount, () => {
    const { words, errors } = simulateStudy(random, 28, engineCount);
    const errorsWithFailures = errors.map((row) =>
      row.map((count, index) => (random.sampleUniform() < 0.03 ? words[index]! : count)),
    );
    return inferWer(words, errorsWithFailures).pairs.some(({ distinct, reversed }) => distinct || reversed);
  });
  console.info(`${engineCount} engines with failures: ${falsePositiveRate} called different`);
  expect(falsePositiveRate).toBeLessThan(0.05);
});
