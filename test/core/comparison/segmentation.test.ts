import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { alignWords } from '../../../src/core/alignment/align';
import { forEachStep, HIT } from '../../../src/core/alignment/operations';
import { createNormalizer } from '../../../src/core/normalization/normalizer';
import { findSourceLocation } from '../../../src/core/comparison/segmentation';
import { selectRecordings } from '../../../src/core/comparison/selection';
import { shiftEditsToSentences } from '../../../src/core/comparison/sentence-shifts';
import { computeTestScores, createTestSettings, createTestStudy } from '../../support/studies';
import { createRecordingCache } from '../../../src/core/comparison/recording-cache';

const joinedSettings = createTestSettings('basic', { segmentation: 'joined' });
const lineSettings = createTestSettings('basic', { segmentation: 'lines' });
const getRecordingIds = (...args: Parameters<typeof selectRecordings>) =>
  selectRecordings(...args).recordings.map(({ id }) => id);

describe('joined', () => {
  const study = createTestStudy(
    [
      ['we met on', 'we met'],
      ['other talk', 'other talk'],
      ['monday morning', 'on monday morning'],
      ['alone', 'alone'],
    ],
    [
      { Recording: 'a', speaker: 'Ana', topic: 'x', duration: '1.5' },
      { Recording: 'b', speaker: 'Ana', topic: 'y', duration: '4' },
      { Recording: 'a', speaker: 'Raj', topic: 'x', duration: '2' },
      { Recording: '', speaker: 'Raj', topic: 'x', duration: '1' },
    ],
  );

  test('a word that crossed into the next row stops costing two errors', async () => {
    expect((await computeTestScores(study, createTestSettings('basic'))).totals[0]).toMatchObject({
      deletions: 1,
      insertions: 1,
    });
    expect((await computeTestScores(study, joinedSettings)).totals[0]).toMatchObject({
      referenceWords: 8,
      hits: 8,
      insertions: 0,
    });
  });

  test('groups by the recording column or the selected column, or else joins all rows', () => {
    expect(getRecordingIds(study, joinedSettings)).toEqual(['a', 'b', 'r4']);
    expect(getRecordingIds(study, { ...joinedSettings, joinColumn: 'speaker' })).toEqual(['speaker #1', 'speaker #2']);
    expect(
      getRecordingIds(
        createTestStudy([
          ['a', 'a'],
          ['b', 'b'],
        ]),
        joinedSettings,
      ),
    ).toEqual(['All rows']);
  });

  test('without a column, joins only the rows of one file', () => {
    const files = ['one.txt', 'table.csv', 'two.txt', 'table.csv'];
    const mixed = createTestStudy(files.map(() => ['a', 'a']));
    mixed.recordings.forEach(({ reference }, index) => (reference.source = { file: files[index], format: 'Text' }));
    expect(getRecordingIds(mixed, joinedSettings)).toEqual(['r1', 'All rows of table.csv', 'r3']);
  });

  test('keeps shared metadata, adds durations, and carries speakers and the source mapping', () => {
    const [first] = selectRecordings(study, joinedSettings).recordings;
    expect(first!.metadata).toEqual({ Recording: 'a', topic: 'x', duration: '3.5' });
    expect(first!.reference.spans).toEqual([
      { start: 0, end: 9, speaker: 'Ana' },
      { start: 10, end: 24, speaker: 'Raj' },
    ]);
    expect(findSourceLocation(first!, 'reference', 9)).toEqual({ recordingId: 'r1', offset: 9 });
    expect(findSourceLocation(first!, 0, 10)).toEqual({ recordingId: 'r3', offset: 3 });
  });

  test('keeps times only if they increase across rows', () => {
    const getJoinedStartTimes = (starts: number[]) => {
      const timedStudy = createTestStudy(starts.map(() => ['a', 'a']));
      timedStudy.recordings.forEach(
        ({ reference }, index) => (reference.spans = [{ start: 0, end: 1, startTime: starts[index] }]),
      );
      return selectRecordings(timedStudy, joinedSettings).recordings[0]!.reference.spans!.map(
        ({ startTime }) => startTime,
      );
    };
    expect(getJoinedStartTimes([0, 20])).toEqual([0, 20]);
    expect(getJoinedStartTimes([0, 0])).toEqual([undefined, undefined]);
  });

  test('an edit replaces only the recording that it touches', () => {
    const cache = createRecordingCache();
    const before = selectRecordings(study, joinedSettings, cache).recordings;
    const edited = study.recordings.with(2, { ...study.recordings[2]!, reference: { text: 'tuesday' } });
    const after = selectRecordings({ ...study, recordings: edited }, joinedSettings, cache).recordings;
    expect(after.map((recording, index) => recording === before[index])).toEqual([false, true, true]);
  });

  test('a joined recording can be excluded, visibly', () => {
    const { recordings, warnings } = selectRecordings(study, { ...joinedSettings, excludedRecordings: ['a'] });
    expect([recordings.length, warnings]).toMatchObject([2, [{ message: 'Excluded: 1 recording (a).' }]]);
  });
});

describe('lines', () => {
  const getLinePairs = (reference: string, hypothesis: string) =>
    selectRecordings(createTestStudy([[reference, hypothesis]]), lineSettings).recordings.map(
      (line) => `${line.reference.text}|${line.hypotheses[0]!.text}`,
    );

  test.each([
    ['a final line break', 'a\nb\n', 'x\ny', ['a|x', 'b|y']],
    ['a line left empty', 'a\nb\nc', 'x\n\nz', ['a|x', 'b|', 'c|z']],
    ['a last line left empty', 'a\nb\n', 'x\n\n', ['a|x', 'b|']],
    ['double spacing', 'a\n\nb', 'x\ny', ['a|x', 'b|y']],
    ['an empty transcript', 'a\nb', '', ['a|', 'b|']],
  ])('pairs lines despite %s', (_, reference, hypothesis, pairs) =>
    expect(getLinePairs(reference, hypothesis)).toEqual(pairs),
  );

  test('is refused where the counts differ', () => {
    expect(() => getLinePairs('a\nb\nc', 'x y\nz')).toThrow(
      'r1 cannot be scored line by line: the reference has 3 lines and A has 2 lines.',
    );
  });

  test('lines keep their identity, their spans and the source mapping', () => {
    const study = createTestStudy([['one two\nthree', 'one\ntwo three']]);
    study.recordings[0]!.reference.spans = [{ start: 4, end: 13, speaker: 'Ana' }];
    const cache = createRecordingCache();
    const second = selectRecordings(study, lineSettings, cache).recordings[1]!;
    expect(selectRecordings(study, lineSettings, cache).recordings[1]).toBe(second);
    expect(second).toMatchObject({ id: 'r1, line 2', reference: { spans: [{ start: 0, end: 5, speaker: 'Ana' }] } });
    expect(findSourceLocation(second, 0, 4)).toEqual({ recordingId: 'r1', offset: 8 });
  });
});

test('moving errors onto whole sentences keeps the counts, and hits still join equal words', async () => {
  const normalizer = await createNormalizer(createTestSettings('basic'), { tag: 'en', sure: true });
  const text = fc
    .array(fc.constantFrom('go', 'go.', 'on', 'on.'), { maxLength: 12 })
    .map((words) => normalizer.normalize({ text: words.join(' ') }));
  await fc.assert(
    fc.property(text, text, (reference, hypothesis) => {
      const [referenceTokens, hypothesisTokens] = [reference, hypothesis].map(({ tokens }) =>
        tokens.map((token) => token.text),
      );
      const before = alignWords(referenceTokens!, hypothesisTokens!);
      const after = shiftEditsToSentences(reference, hypothesis, before.slice());
      expect(after.toSorted()).toEqual(before.toSorted());
      forEachStep(after, (operation, referenceIndex, hypothesisIndex) =>
        expect(operation !== HIT || referenceTokens![referenceIndex] === hypothesisTokens![hypothesisIndex]).toBe(true),
      );
    }),
    { numRuns: 1000 },
  );
});
