import { describe, expect, test } from 'vitest';
import { fetchExcerptPage } from '../../../../src/core/analysis/errors/concordance';
import { mergeTopItems, MAX_TOP_ITEMS, packTopItems } from '../../../../src/core/analysis/errors/top-k';
import { summarizeErrors } from '../../../../src/core/analysis/errors/error-summary';
import { createTestPlan, testRunner, createTestSettings, createTestStudy } from '../../../support/studies';

async function listExcerpts(subject: 'runs' | 'suspects', rows: string[][], settings = createTestSettings()) {
  const plan = await createTestPlan(createTestStudy(rows), settings);
  const { runs, suspects } = await summarizeErrors(testRunner, plan);
  const { items } = subject === 'runs' ? runs[0]! : suspects;
  return (await fetchExcerptPage(testRunner, plan, subject, items, { page: 0, size: 20 })).excerpts;
}

describe('long runs', () => {
  const SPEECH = 'good morning all our sales rose sharply across every region last year goodbye';
  const findRuns = async (reference: string, hypothesis: string) =>
    (await listExcerpts('runs', [[reference, hypothesis]])).map(({ run }) => `${run?.type} ${run?.length}`);

  test.each([
    ['good morning all last year goodbye', ['dropped 7']],
    ['good sharply goodbye', ['dropped 10']],
    ['', ['dropped 13']],
    ['good morning all across every region last year goodbye', []],
    [`${SPEECH} please like and subscribe to my channel`, ['invented 7']],
    [`${SPEECH} ${'thank you '.repeat(6)}`, ['repeated 12']],
    [`${SPEECH} ${SPEECH}`, ['repeated 13']],
    [`good morning all ${'so '.repeat(9)}goodbye`, ['repeated 9']],
    ['q w e r t y u i o p z x c', []],
  ])('%j has %j', async (hypothesis, expected) => {
    expect(await findRuns(SPEECH, hypothesis)).toEqual(expected);
  });

  test('a repetition that is in the reference is not a run', async () => {
    expect(await findRuns('no no no no no no no stop', 'no no no no no no no shop')).toEqual([]);
  });

  test('the longest comes first, in the user’s words', async () => {
    const runs = await listExcerpts('runs', [
      ['Red, green, blue, pink, grey.', ''],
      [SPEECH, ''],
    ]);
    expect(runs.map(({ referenceText }) => referenceText)).toEqual([SPEECH, 'Red, green, blue, pink, grey']);
  });
});

describe('suspect reference', () => {
  test('needs most engines to agree with each other, and puts the most first', async () => {
    const suspects = await listExcerpts('suspects', [
      ['the ship sailed', 'the sheep sailed', 'the sheep sailed', 'the ship sailed'],
      ['a red door', 'a bed door', 'a led door', 'a fed door'],
      ['prizes went up', 'prices went up', 'prices went up', 'prices went up'],
    ]);
    expect(suspects).toMatchObject([
      { referenceText: 'prizes', hypothesisText: 'prices', engines: [0, 1, 2], correctEngines: [] },
      { referenceText: 'ship', hypothesisText: 'sheep', engines: [0, 1], correctEngines: [2] },
    ]);
  });

  test('finds a missing word, and agreement beside other errors, but not a dropped stutter', async () => {
    const suspects = await listExcerpts('suspects', [
      ['we will grow', 'we will surely grow', 'we will surely grow'],
      ['big prizes rose', 'pig prices rose', 'fig prices rose'],
      ['we we agree', 'we agree', 'we agree'],
    ]);
    expect(suspects.map(({ referenceText, hypothesisText }) => [referenceText, hypothesisText])).toEqual([
      ['', 'surely'],
      ['prizes', 'prices'],
    ]);
  });

  test('one engine is no majority', async () => {
    expect(await listExcerpts('suspects', [['the ship', 'the sheep']])).toEqual([]);
  });
});

test('a top-k list retains the highest-scoring items, and counts all', () => {
  const strengths = Array.from({ length: 6000 }, (_, index) => (index * 7919) % 997);
  const batches = [0, 1500, 3000, 4500].map((offset) => ({
    offset,
    result: packTopItems(
      strengths.slice(offset, offset + 1500).map((strength, recording) => ({ recording, item: 0, score: strength })),
    ),
  }));
  const { count, items } = mergeTopItems(batches);
  expect(count).toBe(6000);
  expect(items.map(({ recording }) => recording)).toEqual(
    [...strengths.keys()].sort((a, b) => strengths[b]! - strengths[a]!).slice(0, MAX_TOP_ITEMS),
  );
});
