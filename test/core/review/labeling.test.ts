import { range, sum } from 'd3-array';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { importStudy } from '../../../src/api';
import { drawErrorSample } from '../../../src/core/analysis/labels/draw-sample';
import { computeLabelAgreement } from '../../../src/core/analysis/labels/label-agreement';
import { computeLabelResults } from '../../../src/core/analysis/labels/label-results';
import { wer } from '../../../src/core/metrics/wer';
import { DEFAULT_SETTINGS } from '../../../src/core/model/settings';
import { correctReference } from '../../../src/core/review/corrections';
import { getLabeling, setJudgment, updateLabeling } from '../../../src/core/review/labeling/judgments';
import { replaceSample } from '../../../src/core/review/labeling/samples';
import {
  listPendingCorrections,
  revertAllCorrections,
  settleCorrection,
} from '../../../src/core/review/labeling/proposed-corrections';
import { mergeReviewFile, parseReviewFile, serializeReviewFile } from '../../../src/core/review/labeling/review-file';
import { parseSchemeRows, renameLabel } from '../../../src/core/review/labeling/scheme';
import { parseStudyFile, serializeStudyFile } from '../../../src/core/serialization/study-file';
import { computeCohenKappa, computeKrippendorffAlpha } from '../../../src/core/statistics/agreement';
import { estimateProportion } from '../../../src/core/statistics/stratified-proportion';
import { createRandomSource } from '../../support/random';
import { computeTestScores, createTestSettings, createTestStudy, testRunner } from '../../support/studies';

// In each of ten invented recordings, A makes one error and B makes three.
const STUDY = createTestStudy(
  range(10).map(() => [
    'the red fox ran past old barns',
    'the red box ran past old barns',
    'the bed fox ran old yarns',
  ]),
  range(10).map((index) => ({ accent: index < 8 ? 'north' : 'south' })),
);
const SCORES = await computeTestScores(STUDY, createTestSettings(), [wer]);

const drawSample = (design = {}) =>
  drawErrorSample(testRunner, SCORES, { seed: 1, size: 10, stratifyBy: null, ...design });
const SAMPLE = await drawSample();

/** Returns the study as `name` has it after giving `labels` to the first items of `sample`. */
function labelStudy(name, labels, sample = SAMPLE, study = STUDY) {
  return updateLabeling(study, (labeling) =>
    labels.reduce((result, label, index) => (label ? setJudgment(result, index, { label }) : result), {
      ...replaceSample(labeling, sample),
      activeReviewer: name,
    }),
  );
}

const mergeStudies = (study, other) => mergeReviewFile(study, parseReviewFile(serializeReviewFile(other, 'f')), 'f');

describe('a new sample', () => {
  const countLabels = ({ reviewers }) => reviewers.map(({ judgments }) => Object.keys(judgments).length);

  test('loses no label: each earlier sample reopens as it was, also from a study file', async () => {
    await fc.assert(
      fc.asyncProperty(fc.uniqueArray(fc.nat(), { minLength: 2, maxLength: 4 }), async (seeds) => {
        let study = STUDY;
        const expected = [];
        for (const [index, seed] of seeds.entries()) {
          study = labelStudy(
            `Reviewer ${index % 2}`,
            Array(index + 3).fill(index ? 'Name' : 'Morphology'),
            await drawSample({ seed }),
            study,
          );
          expected.push(getLabeling(study));
        }
        let labeling = getLabeling(
          parseStudyFile([...serializeStudyFile(study, DEFAULT_SETTINGS)].join(''), 'file').study,
        );
        for (const { sample, reviewers } of expected) {
          labeling = replaceSample(labeling, sample);
          expect(labeling.reviewers.slice(0, reviewers.length)).toEqual(reviewers);
          expect(labeling.earlierSamples).toHaveLength(seeds.length - 1);
        }
      }),
      { numRuns: 10 },
    );
  });

  test('has the labels of the errors that it shares with an earlier one', async () => {
    const labeling = getLabeling(labelStudy('First', Array(10).fill('Name')));
    expect(countLabels(replaceSample(labeling, await drawSample({ seed: 2, size: 40 })))).toEqual([10]);
  });

  test('leaves a renamed label renamed in the earlier ones', async () => {
    const labeling = replaceSample(getLabeling(labelStudy('First', ['Name'])), await drawSample({ seed: 2 }));
    expect(replaceSample(renameLabel(labeling, 'Name', 'Person'), SAMPLE).reviewers[0].judgments).toEqual({
      0: { label: 'Person' },
    });
  });
});

describe('the sample', () => {
  test('is the same for one design, has no error twice, and shares its size equally among engines', async () => {
    const stratifyBy = fc.constantFrom(null, 'kind', { column: 'accent' });
    await fc.assert(
      fc.property(fc.record({ seed: fc.nat(), size: fc.integer({ min: 1, max: 50 }), stratifyBy }), async (design) => {
        const sample = await drawSample(design);
        expect(await drawSample(design)).toEqual(sample);
        const engines = sample.items.map(({ stratum }) => sample.strata[stratum]!.engine);
        const keys = sample.items.map((item, index) => `${engines[index]} ${item.recording} ${item.referenceOffset}`);
        expect(new Set(keys).size).toBe(Math.min(design.size, 40));
        expect(engines.filter((engine) => engine === 0)).toHaveLength(Math.min(10, Math.ceil(design.size / 2)));
        expect(sum(sample.strata, ({ errorCount }) => errorCount)).toBe(40);
      }),
      { numRuns: 25 },
    );
  });

  test('gives every error the same chance', async () => {
    const counts = new Map();
    for (const seed of range(300))
      for (const { recording, stratum } of (await drawSample({ seed })).items)
        if (stratum === 0) counts.set(recording, (counts.get(recording) ?? 0) + 1);
    expect(counts.size).toBe(10);
    for (const count of counts.values()) expect(Math.abs(count - 150)).toBeLessThan(35);
  });
});

describe('results', () => {
  test('of a fully labeled study are exact, and omit harmless errors from the rate', async () => {
    const sample = await drawSample({ size: 40, stratifyBy: 'kind' });
    const labels = sample.items.map(({ hypothesisText }) => (hypothesisText === 'bed' ? 'Name' : 'Morphology'));
    const labeling = getLabeling(labelStudy('one', labels, sample));
    const scheme = {
      ...labeling.scheme,
      labels: labeling.scheme.labels.map(({ name }) => ({ name, isHarmless: name === 'Name' })),
    };
    const { errorRate, harmfulErrorRate } = computeLabelResults({ ...labeling, scheme }).find(
      ({ name }) => name === 'B',
    )!;
    expect(errorRate).toBeCloseTo(3 / 7);
    for (const bound of Object.values(harmfulErrorRate)) expect(bound).toBeCloseTo(2 / 7);
  });

  test('have intervals that cover the true share about 95% of the time', () => {
    const { sampleUniform } = createRandomSource(1);
    const strata = [
      [9000, 40, 0.1],
      [1000, 10, 0.6],
    ];
    const coveredCount = sum(range(4000), () => {
      const { low, high } = estimateProportion(
        strata.map(([populationSize, sampleSize, share]) => ({
          populationSize,
          sampleSize,
          matchCount: sum(range(sampleSize), () => Number(sampleUniform() < share)),
        })),
      )!;
      return Number(low <= 0.15 && 0.15 <= high);
    });
    expect(coveredCount / 4000).toBeGreaterThan(0.94);
    expect(coveredCount / 4000).toBeLessThan(0.99);
  });

  test('divide a disagreement until it is settled, which leaves the agreement as it was', () => {
    const labeling = getLabeling(mergeStudies(labelStudy('one', ['Name']), labelStudy('two', ['Morphology'])).study);
    const getShares = (state) => computeLabelResults(state)[0]!.shares.map(({ value }) => value);
    expect(getShares(labeling)).toEqual([0, 0, 0.5, 0, 0.5, 0]);
    const settled = { ...labeling, resolutions: { 0: { label: 'Name' } } };
    expect(getShares(settled)).toEqual([0, 0, 0, 0, 1, 0]);
    expect(computeLabelAgreement(settled)).toEqual(computeLabelAgreement(labeling));
  });
});

describe('agreement', () => {
  const repeatUnit = (count, unit) => Array(count).fill([...unit]);

  test('kappa', () => {
    // Observed 0.7; expected 0.5 × 0.6 + 0.5 × 0.4.
    expect(
      computeCohenKappa([
        ...repeatUnit(20, 'yy'),
        ...repeatUnit(5, 'yn'),
        ...repeatUnit(10, 'ny'),
        ...repeatUnit(15, 'nn'),
      ]),
    ).toBeCloseTo(0.4);
    expect(computeCohenKappa(repeatUnit(3, 'yy'))).toBeNull();
  });

  test('alpha, with a missing label', () => {
    // Of 8 values, 4 are each label. Mismatching coincidences: 2 observed, 32 / 7 expected.
    expect(computeKrippendorffAlpha(['aaa', 'abb', 'bb'].map((unit) => unit.split('')))).toBeCloseTo(1 - 2 / (32 / 7));
  });
});

describe('merging a review file', () => {
  test('never changes a label or a transcript that the study has, and is idempotent', async () => {
    const labels = fc.array(fc.constantFrom('Name', 'Morphology', null), { maxLength: 10 });
    await fc.assert(
      fc.property(labels, labels, fc.constantFrom('one', 'two'), (ownLabels, otherLabels, otherName) => {
        const [own, other] = [labelStudy('one', ownLabels), labelStudy(otherName, otherLabels)];
        const { study } = mergeStudies(own, other);
        expect(study.recordings).toBe(own.recordings);
        for (const reviewer of getLabeling(own).reviewers)
          expect(getLabeling(study).reviewers[0]).toMatchObject(reviewer);
        expect(mergeStudies(study, other)).toMatchObject({ study, addedCount: 0 });
      }),
    );
  });

  test('gives a study without labels the sample and the scheme', () => {
    const other = updateLabeling(labelStudy('two', ['Name']), (labeling) => renameLabel(labeling, 'Name', 'పేరు'));
    const { sample, scheme, reviewers } = getLabeling(mergeStudies(STUDY, other).study);
    expect([sample, scheme]).toEqual([SAMPLE, getLabeling(other).scheme]);
    expect(reviewers[0]!.judgments).toEqual({ 0: { label: 'పేరు' } });
  });

  test('refuses other transcripts, another sample, and a damaged or newer file', async () => {
    const text = serializeReviewFile(labelStudy('two', ['Name']), 'f');
    expect(() => mergeReviewFile(STUDY, parseReviewFile(text), 'g')).toThrow('fingerprint');
    const own = labelStudy('one', ['Name'], await drawSample({ seed: 2 }));
    expect(() => mergeReviewFile(own, parseReviewFile(text), 'f')).toThrow('another sample');
    expect(() => parseReviewFile(text.slice(0, -9))).toThrow('cut short');
    expect(() => parseReviewFile(text.replace('"stratum":', '"stratum":9'))).toThrow('damaged');
    expect(() => parseReviewFile(text.replace('{"label":"Name"', '{"label":"Other"'))).toThrow('damaged');
    expect(() => parseReviewFile(text.replace('"version":1', '"version":2'))).toThrow('newer');
  });

  test('queues corrections, conflicts first, and accepting them gives the colleague’s words', () => {
    const correctWords = (study, ...changes) =>
      changes.reduce((result, [original, corrected]) => {
        const { text } = result.recordings[0].reference;
        const start = text.indexOf(original);
        return correctReference(
          result,
          { recording: 'r1', engine: null, text, range: { start, end: start + original.length } },
          corrected,
          true,
        );
      }, study);
    const own = correctWords(labelStudy('one', []), ['the', 'a very'], ['fox', 'ox'], ['barns', 'yarns']);
    const other = correctWords(labelStudy('two', []), ['fox', 'boxer'], ['past', 'by'], ['barns', 'yarns']);
    expect(revertAllCorrections(own).recordings).toEqual(STUDY.recordings);
    let { study } = mergeStudies(own, other);
    expect(
      listPendingCorrections(study).map(({ correction, conflicts }) => [correction.corrected, conflicts.length]),
    ).toEqual([
      ['boxer', 1],
      ['by', 0],
    ]);
    for (let pending; (pending = listPendingCorrections(study)[0]);) study = settleCorrection(study, pending, true);
    expect(study.recordings[0]!.reference.text).toBe('a very red boxer ran by old yarns');
  });
});

test('a study file retains the scheme, the sample and the labels', () => {
  const study = labelStudy('one', ['Name', null, 'Morphology']);
  expect(parseStudyFile([...serializeStudyFile(study, DEFAULT_SETTINGS)].join(''), 'file').study.review).toEqual(
    study.review,
  );
});

test('a review file among transcripts is set aside', async () => {
  const files = ['reference/a.txt', 'engine/a.txt'].map((path) => ({ path, content: 'the red fox' }));
  const study = await importStudy([
    ...files,
    { path: 'other/a.json', content: serializeReviewFile(labelStudy('one', []), 'f') },
  ]);
  expect([study.engines.length, study.warnings!.filter(({ severity }) => severity === 'error')]).toEqual([1, []]);
});

test('a scheme is read with or without its header', () => {
  const expected = [
    { name: 'Sandhi', isHarmless: true },
    { name: 'Tone', isHarmless: false },
  ];
  expect(parseSchemeRows([['Label', 'Harmless'], ['Sandhi', 'Yes'], ['Tone']])).toEqual(expected);
  expect(
    parseSchemeRows([
      ['Sandhi', 'x'],
      ['Tone', 'no'],
    ]),
  ).toEqual(expected);
});
