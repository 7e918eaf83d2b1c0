import { describe, expect, test } from 'vitest';
import { compareReferences } from '../../../src/core/analysis/references/compare-references';
import { compareRecording } from '../../../src/core/comparison/comparison';
import { parseNistMarkup } from '../../../src/core/formats/nist/markup';
import { wer } from '../../../src/core/metrics/wer';
import type { Settings } from '../../../src/core/model/settings';
import type { Study } from '../../../src/core/model/study';
import { unintelligible } from '../../../src/core/normalization/rules/unintelligible';
import { parseSettingsFile } from '../../../src/core/serialization/stored-settings';
import { createConversation, createGraphStudy } from '../../support/conversations';
import { computeTestScores, createTestPlan, createTestSettings, testRunner } from '../../support/studies';
import { compareTestTexts, getTestNormalizer } from '../normalization/support';

async function score(study: Study, settings: Settings = createTestSettings()) {
  const { totals } = await computeTestScores(study, settings, [wer]);
  return totals.map(({ substitutions, deletions, insertions, referenceWords, absorbedWords }) => ({
    errors: substitutions! + deletions! + insertions!,
    words: referenceWords,
    absorbed: absorbedWords,
  }));
}

const countErrors = async (study: Study, settings?: Settings) =>
  (await score(study, settings)).map(({ errors }) => errors);

describe.each(['raw', 'standard'] as const)('NIST alternatives under %s', (preset) => {
  test.each([
    ['we { will / shall } go', 'we shall go', 0, 3],
    ['we { will / shall } go', 'we may go', 1, 3],
    ['we { will go / leave } at noon', 'we leave at soon', 1, 4],
    ['it { is big / is very big / grew } now', 'it is very big now', 0, 5],
    ['so { well / @ } we go', 'so we go', 0, 3],
    ['so { well / @ } we go', 'so bell we go', 1, 4],
    ['so { @ / well } we go', 'so well we go', 0, 4],
    ['so { @ / well / now } we go', 'so well now we go', 1, 4],
    ['so { @ / well } { @ / now } go', 'so well now go', 0, 4],
    ['{ yes / @ }', '', 0, 0],
    ['{ @ / yes }', 'yes', 0, 1],
    ['e { @ / f g }', 'e f x', 1, 3],
    ['{ k / b c d } e', 'b c k e', 1, 4],
    // The first branch's words must not match by chance once another is taken.
    ['{ p / q } r', 'q p', 1, 2],
    ['so (well) we go', 'so we go', 0, 4],
    ['so (well) we go', 'so bell we go', 1, 4],
  ])('"%s" against "%s" has %i errors in %i words', async (markup, hypothesis, errors, words) => {
    const study = createGraphStudy(parseNistMarkup(markup), [hypothesis]);
    expect(await score(study, createTestSettings(preset))).toEqual([{ errors, words, absorbed: 0 }]);
  });
});

test.each([
  ['about { a score / 20 } of them', 'About twenty of them'],
  ['so { @ / I am sure } it is', "so I'm sure it is"],
  ['it does <UNSURE>not, I do not</UNSURE> know', "it does not I don't know"],
  ['we paid [inaudible] 25 dollars', 'we paid him twenty five dollars'],
])('formatting does not decide the path of "%s"', async (markup, hypothesis) => {
  expect(await countErrors(createGraphStudy(parseNistMarkup(markup), [hypothesis]))).toEqual([0]);
});

describe('overlapping turns', () => {
  const reference = createConversation(
    ['Doctor', 0, 6, 'Does it hurt when you walk or sit?'],
    ['Patient', 2, 3, 'Yes, badly.'],
    ['Patient', 7, 9, 'Both.'],
  );
  const hypotheses = [
    'does it hurt yes when you badly walk or sit both',
    'yes badly does it hurt when you walk or sit both',
    'does it hurt badly yes when you walk or sit both',
    'does it hurt when you walk or yes badly both sit',
  ];

  test('may interleave, but keep each speaker’s order and the order of turns that do not overlap', async () => {
    expect(await score(createGraphStudy(reference, hypotheses))).toEqual(
      [0, 0, 2, 2].map((errors) => ({ errors, words: 11, absorbed: 0 })),
    );
  });

  test('are scored in the written order without the rule', async () => {
    expect(await countErrors(createGraphStudy(reference, hypotheses.slice(0, 2)), createTestSettings('basic'))).toEqual(
      [4, 4],
    );
  });

  test('are found in word times, where a speaker’s words without a pause are one turn', async () => {
    const words = createConversation(
      ['A', 0, 1, 'red'],
      ['B', 0.5, 1.2, 'yes'],
      ['A', 1.1, 2, 'green'],
      ['A', 2, 3, 'blue'],
    );
    expect(await countErrors(createGraphStudy(words, ['red green blue yes']))).toEqual([0]);
  });

  test('past four simultaneous speakers are kept whole, with a warning', async () => {
    const crowd = createConversation(
      ...['A', 'B', 'C', 'D', 'E'].map((name, index): [string, number, number, string] => [
        name,
        index,
        9,
        'hello there',
      ]),
    );
    const { warnings } = await createTestPlan(createGraphStudy(crowd, ['hello']));
    expect(warnings.map(({ code, message }) => [code, message.includes('r1 at 0:04')])).toEqual([
      ['overlap-limit', true],
    ]);
  });
});

describe('unintelligible speech', () => {
  test.each([
    ['we drove to [inaudible 00:12] today', 'we drove to New Haven today', 0, 2],
    ['we drove to <UNIN/> today', 'we drove to today', 0, 0],
    ['we drove to <INAUDIBLE_SPEECH/> today', 'we drove to a town up north there today', 1, 4],
    ['we drove to xxx today', 'we drove to Leeds today', 0, 1],
    ['we drove to (( )) today', 'we drove to Leeds today', 0, 1],
    ['we drove to [laughter] today', 'we drove to Leeds today', 1, 0],
    ['we [inaudible] drove to Leeds', 'we drove to old Leeds', 1, 0],
    ['we drove to [inaudible] today', 'we drove to so so so so so so today', 6, 0],
    ['we drove to [inaudible] today', 'we drove to thank you thank you thank you today', 6, 0],
    ['we drove to Leeds today', 'we drove to [inaudible] today', 1, 0],
    ['it hurts <UNSURE>a bit</UNSURE> here', 'it hurts here', 0, 0],
    ['it hurts ((a bit)) here', 'it hurts here', 0, 0],
    ['it hurts <unclear>a bit</unclear> here', 'it hurts a bit more here', 1, 0],
    ['Take two (not three) tablets.', 'Take two tablets.', 2, 0],
    ['Take it with food.', 'Take it [do not take it] with food.', 4, 0],
    ['Take it with food.', 'Take it [sound of a door] with food.', 0, 0],
  ])('"%s" against "%s" has %i errors and %i absorbed words', async (reference, hypothesis, errors, absorbed) => {
    expect(await score(createGraphStudy(reference, [hypothesis]))).toMatchObject([{ errors, absorbed }]);
  });

  test.each([
    ['ko', '화산은 지각(crust)이 얇은 곳에 생긴다', '화산은 지각이 얇은 곳에 생긴다', 0],
    ['ko', '화산은 지각(crust)이 얇은 곳에 생긴다', '화산은 지각 crust 이 얇은 곳에 생긴다', 0],
    ['zh', '我们明天去伦敦(London)开会', '我们明天去伦敦开会', 0],
    ['zh', '我们明天去（不是今天）开会', '我们明天去开会', 4],
    ['zh', '我们去[听不清]开会', '我们去一个很远很远的北方小城市里开会', 1],
  ])('%s: "%s" against "%s" has %i errors', async (language, reference, hypothesis, errors) => {
    const settings = createTestSettings('standard', { language });
    expect(await countErrors(createGraphStudy(reference, [hypothesis]), settings)).toEqual([errors]);
  });

  test.each(Object.entries(unintelligible.examples))('the example in %s needs this rule alone', async (tag, pair) => {
    expect(compareTestTexts(await getTestNormalizer(['unintelligible'], tag), ...pair).errors).toBe(0);
    expect(compareTestTexts(await getTestNormalizer([], tag), ...pair).errors).toBeGreaterThan(0);
  });

  test('the user decides which tags absorb words', async () => {
    const tagOverrides = [
      { tag: '[inaudible]', absorbs: false },
      { tag: '[name]', absorbs: true },
    ];
    const study = createGraphStudy('ask [Name] about [inaudible 01:10] today', ['ask Ada King about it today']);
    expect(await score(study, createTestSettings('standard', { tagOverrides }))).toEqual([
      { errors: 1, words: 3, absorbed: 2 },
    ]);
  });

  test.each([
    [true, ['case', 'unintelligible']],
    [false, ['case']],
  ])('version 1’s inaudibleAbsorbs: %s becomes the rule', (inaudibleAbsorbs, rules) => {
    const file = JSON.stringify({ version: 1, rulesVersion: 1, settings: { rules: ['case'], inaudibleAbsorbs } });
    expect(parseSettingsFile(file, 'old.json').settings.rules).toEqual(rules);
  });
});

describe('several references', () => {
  const verbatim = 'well I I think we should you know wait until the end of the month and then decide';
  const clean = 'I think we should wait until the end of the month and decide';

  test('an engine is right where it agrees with any, and its length is its path’s', async () => {
    const hypotheses = [verbatim, clean, verbatim.replace('you know ', ''), clean.replace('month', 'week')];
    const expected = [
      [0, 18],
      [0, 13],
      [0, 16],
      [1, 13],
    ].map(([errors, words]) => ({ errors, words, absorbed: 0 }));
    expect(await score(createGraphStudy(verbatim, hypotheses, [clean]))).toEqual(expected);
    expect(await score(createGraphStudy(clean, hypotheses, [verbatim]))).toEqual(expected);
  });

  test('two references that add different words at one location do not accept both', async () => {
    const study = createGraphStudy(
      'we left',
      ['we then left', 'we soon left', 'we then soon left'],
      ['we then left', 'we soon left'],
    );
    expect(await countErrors(study)).toEqual([0, 0, 1]);
  });

  test('the tags of any reference apply', async () => {
    const study = createGraphStudy(
      'we left very early',
      ['we all left early'],
      ['we [inaudible] left <UNSURE>very</UNSURE> early'],
    );
    expect(await score(study)).toEqual([{ errors: 0, words: 3, absorbed: 1 }]);
  });

  test('a blank reference is absent', async () => {
    expect(await countErrors(createGraphStudy('we left early', [''], [' ']))).toEqual([3]);
    expect(await countErrors(createGraphStudy('', ['', 'we left early'], ['we left early']))).toEqual([3, 0]);
  });

  test('a long passage that one lacks is reported and must be transcribed', async () => {
    const passage = Array.from(
      { length: 50 },
      (_, index) => `w${'abcdefghij'[index % 10]}${'klmno'[Math.floor(index / 10)]}`,
    ).join(' ');
    const [short, long] = ['we begin here and we end there', `we begin here ${passage} and we end there`];
    for (const [first, others] of [
      [short, [long]],
      [long, [short]],
      [short, [long, long]],
    ] as const) {
      const study = createGraphStudy(first, [short, long], [...others]);
      expect(await countErrors(study)).toEqual([50, 0]);
      const { missingPassages } = (await compareReferences(testRunner, await createTestPlan(study)))!;
      expect(missingPassages[0]).toMatchObject({
        recording: 'r1',
        wordCount: 50,
        missingFrom: first === short ? null : 'reference2',
      });
    }
  });

  test('each is scored alone, and against the others', async () => {
    const plan = await createTestPlan(createGraphStudy(verbatim, [clean], [clean]));
    expect(await compareReferences(testRunner, plan)).toEqual({
      alone: [
        { name: null, recordingCount: 1, engines: [{ errors: 5, referenceWords: 18, wer: 5 / 18 }] },
        { name: 'reference2', recordingCount: 1, engines: [{ errors: 0, referenceWords: 13, wer: 0 }] },
      ],
      disagreements: [{ first: null, second: 'reference2', errors: 5, referenceWords: 18, wer: 5 / 18 }],
      missingPassages: [],
    });
  });

  test('without an engine, their disagreement is the score', async () => {
    expect(await countErrors(createGraphStudy(verbatim, [], [clean]))).toEqual([5]);
  });
});

test('an engine that follows the written order shares the written reference', async () => {
  const reference = createConversation(['A', 0, 4, 'one [inaudible] word'], ['B', 1, 2, 'yes']);
  const recording = { id: 'r', metadata: {}, reference, hypotheses: [{ text: 'one more word yes' }] };
  const compared = compareRecording(recording, await getTestNormalizer('standard'));
  expect(compared.comparisons[0]!.reference).toBe(compared.reference);
});
