import * as fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { correctReference, revertCorrection } from '../../../src/core/review/corrections';
import { listCorrections } from '../../../src/core/review/entries';
import { getCorrectedReferences, getCorrectionRows } from '../../../src/core/review/export';
import { reviewSchema } from '../../../src/core/model/review';
import {
  toTranscriptSelection,
  findDiffLocation,
  findAnnotationsAt,
  getPlannedAnnotations,
} from '../../../src/core/review/plan-annotations';
import { countCorrections } from '../../../src/core/comparison/annotations';
import type { Study } from '../../../src/core/model/study';
import { createTestPlan, createTestSettings, createTestStudy } from '../../support/studies';
import { parseMarkedPassage, withFirstReferenceText } from './support';

const getReferenceText = (study: Study) => study.recordings[0]!.reference.text;
const applyCorrection = (study: Study, markedText: string, words: string, spaced = true) =>
  correctReference(study, parseMarkedPassage(markedText), words, spaced);

describe('correcting the reference', () => {
  test.each([
    ['the [cat] sat', 'dog', 'the dog sat'],
    ['the [cat] sat', '', 'the sat'],
    ['[the] cat sat', '', 'cat sat'],
    ['the [cat], then', '', 'the, then'],
    ['one\n[two] three', '', 'one\nthree'],
    ['Next question, [please].', '', 'Next question.'],
    ['so, [um], we', '', 'so, we'],
    ['[Well], we go', '', 'we go'],
    ['Done. [Okay]. Next', '', 'Done. Next'],
    ['Ann: [Okay].\nBo: no', '', 'Ann:\nBo: no'],
    ['a ([sic]) b', '', 'a b'],
    ['oui, [bon] ?', '', 'oui ?'],
    ['one, [two] .5', '', 'one, .5'],
    ['はい、[えー]、そう', '', 'はい、そう'],
    ['ठीक, [है]।', '', 'ठीक।'],
    ['نعم، [يعني]؟', '', 'نعم؟'],
    ['a [well]-known fact', 'little', 'a little-known fact'],
    ['the[] cat', 'black', 'the black cat'],
    ['[]cat sat', 'the', 'the cat sat'],
    ['it sat[].', 'down', 'it sat down.'],
    ['[]', 'hello', 'hello'],
  ])('%j with %j gives %j, and reverts', (markedText, words, expected) => {
    const study = createTestStudy([[parseMarkedPassage(markedText).text, 'x']]);
    const corrected = applyCorrection(study, markedText, words);
    expect(getReferenceText(corrected)).toBe(expected);
    expect(revertCorrection(corrected, 1).recordings).toEqual(study.recordings);
  });

  test('adds no spaces in a script without them', () => {
    expect(getReferenceText(applyCorrection(createTestStudy([['東京行く', '']]), '東京[]行く', 'に', false))).toBe(
      '東京に行く',
    );
  });

  test('replaces only its own recording, and is counted in the warnings', async () => {
    const study = createTestStudy([
      ['the cat', 'the dog'],
      ['hello', 'hello'],
    ]);
    const corrected = applyCorrection(study, 'the [cat]', 'dog');
    expect(corrected.recordings[1]).toBe(study.recordings[1]);
    expect((await createTestPlan(corrected)).warnings).toMatchObject([{ message: 'The reference has 1 correction.' }]);
    expect(getCorrectionRows(corrected)[1]).toEqual(['r1', 'cat', 'dog', 'in place', 'the [[dog]]']);
    expect(getCorrectedReferences(corrected)).toEqual([{ recording: 'r1', text: 'the dog' }]);
  });

  test('a second correction of a word keeps the first original, and one back to it leaves none', () => {
    const correctedTwice = applyCorrection(
      applyCorrection(createTestStudy([['the cat sat', '']]), 'the [cat] sat', 'dog'),
      'the [dog] sat',
      'old fox',
    );
    expect(listCorrections(correctedTwice)).toMatchObject([{ original: { text: 'cat' }, corrected: 'old fox' }]);
    expect(applyCorrection(correctedTwice, 'the [old fox] sat', 'cat').review?.annotations).toEqual([]);
  });

  test('new words take the time and speaker of the old, and later spans move', () => {
    const study = createTestStudy([['a cat sat', '']]);
    study.recordings[0]!.reference.spans = [
      { start: 0, end: 1, startTime: 0, endTime: 1 },
      { start: 2, end: 5, startTime: 1, endTime: 2, speaker: 'Ann' },
      { start: 6, end: 9, startTime: 2, endTime: 3 },
    ];
    expect(applyCorrection(study, 'a [cat] sat', 'kitten').recordings[0]!.reference.spans?.slice(1)).toEqual([
      { start: 2, end: 8, startTime: 1, endTime: 2, speaker: 'Ann' },
      { start: 9, end: 12, startTime: 2, endTime: 3 },
    ]);
  });

  test('applies to the right word when selected from stale results', () => {
    const correctedOnce = applyCorrection(
      createTestStudy([['a cat sat on a mat', '']]),
      'a [cat] sat on a mat',
      'big tiger',
    );
    expect(getReferenceText(applyCorrection(correctedOnce, 'a cat sat on a [mat]', 'rug'))).toBe(
      'a big tiger sat on a rug',
    );
    expect(() => applyCorrection(correctedOnce, 'a [cat] sat on a mat', 'dog')).toThrow('These words have changed');
  });

  test('can be reverted after free editing, and stops counting once its words are gone', () => {
    const corrected = applyCorrection(
      createTestStudy([['we met in paris today', '']]),
      'we met in [paris] today',
      'Paris',
    );
    const edited = withFirstReferenceText(corrected, 'Well, we met in Paris today.');
    expect(getReferenceText(revertCorrection(edited, 1))).toBe('Well, we met in paris today.');
    const reloaded = withFirstReferenceText(corrected, 'we met in paris today');
    expect(countCorrections(reloaded)).toBe(0);
    expect(getCorrectionRows(reloaded)[1]).toEqual(['r1', 'paris', 'Paris', 'words gone', '']);
    expect(revertCorrection(reloaded, 1).review?.annotations).toEqual([]);
  });

  test('any corrections, reverted in any order, restore the original transcript', async () => {
    const change = fc.record({ from: fc.nat(), length: fc.nat(3), words: fc.constantFrom('', 'x', 'yy zz', 'bb') });
    await fc.assert(
      fc.property(
        fc.array(change, { maxLength: 6 }),
        fc.iterator(fc.nat(), { minLength: 6 }),
        (changes, randomIndexes) => {
          const originalStudy = createTestStudy([['aa bb, cc dd\nee ff gg.', '']]);
          Object.assign(originalStudy.recordings[0]!.reference, {
            spans: [
              { start: 0, end: 2, startTime: 0, endTime: 1 },
              { start: 3, end: 12, startTime: 1, endTime: 4, speaker: 'A' },
              { start: 13, end: 22, speaker: 'B' },
            ],
            alternations: [{ start: 7, end: 12, alternatives: ['cd'] }],
          });
          let study = originalStudy;
          for (const { from, length, words } of changes) {
            const tokens = [...getReferenceText(study).matchAll(/\w+/g)].map(({ 0: word, index }) => [
              index,
              index + word.length,
            ]);
            const tokenIndex = from % (tokens.length + 1);
            const selectedTokens = tokens.slice(tokenIndex, tokenIndex + length);
            const gap = tokens[tokenIndex - 1]?.[1] ?? 0;
            const range = { start: selectedTokens[0]?.[0] ?? gap, end: selectedTokens.at(-1)?.[1] ?? gap };
            study = correctReference(
              study,
              { recording: 'r1', engine: null, text: getReferenceText(study), range },
              words,
              true,
            );
            const { spans = [] } = study.recordings[0]!.reference;
            expect(
              spans.every(
                (span, index) =>
                  span.start >= (spans[index - 1]?.end ?? 0) && span.end <= getReferenceText(study).length,
              ),
            ).toBe(true);
            expect(v.parse(reviewSchema, JSON.parse(JSON.stringify(study.review)))).toEqual(study.review);
          }
          for (let remainingEntries; (remainingEntries = listCorrections(study)).length > 0;)
            study = revertCorrection(study, remainingEntries[randomIndexes.next().value % remainingEntries.length]!.id);
          expect(study.recordings).toEqual(originalStudy.recordings);
        },
      ),
      { numRuns: 1000 },
    );
  });
});

describe('under other segmentations', () => {
  test('joined rows are corrected in the row that holds the word', async () => {
    const study = createTestStudy([
      ['one two', 'one two'],
      ['three for', 'three four'],
    ]);
    const settings = createTestSettings('standard', { segmentation: 'joined' });
    const corrected = correctReference(
      study,
      toTranscriptSelection(await createTestPlan(study, settings), 0, 'reference', { start: 14, end: 17 }),
      'four',
      true,
    );
    expect(corrected.recordings.map(({ reference }) => reference.text)).toEqual(['one two', 'three four']);
    const plan = await createTestPlan(corrected, settings);
    expect(getPlannedAnnotations(corrected, plan, 0, 'reference').corrections[0]!.range).toEqual({
      start: 14,
      end: 18,
    });
    expect(findDiffLocation(plan, { recording: 'r2', engine: null }, 6)).toEqual({ recording: 'All rows', offset: 14 });
  });

  test('a line is corrected in its file', async () => {
    const study = createTestStudy([['one two\nthree for', 'one two\nthree four']]);
    const settings = createTestSettings('standard', { segmentation: 'lines' });
    const corrected = correctReference(
      study,
      toTranscriptSelection(await createTestPlan(study, settings), 1, 'reference', { start: 6, end: 9 }),
      'four',
      true,
    );
    expect(getReferenceText(corrected)).toBe('one two\nthree four');
    const plan = await createTestPlan(corrected, settings);
    expect(getPlannedAnnotations(corrected, plan, 0, 'reference').corrections).toEqual([]);
    expect(getPlannedAnnotations(corrected, plan, 1, 'reference').corrections[0]!.range).toEqual({ start: 6, end: 10 });
  });
});

test('a removal beside punctuation is listed at both adjacent words only', async () => {
  const study = applyCorrection(createTestStudy([['one, two three four', 'x']]), 'one, [two] three four', '');
  const plan = await createTestPlan(study);
  const countAt = (start: number, end: number) =>
    findAnnotationsAt(study, plan, {
      recording: 0,
      engine: 0,
      reference: { start, end },
      hypothesis: { start: 0, end: 0 },
    }).corrections.length;
  expect([countAt(0, 3), countAt(5, 10), countAt(11, 15)]).toEqual([1, 1, 0]);
});

test('any sequence of removals reverts to the original text, in any order', async () => {
  const wordArbitrary = fc.constantFrom('one', 'two,', 'three.', '(four)', 'five?\n', '“six”,');
  await fc.assert(
    fc.property(fc.array(wordArbitrary, { minLength: 1 }), fc.array(fc.nat()), fc.nat(), (words, indexes, seed) => {
      let study = createTestStudy([[words.join(' '), 'x']]);
      for (const index of indexes) {
        const text = getReferenceText(study);
        const matches = [...text.matchAll(/\w+/g)];
        const match = matches[index % matches.length];
        if (!match) break;
        const range = { start: match.index, end: match.index + match[0].length };
        study = correctReference(study, { recording: 'r1', engine: null, text, range }, '', true);
        expect(getReferenceText(study).match(/\w+/g) ?? []).toEqual(
          matches.filter((other) => other !== match).map(String),
        );
      }
      for (let corrections; (corrections = listCorrections(study)).length > 0;)
        study = revertCorrection(study, corrections[seed % corrections.length]!.id);
      expect(getReferenceText(study)).toBe(words.join(' '));
    }),
  );
});
