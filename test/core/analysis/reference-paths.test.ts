import { sum } from 'd3-array';
import * as fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { alignWords } from '../../../src/core/alignment/align';
import { countAlignmentErrors } from '../../../src/core/alignment/operations';
import { countSegments } from '../../../src/core/analysis/breakdown/count-segments';
import { createInterlinearRows } from '../../../src/core/analysis/diff/interlinear';
import { createDiffBookmark, resolveDiffBookmark } from '../../../src/core/analysis/diff/locate';
import { createDiffOutline } from '../../../src/core/analysis/diff/outline';
import { createDiffRows } from '../../../src/core/analysis/diff/rows';
import { describeWord } from '../../../src/core/analysis/diff/word-details';
import { quoteItems } from '../../../src/core/analysis/errors/error-excerpts';
import { inferFromUnits } from '../../../src/core/analysis/significance/jackknife';
import { compareRecording } from '../../../src/core/comparison/comparison';
import { writeTrn } from '../../../src/core/export/sclite/trn';
import type { ExportContext } from '../../../src/core/export/export-context';
import { countComparisons } from '../../../src/core/metrics/count-batch';
import { METRICS } from '../../../src/core/metrics/registry';
import type { PresetId } from '../../../src/core/model/presets';
import type { Transcript } from '../../../src/core/model/study';
import { createConversation, createGraphStudy, type TestTurn } from '../../support/conversations';
import { computeTestScores, createTestSettings, testRunner } from '../../support/studies';
import { getTestNormalizer } from '../normalization/support';

const settings = createTestSettings();

async function createBatch(
  reference: Transcript,
  hypotheses: string[],
  others: string[] = [],
  preset: PresetId = 'standard',
) {
  const recording = {
    id: 'r1',
    metadata: {},
    reference,
    hypotheses: hypotheses.map((text) => ({ text })),
    additionalReferences: others.map((text) => ({ name: 'reference2', transcript: { text } })),
  };
  const compared = compareRecording(recording, await getTestNormalizer(preset));
  return { recordings: [compared], settings, language: { tag: 'en', sure: true } };
}

const words = ['red', 'green,', 'Blue.', 'yes', 'um', "don't", 'do not', '25', 'twenty five'];
const markup = ['[inaudible]', '<UNSURE>red yes</UNSURE>', '{ red / green yes / @ }', '{ @ / blue }', '(yes)'];
const createTextArbitrary = (vocabulary: string[], maxLength: number) =>
  fc.array(fc.constantFrom(...vocabulary), { maxLength }).map((chosen) => chosen.join(' '));
const conversations = fc
  .array(
    fc.tuple(
      fc.constantFrom('Ann', 'Bo', 'Cy'),
      fc.nat(6),
      fc.nat(4),
      createTextArbitrary([...words, ...words, ...markup], 5),
    ),
    { maxLength: 4 },
  )
  .map((turns) =>
    createConversation(
      ...turns
        .sort((a, b) => a[1] - b[1])
        .map(([speaker, start, length, text]): TestTurn => [speaker, start, start + length + 1, text]),
    ),
  );
const hypothesisTexts = fc.array(createTextArbitrary(words, 14), { minLength: 2, maxLength: 3 });

test('whichever paths the engines take, every view keeps to the counts and to the written words', async () => {
  const others = fc.array(createTextArbitrary([...words, '[inaudible]'], 10).filter(Boolean), { maxLength: 1 });
  await fc.assert(
    fc.asyncProperty(conversations, hypothesisTexts, others, async (reference, hypotheses, otherTexts) => {
      const batch = await createBatch(reference, hypotheses, otherTexts);
      const compared = batch.recordings[0]!;
      const totals = countComparisons(
        compared.comparisons,
        settings,
        METRICS.map(({ id }) => id),
      );
      compared.comparisons.forEach((comparison, engine) => {
        const errorCount = countAlignmentErrors(comparison.operations);
        const [path, hypothesis] = [comparison.reference, comparison.hypothesis].map(({ tokens }) =>
          tokens.map(({ text }) => text),
        );
        expect(countAlignmentErrors(alignWords(path!, hypothesis!))).toBe(errorCount);

        const rows = createDiffRows(comparison);
        const marks = rows.flatMap((row) => [
          ...row.reference.filter(({ edit }) => edit === 'deletion'),
          ...row.hypothesis.filter(({ edit }) => edit),
        ]);
        expect(marks).toHaveLength(errorCount);
        for (const { speaker, reference: spans } of rows)
          for (const { text, range, branch, isAnnotation } of spans) {
            if (!range || branch || isAnnotation) continue;
            expect(reference.text.slice(range.start, range.end)).toBe(text);
            expect(reference.spans!.find(({ end }) => end > range.start)!.speaker).toBe(speaker);
          }
        const cells = createInterlinearRows(compared, engine, [...rows.keys()], false).flatMap(
          ({ columns }) => columns,
        );
        expect(cells.filter((column) => column.hypotheses[engine]?.edit)).toHaveLength(errorCount);

        const outline = createDiffOutline(compared, engine);
        for (const step of comparison.operations.keys()) {
          expect(resolveDiffBookmark(outline, createDiffBookmark(outline, step))).toBe(step);
          const { ranges, phrase = ranges } = describeWord(compared, engine, step);
          for (const { start, end } of [ranges.reference, phrase.reference])
            expect(0 <= start && start <= end && end <= reference.text.length).toBe(true);
        }
        for (const kind of ['sentence', 'speaker'] as const) {
          const { columns } = countSegments(batch, { strategy: { kind }, metricIds: ['wer', 'negationErrorRate'] });
          for (const field of ['referenceWords', 'hits', 'substitutions', 'deletions', 'insertions', 'negationErrors'])
            expect(sum(columns[field]!.filter((_, index) => index % hypotheses.length === engine))).toBe(
              totals[field]![engine],
            );
        }
      });
    }),
    { numRuns: 200 },
  );
});

test('allowing overlap never adds an error, and leaves the reference’s length alone', async () => {
  const turns = fc.array(fc.tuple(fc.constantFrom('Ann', 'Bo'), fc.nat(6), createTextArbitrary(words, 5)), {
    maxLength: 4,
  });
  await fc.assert(
    fc.asyncProperty(turns, hypothesisTexts, async (sketches, hypotheses) => {
      const timed = createConversation(
        ...sketches
          .sort((a, b) => a[1] - b[1])
          .map(([speaker, start, text]): TestTurn => [speaker, start, start + 3, text]),
      );
      const untimed = {
        text: timed.text,
        spans: timed.spans?.map(({ start, end, speaker }) => ({ start, end, speaker })),
      };
      const [graph, linear] = await Promise.all(
        [timed, untimed].map(async (text) => (await createBatch(text, hypotheses)).recordings[0]!),
      );
      graph!.comparisons.forEach(({ operations, reference }, engine) => {
        expect(countAlignmentErrors(operations)).toBeLessThanOrEqual(
          countAlignmentErrors(linear!.comparisons[engine]!.operations),
        );
        expect(reference.tokens).toHaveLength(linear!.reference.tokens.length);
      });
    }),
  );
});

describe('engines that take different orders', () => {
  const reference = createConversation(
    ['Doctor', 0, 6, 'Does the tablet help with the pain?'],
    ['Patient', 2, 3, 'Yes.'],
  );
  const hypotheses = [
    'yes does the table help with the pain',
    'does the table help yes with the pain',
    'does the table help with the pain yes',
  ];

  test('show the interjection under its speaker, as overlapping', async () => {
    const rows = createDiffRows((await createBatch(reference, hypotheses)).recordings[0]!.comparisons[1]!);
    expect(
      rows.map((row) => [
        row.speaker,
        row.overlappedSpeakers,
        row.reference
          .map(({ text }) => text)
          .join('')
          .trim(),
      ]),
    ).toEqual([
      ['Doctor', [], 'Does the tablet help'],
      ['Patient', ['Doctor'], 'Yes.'],
      ['Doctor', [], 'with the pain?'],
    ]);
  });

  test('agree on a suspect word, at its range in the written text', async () => {
    const [excerpt] = quoteItems(await createBatch(reference, hypotheses), {
      subject: 'suspects',
      recording: 0,
      items: [0],
    });
    expect(excerpt).toMatchObject({
      engines: [0, 1, 2],
      referenceText: 'tablet',
      textRange: { reference: { start: 9, end: 15 } },
    });
  });

  test('have the same sentences, and each speaker’s own errors', async () => {
    const batch = await createBatch(reference, hypotheses);
    const { referenceSentences, wrongSentences } = countComparisons(batch.recordings[0]!.comparisons, settings, [
      'ser',
    ]);
    expect([[...referenceSentences!], [...wrongSentences!]]).toEqual([
      [2, 2, 2],
      [1, 1, 1],
    ]);
    const { keys, columns } = countSegments(batch, { strategy: { kind: 'speaker' }, metricIds: ['wer'] });
    expect([keys, [...columns.substitutions!]]).toEqual([
      ['Doctor', 'Patient'],
      [1, 1, 1, 0, 0, 0],
    ]);
  });

  test('are exported with their own reference file', async () => {
    const study = createGraphStudy(reference, hypotheses.slice(1));
    const context = {
      runner: testRunner,
      study,
      scores: await computeTestScores(study),
      appUrl: 'https://example.org/',
    };
    const files = unzipSync(Buffer.concat(await Array.fromAsync(writeTrn(context as ExportContext))));
    expect(Object.keys(files)).toEqual(['reference.trn', 'A.trn', 'A.reference.trn', 'B.trn', 'README.txt']);
    expect(strFromU8(files['A.reference.trn']!)).toBe('does the tablet help yes with the pain (r1-1)\n');
    expect(strFromU8(files['README.txt']!)).toContain('sclite -r A.reference.trn trn -h A.trn');
  });
});

test('the diff says which reference a branch comes from', async () => {
  const batch = await createBatch(
    { text: 'A grey heron, by the mill.' },
    ['a great heron by the mill'],
    ['a great heron by the hill'],
  );
  const spans = createDiffRows(batch.recordings[0]!.comparisons[0]!)[0]!.reference;
  expect(spans.map(({ text }) => text).join('')).toBe('A grey great heron, by the mill.');
  expect(spans.filter(({ isSkipped, branch }) => isSkipped ?? branch)).toMatchObject([
    { text: 'grey', note: 'Not scored (reference2 was followed here)' },
    { text: 'great', branch: 'From reference2', range: { start: 2, end: 6 } },
  ]);
});

test('an engine is not called better for a longer path alone', () => {
  const inferWith = (errorCounts: number[]) => {
    const counts = [200, 100].map((referenceWords, engine) => ({
      referenceWords,
      substitutions: errorCounts[engine]!,
      deletions: 0,
      insertions: 0,
    }));
    const fields = ['referenceWords', 'substitutions', 'deletions', 'insertions'] as const;
    const units = Object.fromEntries(
      fields.map((field) => [field, Float64Array.from({ length: 200 }, (_, index) => counts[index % 2]![field])]),
    );
    const totals = counts.map((unit) => Object.fromEntries(fields.map((field) => [field, 100 * unit[field]])));
    return inferFromUnits({ metricId: 'wer', settings, totals, units }).pairs[0];
  };
  expect(inferWith([21, 20])).toMatchObject({ better: 0, distinct: false });
  expect(inferWith([15, 20])).toMatchObject({ better: 0, distinct: true });
});
