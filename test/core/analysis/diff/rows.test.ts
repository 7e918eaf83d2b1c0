import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { EDIT_NAMES } from '../../../../src/core/alignment/operations';
import { detectTextDirection } from '../../../../src/core/analysis/diff/direction';
import { getInlineSpans } from '../../../../src/core/analysis/diff/inline';
import { createInterlinearRows } from '../../../../src/core/analysis/diff/interlinear';
import { getRowRanges } from '../../../../src/core/analysis/diff/row-layout';
import type { DiffSpan } from '../../../../src/core/analysis/diff/diff-span';
import { createDiffRows } from '../../../../src/core/analysis/diff/rows';
import { joinScoredTokens } from '../../../../src/core/normalization/token';
import type { Comparison } from '../../../../src/core/comparison/comparison';
import { createTestSettings } from '../../../support/studies';
import { anySettings, anyText, compareTexts, compareTextPair, formatEditNotation, createWords } from './compare';

const joinSpanText = (spans: DiffSpan[]) => spans.map(({ text, isAnnotation }) => (isAnnotation ? '' : text)).join('');

const listEdits = ({ operations }: Comparison) =>
  [...operations].flatMap((operation, step) => (operation === 0 ? [] : [[step, EDIT_NAMES[operation]]]));

const listMarkedEdits = (spans: (DiffSpan | undefined)[]) =>
  spans
    .filter((span) => span?.edit && span.side === (span.edit === 'deletion' ? 'reference' : 'hypothesis'))
    .sort((a, b) => a!.step! - b!.step!)
    .map((span) => [span!.step, span!.edit]);

describe('for any texts and rules', () => {
  it('marks each error exactly once, in every layout', async () =>
    await fc.assert(
      fc.property(anyText, anyText, anyText, anySettings, fc.boolean(), async (a, b, c, settings, asScored) => {
        const recording = await compareTexts([a, b, c], settings);
        const comparison = recording.comparisons[1]!;
        const rows = createDiffRows(comparison, { asScored });
        const columns = createInterlinearRows(recording, 1, [...rows.keys()], asScored).flatMap((row) => row.columns);
        const edits = listEdits(comparison);
        expect(listMarkedEdits(rows.flatMap((row) => [...row.reference, ...row.hypothesis]))).toEqual(edits);
        expect(listMarkedEdits(rows.flatMap((row) => getInlineSpans(row)))).toEqual(edits);
        expect(listMarkedEdits(columns.flatMap(({ reference, hypotheses }) => [reference, hypotheses[1]]))).toEqual(
          edits,
        );
        expect(rows.reduce((sum, { errorCount }) => sum + errorCount, 0)).toBe(edits.length);
        expect(columns.every(({ reference, hypotheses }) => !reference || hypotheses.every(Boolean))).toBe(true);
      }),
      { numRuns: 200 },
    ));

  it('shows all of the user’s text once, and all of the scored text', async () =>
    await fc.assert(
      fc.property(anyText, anyText, anySettings, async (reference, hypothesis, settings) => {
        const comparison = await compareTextPair(reference, hypothesis, settings);
        fc.pre(comparison.operations.length > 0);
        for (const side of ['reference', 'hypothesis'] as const) {
          const written = createDiffRows(comparison).flatMap((row) => row[side]);
          const scored = createDiffRows(comparison, { asScored: true }).flatMap((row) => row[side]);
          expect(joinSpanText(written)).toBe({ reference, hypothesis }[side]);
          expect(joinSpanText(scored).trimEnd()).toBe(
            joinScoredTokens(comparison[side].tokens, comparison.normalizer.language),
          );
          for (const { text, clusters } of written)
            expect(clusters?.map((run) => run.text).join('') ?? text).toBe(text);
        }
      }),
      { numRuns: 200 },
    ));
});

describe('rows', () => {
  const getReferenceRows = async (reference: string, hypothesis = reference, settings = createTestSettings()) =>
    createDiffRows(await compareTextPair(reference, hypothesis, settings)).map((row) => joinSpanText(row.reference));

  it('are sentences, with quotes, fillers and labels on the side where they belong', async () => {
    expect(await getReferenceRows('He left, um. “Why?” Uh, nobody knows.\nAnna: I do.\nBen: No.\nAnna: Yes.')).toEqual([
      'He left, um. ',
      '“Why?” ',
      'Uh, nobody knows.\n',
      'Anna: I do.\n',
      'Ben: No.\n',
      'Anna: Yes.',
    ]);
    expect(
      await getReferenceRows('はい。「そう」です。', '', createTestSettings('standard', { language: 'ja' })),
    ).toEqual(['はい。', '「そう」です。']);
  });

  it('cut a long sentence at a comma near its middle', async () => {
    const [first, second] = [createWords(17).join(' '), createWords(25, 'v').join(' ')];
    expect(await getReferenceRows(`${first}, ${second}`)).toEqual([`${first}, `, second]);
  });

  it.each([
    ['no punctuation', createWords(2000).join(' '), createWords(2000).join(' ')],
    ['an inserted passage', 'Hello there.', `Hello ${createWords(2000).join(' ')} there.`],
    ['an empty reference', '', createWords(2000).join(' ')],
  ])('stay readable with %s', async (_, reference, hypothesis) => {
    const sizes = getRowRanges(await compareTextPair(reference, hypothesis)).map((row) => row.stepEnd - row.stepStart);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(36);
    expect(Math.min(...sizes)).toBeGreaterThan(10);
  });

  it('open where the speaker changes', async () => {
    const spans = [
      { start: 0, end: 7, speaker: 'Anna' },
      { start: 8, end: 16, speaker: 'Ben' },
    ];
    const rows = createDiffRows(await compareTextPair({ text: 'are you yes I am', spans }, ''));
    expect(rows.map((row) => [row.speaker, joinSpanText(row.reference)])).toEqual([
      ['Anna', 'are you '],
      ['Ben', 'yes I am'],
    ]);
  });
});

describe('marks', () => {
  it('merge into one line, with each run of errors kept together', async () => {
    const [row] = createDiffRows(await compareTextPair('We saw red boats, and left.', 'so we saw bed coats and'));
    expect(formatEditNotation(getInlineSpans(row!))).toBe(
      '[I:so] We saw [S:red] [S:boats] [S:bed] [S:coats], and [D:left].',
    );
  });

  it('fall on the scored words where one written form stands for several', async () => {
    const settings = createTestSettings('basic', { replacements: [{ from: 'gonna', to: 'going to' }] });
    const [row] = createDiffRows(await compareTextPair('we are rowing too', 'we are gonna', settings));
    expect(formatEditNotation(row!.hypothesis)).toBe('we are gonna[S:going][S:to]');
  });

  it('name the rule that normalized a difference or removed a word', async () => {
    const [row] = createDiffRows(await compareTextPair('up fifty percent', 'up um 50%'));
    expect(row!.hypothesis.filter(({ note }) => note).map(({ text, note }) => [text, note])).toEqual([
      ['um', expect.stringMatching(/^Not scored.*filler/i)],
      ['50%', expect.stringMatching(/^Forgiven.*number.*“50%” for “fifty percent”/i)],
    ]);
  });

  it.each([
    ['te', 'ఎవరికీ', 'ఎవరికి', ['కి']],
    ['te', 'విద్యార్థి', 'విద్యార్ది', ['ర్ది']],
    ['ar', 'فَهَيْهَاتَ', 'فيهيهات', ['ي']],
    ['en', 'Affect', 'effect', ['e']],
    ['en', 'Flower', 'flour', ['u']],
    ['en', 'house', 'kitten', undefined],
  ])('show whole differing clusters in %s: %s, %s', async (language, referenceText, hypotheses, expectedClusters) => {
    const [row] = createDiffRows(
      await compareTextPair(referenceText, hypotheses, createTestSettings('standard', { language })),
    );
    expect(row!.hypothesis[0]!.clusters?.filter((run) => run.differs).map((run) => run.text)).toEqual(expectedClusters);
  });
});

describe('the interlinear view', () => {
  it('puts word under word, with columns of their own for inserted words', async () => {
    const [row] = createInterlinearRows(
      await compareTexts(['the cat sat', 'the fat cat sat', 'the cap']),
      0,
      [0],
      false,
    );
    expect(
      row!.columns.map(({ reference, hypotheses }) => [reference, ...hypotheses].map((span) => span?.text)),
    ).toEqual([
      ['the', 'the', 'the'],
      [undefined, 'fat', undefined],
      ['cat', 'cat', 'cap'],
      ['sat', 'sat', ''],
    ]);
  });

  it('counts the rest of another engine’s inserted passage', async () => {
    const [row] = createInterlinearRows(
      await compareTexts(['hello', 'hello', `hello ${createWords(100).join(' ')}`]),
      0,
      [0],
      false,
    );
    expect(row!.columns).toHaveLength(14);
    expect(row!.columns.at(-1)!.hypotheses[1]!.text).toBe('+88');
  });
});

it('detects direction from the majority of letters', () => {
  expect(['IBM قالت الشركة إن الأرباح ارتفعت', 'שלום', 'He said مرحبا to them', ''].map(detectTextDirection)).toEqual([
    'rtl',
    'rtl',
    'ltr',
    'ltr',
  ]);
});
