import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toCodePoints, computeEditDistance } from '../../../src/core/alignment/distance';
import type { EvidenceQuery } from '../../../src/core/metrics/evidence';
import { getPrimaryMetrics } from '../../../src/core/metrics/primary-metrics';
import { getNullReason } from '../../../src/core/metrics/metric';
import { getApplicableMetrics, getMetricById, METRICS } from '../../../src/core/metrics/registry';
import { computePooledValue } from '../../../src/core/metrics/scores';
import type { Settings } from '../../../src/core/model/settings';
import {
  testRunner,
  computeTestScores,
  createTestPlan,
  createTestSettings,
  createTestStudy,
} from '../../support/studies';
import { listEvidenceJob } from '../../../src/core/metrics/jobs';

async function scoreRows(rows: string[][], changes: Partial<Settings> = {}) {
  const scores = await computeTestScores(createTestStudy(rows), createTestSettings('standard', changes));
  const counts = scores.totals[0]!;
  const { plan } = scores;
  return {
    counts,
    getValue: (id: string) => computePooledValue(scores, getMetricById(id), 0),
    getNote: (id: string) => getMetricById(id).getNote?.(counts, plan.settings, plan.language.tag),
    listOccurrences: async (evidence: EvidenceQuery) =>
      await testRunner.analyze(listEvidenceJob, plan, { engine: 0, evidence }),
  };
}

const text = fc
  .array(fc.constantFrom('the', 'cat', 'cot.', 'sat,', 'పాలు', 'Sat?'), { maxLength: 14 })
  .map((words) => words.join(' '));
const rows = fc.array(fc.tuple(text, text), { minLength: 1, maxLength: 3 });
const keywordGroups = [{ name: '', terms: ['cat', 'cat sat'], event: false }];

describe('every metric', () => {
  test('has fields that no other counter uses', () => {
    const fields = [...new Set(METRICS.flatMap((metric) => metric.getCounters(createTestSettings())))].flatMap(
      (counter) => counter.fields,
    );
    expect(fields).toEqual([...new Set(fields)]);
  });

  test('stays in its range and explains itself', async () =>
    await fc.assert(
      fc.property(rows, async (pairs) => {
        const { counts, getValue } = await scoreRows(pairs, { keywordGroups });
        for (const metric of METRICS) {
          const settings = createTestSettings('standard', { keywordGroups });
          const words =
            getValue(metric.id) === null
              ? [getNullReason(metric, counts)]
              : [metric.formatFormula(counts, settings), metric.getDetails?.(counts, settings)];
          expect(words.join()).not.toMatch(/NaN|undefined|Infinity/);
          expect(getValue(metric.id) ?? 0).toBeGreaterThanOrEqual(0);
          expect(getValue(metric.id) ?? 0).toBeLessThanOrEqual(metric.unbounded ? Number.MAX_VALUE : 1);
        }
        expect(getValue('piwer') ?? 0).toBeLessThanOrEqual(getValue('wer') ?? 0);
        expect(getValue('picer') ?? 0).toBeLessThanOrEqual(getValue('cer') ?? 0);
      }),
    ));

  test('is perfect on a perfect transcript', async () => {
    const referenceText = 'The cat sat down. Then, it did not see Anna for 3 days.';
    const { getValue } = await scoreRows([[referenceText, referenceText]], { keywordGroups });
    for (const { id, better } of METRICS.filter(({ group }) => group !== 'Speakers'))
      expect([id, getValue(id)]).toEqual([id, better === 'lower' ? 0 : 1]);
  });

  test('lists as many cases as it counts', async () =>
    await fc.assert(
      fc.property(rows, async (pairs) => {
        const { counts, listOccurrences } = await scoreRows(pairs);
        const kinds = [
          'wrongSentences',
          'missedSentences',
          'inventedSentences',
          'contentErrors',
          'functionErrors',
          'missedBoundaries',
          'insertedBoundaries',
        ] as const;
        for (const kind of kinds) expect((await listOccurrences({ kind })).total).toBe(counts[kind]);
        expect((await listOccurrences({ kind: 'missedMarks', mark: 'comma' })).total).toBe(
          counts.commaInReference! - counts.commaHits!,
        );
        expect((await listOccurrences({ kind: 'falseMarks', mark: 'period' })).total).toBe(
          counts.periodInHypothesis! - counts.periodHits!,
        );
      }),
      { numRuns: 40 },
    ));
});

test('CER counts clusters on request', async () => {
  const { getValue, getNote } = await scoreRows([['పార్టీ లో', 'పార్టు లో']], { language: 'te', characterUnit: 'cluster' });
  expect(getValue('cer')).toBe(1 / 4);
  expect(getNote('cer')).toBe('Counts grapheme clusters, with spaces.');
});

describe('sentences', () => {
  test('one that is missed is one error, though its first word opens the next too', async () => {
    const { counts, listOccurrences } = await scoreRows([
      ['We came. We saw. We left. We slept.', 'we came we left we slept'],
    ]);
    expect(counts).toMatchObject({ wrongSentences: 1, missedSentences: 1, deletions: 2 });
    expect((await listOccurrences({ kind: 'missedSentences' })).excerpts).toMatchObject([
      {
        reference: { before: 'We came. ', text: 'We saw.' },
        hypothesis: { text: '' },
        location: { recording: 'r1', engine: 'A', step: 2 },
      },
    ]);
  });

  test('one that is invented counts once, against its neighbour or on its own', async () => {
    const pair = [['We came. We left.', 'We came. We thank you. We left.']];
    expect((await scoreRows(pair)).counts.inventedSentences).toBe(1);
    expect((await scoreRows(pair)).getValue('ser')).toBe(1 / 2);
    expect((await scoreRows(pair, { countInventedSentences: true })).getValue('ser')).toBe(1 / 3);
  });

  test('a word transcribed as two affects only its own sentence', async () => {
    expect((await scoreRows([['We came. Philip left.', 'we came fill lip left']])).getValue('ser')).toBe(1 / 2);
  });
});

describe('punctuation', () => {
  test('a word missed beside a mark does not move the mark', async () => {
    const { getValue } = await scoreRows([['We came home. Then we ate.', 'We came. Then we ate.']]);
    expect([getValue('punctuationErrorRate'), getValue('segmentationErrorRate')]).toEqual([0, 0]);
  });

  test('an engine that writes none is labelled', async () => {
    const { getValue, getNote } = await scoreRows([['Yes, we can. Go.', 'yes we can go']]);
    expect([getValue('punctuationErrorRate'), getNote('punctuationErrorRate')]).toEqual([1, 'Writes no punctuation.']);
  });

  test('an unpunctuated reference is no evidence against an engine', async () => {
    const unpunctuated = ['yes we can go', 'Yes, we can. Go.'];
    expect((await scoreRows([unpunctuated])).getValue('punctuationErrorRate')).toBeNull();
    const { getValue } = await scoreRows([unpunctuated, ['Stop. Wait.', 'Stop. Wait.']]);
    expect([getValue('punctuationErrorRate'), getValue('segmentationErrorRate')]).toEqual([0, 0]);
  });
});

describe('weighted WER', () => {
  test('gives a substitution the larger weight, and a negation full weight', async () => {
    expect((await scoreRows([['the compiler', 'tea compiler']])).getValue('weightedWer')).toBe(1 / 1.25);
    expect((await scoreRows([['not ready', 'ready']])).getValue('weightedWer')).toBe(1 / 2);
  });

  test('is WER when all words weigh the same', async () =>
    await fc.assert(
      fc.property(rows, async (pairs) => {
        const { getValue } = await scoreRows(pairs, { functionWordWeight: 1 });
        expect(getValue('weightedWer')).toBe(getValue('wer'));
      }),
    ));
});

test('the combined score inverts error rates and clamps them at zero', async () => {
  const { getValue } = await scoreRows([['stop', 'stop it right now']], {
    combinedMetrics: ['wer', 'wordAccuracy', 'keywordF1', 'combinedScore'],
  });
  expect(getValue('combinedScore')).toBe(0.5);
});

test('the primary metrics follow the language, the keywords and the user', async () => {
  const getPrimaryMetricIds = async (tag: string, changes: Partial<Settings> = {}) =>
    getPrimaryMetrics(
      await createTestPlan(
        createTestStudy([['a', 'a']]),
        createTestSettings('standard', { ...changes, language: tag }),
      ),
    ).map(({ id }) => id);
  expect(await getPrimaryMetricIds('en')).toEqual(['wer', 'cer', 'wordAccuracy']);
  expect((await getPrimaryMetricIds('ja'))[0]).toBe('cer');
  expect(await getPrimaryMetricIds('te-IN')).toEqual(['wer', 'cer', 'wordAccuracy', 'bleuSubword']);
  expect(await getPrimaryMetricIds('en', { keywordGroups })).toContain('keywordF1');
  expect(await getPrimaryMetricIds('en', { leadMetrics: ['bleu', 'keywordF1', 'wer'] })).toEqual(['bleu', 'wer']);
  expect(await getPrimaryMetricIds('en', { leadMetrics: ['keywordF1'] })).toEqual(await getPrimaryMetricIds('en'));
  expect(getApplicableMetrics(createTestSettings()).map(({ group }) => group)).not.toContain('Keywords');
});

test('CER is the edit distance of the scored texts, short or long', () => {
  const words = fc
    .array(fc.constantFrom('a', 'ab', 'ba', 'abab', 'b😀', 'aabba'), { maxLength: 120, size: 'max' })
    .map((list) => list.join(' '));
  return fc.assert(
    fc.property(words, words, words, async (commonSuffix, referenceText, hypothesisText) => {
      const pair = [`${referenceText} ${commonSuffix}`.trim(), `${hypothesisText} ${commonSuffix}`.trim()];
      const { totals } = await computeTestScores(createTestStudy([pair]), createTestSettings('raw'), [
        getMetricById('cer'),
      ]);
      expect(totals[0]!.characterErrors).toBe(computeEditDistance(toCodePoints(pair[0]!), toCodePoints(pair[1]!)));
    }),
  );
});
