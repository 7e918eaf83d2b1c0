import { sum } from 'd3-array';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fetchConcordancePage } from '../../../../src/core/analysis/errors/concordance';
import { findFrequentErrors } from '../../../../src/core/analysis/errors/frequent';
import { ERROR_KIND_IDS } from '../../../../src/core/comparison/error-classes/kinds';
import { summarizeErrors } from '../../../../src/core/analysis/errors/error-summary';
import { wer } from '../../../../src/core/metrics/wer';
import { describePreviews, previewEquivalence } from '../../../../src/core/analysis/errors/equivalences';
import {
  createTestPlan,
  testRunner,
  computeTestScores,
  createTestSettings,
  createTestStudy,
} from '../../../support/studies';

const study = createTestStudy([
  ['Our cash flow is good, Jon said.', 'our ash glow is good john said', 'our cash flow is good john said'],
  ['Thank you, Jon.', 'thank you john', 'thank you very much jon'],
]);

test('adjacent errors are one phrase, with a count for each engine', async () => {
  const { rows, distinctCount } = await findFrequentErrors(testRunner, await createTestPlan(study));
  expect(distinctCount).toBe(3);
  expect(rows).toMatchObject([
    { referenceText: 'jon', hypothesisText: 'john', kind: 'name', total: 3, counts: [2, 1], recordingCount: 2 },
    { referenceText: '', hypothesisText: 'very much', counts: [0, 1], wordErrors: 2 },
    { referenceText: 'cash flow', hypothesisText: 'ash glow', counts: [1, 0] },
  ]);
});

test('filters choose an engine, a type, or words', async () => {
  const plan = await createTestPlan(study);
  const hypothesisText = async (query: object) =>
    (await findFrequentErrors(testRunner, plan, query)).rows.map((row) => row.hypothesisText);
  expect(await hypothesisText({ engine: 1 })).toEqual(['john', 'very much']);
  expect(await hypothesisText({ edit: 'insertion', grouping: 'words' })).toEqual(['much', 'very']);
  expect(await hypothesisText({ search: ' CASH' })).toEqual(['ash glow']);
});

test('a concordance has the user’s own text, and one line for engines with the same error', async () => {
  const error = { grouping: 'phrases', referenceText: 'jon', hypothesisText: 'john' } as const;
  const { excerpts } = await fetchConcordancePage(testRunner, await createTestPlan(study), error, {
    page: 0,
    size: 10,
  });
  expect(excerpts).toMatchObject([
    {
      before: 'Our cash flow is good, ',
      referenceText: 'Jon',
      hypothesisText: 'john',
      after: ' said.',
      engines: [0, 1],
      step: 5,
    },
    { before: 'Thank you, ', after: '.', engines: [0], textRange: { recording: 1, reference: { start: 11, end: 14 } } },
  ]);
});

test('a preview gives the errors that each engine would lose', async () => {
  const previews = await previewEquivalence(testRunner, await createTestPlan(study), {
    referenceText: 'Jon',
    hypothesisText: 'john',
  });
  expect(previews.map(({ before, after }) => [before.errorCount, after.errorCount])).toEqual([
    [4, 2],
    [3, 2],
  ]);
});

test('suggestions pool both directions, and leave out numbers, small words, endings and other sounds', async () => {
  const plan = await createTestPlan(
    createTestStudy([
      [
        'the adviser said an advisor sold sixteen shares in May then thank Monro',
        'the advisor said an adviser sold sixty share in May than think monroe',
      ],
    ]),
    createTestSettings('basic'),
  );
  const { rows } = await findFrequentErrors(testRunner, plan, { grouping: 'spellings' });
  expect(rows).toMatchObject([
    { referenceText: 'adviser', hypothesisText: 'advisor', wordErrors: 2 },
    { referenceText: 'monro' },
  ]);
});

test('counts and pages are exact across many batches', async () => {
  const filler = 'la '.repeat(2000);
  const plan = await createTestPlan(
    createTestStudy(Array.from({ length: 30 }, (_, index) => [`cat ${filler}w${index} z`, `cap ${filler}v${index} z`])),
    createTestSettings('raw'),
  );
  const { rows, distinctCount } = await findFrequentErrors(testRunner, plan, { limit: 2 });
  expect([distinctCount, rows.map(({ referenceText, total }) => [referenceText, total])]).toEqual([
    31,
    [
      ['cat', 30],
      ['w0', 1],
    ],
  ]);
  const lastPage = await fetchConcordancePage(
    testRunner,
    plan,
    { grouping: 'phrases', referenceText: 'cat', hypothesisText: 'cap' },
    { page: 99, size: 7 },
  );
  expect([
    lastPage.firstIndex,
    lastPage.totalCount,
    lastPage.excerpts.map(({ textRange }) => textRange.recording),
  ]).toEqual([28, 30, [28, 29]]);
});

test('every total equals the cards’, and every row opens on as many occurrences as it counts', async () => {
  const text = fc
    .array(fc.constantFrom('the', 'cat', 'cats', 'Ann', 'up', 'set', 'upset', '5'), { maxLength: 12 })
    .map((words) => words.join(' '));
  await fc.assert(
    fc.property(fc.array(fc.tuple(text, text, text), { minLength: 1, maxLength: 3 }), async (rows) => {
      const { plan, totals } = await computeTestScores(createTestStudy(rows), createTestSettings(), [wer]);
      const errors = totals.map((counts) => counts.substitutions! + counts.deletions! + counts.insertions!);
      const { kinds } = await summarizeErrors(testRunner, plan);
      expect(kinds.map((counts) => sum(Object.values(counts)))).toEqual(errors);
      for (const kind of ERROR_KIND_IDS)
        expect((await findFrequentErrors(testRunner, plan, { grouping: 'kinds', kind })).wordErrors).toEqual(
          kinds.map((counts) => counts[kind]),
        );
      for (const edit of ['substitution', 'deletion', 'insertion'] as const)
        expect((await findFrequentErrors(testRunner, plan, { grouping: 'words', edit })).wordErrors).toEqual(
          totals.map((counts) => counts[`${edit}s`]),
        );
      for (const grouping of ['phrases', 'words'] as const) {
        const ranking = await findFrequentErrors(testRunner, plan, { grouping });
        expect(ranking.wordErrors).toEqual(errors);
        for (const { referenceText, hypothesisText, counts } of ranking.rows) {
          const { excerpts } = await fetchConcordancePage(
            testRunner,
            plan,
            { grouping, referenceText, hypothesisText },
            { page: 0, size: 999 },
          );
          expect(counts.map((_, engine) => excerpts.filter(({ engines }) => engines.includes(engine)).length)).toEqual(
            counts,
          );
        }
      }
    }),
    { numRuns: 30 },
  );
});

test('a row counts and opens the occurrences inside longer phrases, as many as forgiving removes', async () => {
  const plan = await createTestPlan(
    createTestStudy([
      ['at Zagg today', 'at zag today'],
      ['at Zagg brands today', 'at zag bands today'],
      ['at Zagg brands limited today', 'at zag bands united today'],
    ]),
  );
  const { rows, wordErrors } = await findFrequentErrors(testRunner, plan);
  expect(rows.map(({ referenceText, total }) => [referenceText, total])).toEqual([
    ['zagg', 3],
    ['zagg brands', 2],
    ['zagg brands limited', 1],
  ]);
  expect(wordErrors).toEqual([6]);
  const pair = { referenceText: 'zagg', hypothesisText: 'zag' };
  const { excerpts } = await fetchConcordancePage(
    testRunner,
    plan,
    { grouping: 'phrases', ...pair },
    { page: 0, size: 10 },
  );
  expect(excerpts.map(({ referenceText }) => referenceText)).toEqual(['Zagg', 'Zagg', 'Zagg']);
  expect(describePreviews(await previewEquivalence(testRunner, plan, pair))).toBe('This removes 3 errors.');
});

test('the preview of ignoring a word says that WER rises when the reference shrinks', async () => {
  const plan = await createTestPlan(
    createTestStudy([
      ['the cat the dog the hen the fox', 'the cap the fog the pen fox', 'the cat the dog the hen fox'],
    ]),
  );
  expect(
    describePreviews(await previewEquivalence(testRunner, plan, { referenceText: 'the', hypothesisText: '' })),
  ).toBe(
    'WER rises for 1 engine and falls for 1 engine. This removes 2 errors and takes 4 words out of the reference.',
  );
});
