import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { applyDiffFilter, type DiffFilter } from '../../../../src/core/analysis/diff/filter';
import { createDiffBookmark, resolveDiffBookmark } from '../../../../src/core/analysis/diff/locate';
import { createDiffOutline } from '../../../../src/core/analysis/diff/outline';
import { searchComparison } from '../../../../src/core/analysis/diff/search';
import { describeWord } from '../../../../src/core/analysis/diff/word-details';
import type { ComparedRecording } from '../../../../src/core/comparison/comparison';
import { createTestSettings } from '../../../support/studies';
import { anySettings, anyText, compareTexts } from './compare';

function formatStep(recording: ComparedRecording, step: number | undefined) {
  const { reference, hypothesis } = describeWord(recording, 0, step!);
  return `${reference?.written ?? ''}>${hypothesis?.written ?? ''}`;
}

describe('locations', () => {
  it('resolve to their step', async () =>
    await fc.assert(
      fc.property(anyText, anyText, anySettings, async (reference, hypothesis, settings) => {
        const outline = createDiffOutline(await compareTexts([reference, hypothesis], settings), 0);
        const steps = [...outline.operations.keys()];
        expect(steps.map((step) => resolveDiffBookmark(outline, createDiffBookmark(outline, step)))).toEqual(steps);
      }),
    ));

  it('stay on their word when the rules or the reference change', async () => {
    const hypothesisText = 'um we sold the boots';
    const raw = await compareTexts(['Um, uh, we sold boats', hypothesisText], createTestSettings('raw'));
    const outline = createDiffOutline(raw, 0);
    const bookmark = createDiffBookmark(outline, outline.operations.length - 1);
    for (const [reference, expected] of [
      ['Um, uh, we sold boats', 'boats>boots'],
      ['Then we sold the boots', 'boots>boots'],
    ]) {
      const editedRecording = await compareTexts([reference!, hypothesisText]);
      expect(formatStep(editedRecording, resolveDiffBookmark(createDiffOutline(editedRecording, 0), bookmark))).toBe(
        expected,
      );
    }
  });

  it('resolve to a word by its index or by an offset inside it, and on insertions by the word after them', async () => {
    const recording = await compareTexts(['red green blue', 'red dark green glue sky']);
    const locations = [
      { word: 0 },
      { word: 1 },
      { word: 2 },
      { word: 3 },
      { word: 99 },
      { offset: 6 },
      { hypothesisOffset: 4 },
    ];
    expect(
      locations.map((diffLocation) =>
        formatStep(recording, resolveDiffBookmark(createDiffOutline(recording, 0), diffLocation)),
      ),
    ).toEqual(['red>red', '>dark', 'blue>glue', '>sky', '>sky', 'green>green', '>dark']);
  });
});

describe('filters', () => {
  const settings = createTestSettings('standard', {
    keywordGroups: [{ name: 'Firms', terms: ['Acme', 'Zenit'], event: false }],
  });
  const texts = [
    'Anna: Acme sold nine boats.\nBen: That is good.\nAnna: We like the colour.\nBen: So do we.',
    'acne sold five boats that is good we like color so do we too',
    'acme sold five boats that is good we like the color so do we',
  ];

  it.each<[DiffFilter, number[], string[]]>([
    [{}, [0, 1, 2, 3], ['Acme>acne', 'nine>five', 'the>', '>too']],
    [{ errorsOnly: true }, [0, 2, 3], ['Acme>acne', 'nine>five', 'the>', '>too']],
    [{ kind: 'deletion' }, [2], ['the>']],
    [{ kind: 'number' }, [0], ['nine>five']],
    [{ kind: 'forgiven', speaker: 'Anna' }, [2], ['We>we', 'colour>color']],
    [{ speaker: 'Ben' }, [1, 3], ['>too']],
    [{ keyword: true }, [0], ['Acme>acne']],
    [{ keyword: 'Zenit' }, [], []],
    [{ rightEngine: 1 }, [0, 2, 3], ['Acme>acne', 'the>', '>too']],
  ])('%j', async (filter, rows, stops) => {
    const recording = await compareTexts(texts, settings);
    const filtered = applyDiffFilter(recording, 0, filter, settings);
    expect([...filtered.rows]).toEqual(rows);
    expect([...filtered.targetSteps].map((step) => formatStep(recording, step))).toEqual(stops);
  });
});

describe('search', () => {
  it.each([
    ['CAFE\u0301', [0, 1], ['café>cafe']],
    ['cafe', [0, 1], ['café>cafe']],
    ['well the', [0, 1], ['Well>well']],
    ['(open', [0, 1], ['open>open']],
    ['the', [0, 1], ['the>the', 'The>the']],
    ['the', [1], ['The>the']],
    ['.*', [0, 1], []],
  ])('finds %j in rows %j', async (query, rows, expected) => {
    const recording = await compareTexts(
      ['Well, the café (open) shut. The end.', 'well the cafe open shut the end'],
      createTestSettings('basic'),
    );
    const { matches } = searchComparison(recording.comparisons[0]!, query, Int32Array.from(rows));
    expect([...matches].map((step) => formatStep(recording, step))).toEqual(expected);
  });
});
