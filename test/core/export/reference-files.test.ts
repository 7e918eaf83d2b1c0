import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  collectReferences,
  createReferenceFiles,
  type ReferenceFormatId,
} from '../../../src/core/export/reference/reference-files';
import { drawErrorSample } from '../../../src/core/analysis/labels/draw-sample';
import { setJudgment, updateLabeling } from '../../../src/core/review/labeling/judgments';
import { replaceSample } from '../../../src/core/review/labeling/samples';
import { joinSegments } from '../../../src/core/formats/builder';
import type { ReadOptions } from '../../../src/core/model/read-options';
import type { Study, Transcript } from '../../../src/core/model/study';
import { correctReference } from '../../../src/core/review/corrections';
import { addNote } from '../../../src/core/review/notes';
import {
  computeTestScores,
  createTestPlan,
  createTestSettings,
  createTestStudy,
  testRunner,
} from '../../support/studies';
import { parseTestFile } from '../formats/support';
import { parseMarkedPassage } from '../review/support';

const FORMAT_IDS = ['textgrid', 'elan', 'vtt', 'srt', 'text'] as const;

const TURNS = [
  { text: 'We thank Jon for the prizes.', speaker: 'Ann', startTime: 0.5, endTime: 3 },
  { text: 'నేను "R&D" చూశాను, a < b.', speaker: 'Ravi', startTime: 2.75, endTime: 6.125 },
  { text: 'That is all for today.', speaker: 'Ann', startTime: 3600, endTime: 3602 },
  { text: 'Thank you very much.', speaker: 'Ravi', startTime: 3603, endTime: 3605 },
];

function createStudy(reference: Transcript, hypothesis: Transcript): Study {
  const study = createTestStudy([['', '']]);
  return { ...study, recordings: [{ ...study.recordings[0]!, reference, hypotheses: [hypothesis] }] };
}

async function exportFiles(study: Study, formatId: ReferenceFormatId, settings = createTestSettings()) {
  return createReferenceFiles(
    await collectReferences(testRunner, await createTestPlan(study, settings), study),
    formatId,
    true,
  );
}

async function readSegments({ name, text }: { name: string; text: string }, options?: ReadOptions) {
  const { content } = await parseTestFile(text, options, name);
  const { transcript } = content as { transcript: Transcript };
  return transcript.spans!.map(({ start, end, ...attributes }) => ({
    text: transcript.text.slice(start, end),
    ...attributes,
  }));
}

describe.each(FORMAT_IDS)('%s', (formatId) => {
  const reference = joinSegments(TURNS, '\n');

  test.each(['rows', 'lines'] as const)(
    'a corrected reference reads back with speakers and times, scored by %s',
    async (unit) => {
      const selection = parseMarkedPassage(reference.text.replace('Jon', '[Jon]'));
      const study = correctReference(
        createStudy(reference, { text: 'we\nnow\nall\nthanks' }),
        selection,
        'John Doe',
        true,
      );
      const settings = createTestSettings('standard', unit === 'lines' ? { segmentation: unit } : {});
      const [file, ...otherFiles] = await exportFiles(study, formatId, settings);
      expect(otherFiles).toEqual([]);
      expect(await readSegments(file!)).toEqual(
        TURNS.with(0, { ...TURNS[0]!, text: 'We thank John Doe for the prizes.' }),
      );
    },
  );

  test('no word is lost, whatever the times', async () => {
    const segmentArbitrary = fc.record({
      text: fc.constantFrom('one two', 'three.', 'four'),
      startTime: fc.nat(5),
      duration: fc.nat(3),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(segmentArbitrary, { minLength: 1, maxLength: 6 }), async (segments) => {
        const transcript = joinSegments(
          segments.map(({ text, startTime, duration }, index) => ({
            text: `x${index}y ${text}`,
            startTime,
            endTime: startTime + duration,
          })),
          ' ',
        );
        const [file] = await exportFiles(createStudy(transcript, { text: 'one' }), formatId);
        const words = (await readSegments(file!)).flatMap(({ text }) => text.split(/\s/));
        expect(words.toSorted()).toEqual(transcript.text.split(' ').toSorted());
      }),
      { numRuns: 25 },
    );
  });
});

test.each(['textgrid', 'elan'] as const)(
  '%s takes times from an engine, and has a tier of errors and labels',
  async (formatId) => {
    const hypothesis = joinSegments(
      ['the', 'hat', 'sat', 'down'].map((text, index) => ({ text, startTime: index, endTime: index + 1 })),
      ' ',
    );
    const note = { engine: 'A', referenceText: 'cat', hypothesisText: 'hat', tags: ['acoustic'], comment: 'noisy' };
    const study = addNote(
      createStudy({ text: 'The “cat” sat.' }, hypothesis),
      parseMarkedPassage('The “[cat]” sat.'),
      note,
    );
    const [file] = await exportFiles(study, formatId);
    expect(await readSegments(file!)).toEqual(
      ['The', '“cat”', 'sat.'].map((text, index) => ({ text, startTime: index, endTime: index + 1 })),
    );
    expect(await readSegments(file!, { tiers: ['Errors: A'] })).toEqual([
      { text: 'cat → hat [acoustic; noisy]', startTime: 1, endTime: 2 },
      { text: '∅ → down', startTime: 3, endTime: 4 },
    ]);
  },
);

test('without times, only text is exported', async () => {
  const study = createTestStudy([['One.\n\nTwo.', 'one']]);
  expect(await exportFiles(study, 'textgrid')).toEqual([]);
  expect(await exportFiles(study, 'text')).toEqual([{ name: 'r1.txt', text: 'One.\n\nTwo.' }]);
});

test('sample labels stay on their errors after a correction moves them', async () => {
  const reference = joinSegments([{ text: 'so the cat sat on a big mat here', startTime: 0, endTime: 9 }], ' ');
  let study = createStudy(reference, { text: 'so the hat sat on a mat here now' });
  const sample = await drawErrorSample(testRunner, await computeTestScores(study), {
    seed: 1,
    size: 3,
    stratifyBy: null,
  });
  study = updateLabeling(study, (labeling) =>
    sample.items.reduce(
      (result, item, index) =>
        setJudgment(result, index, { label: `label of ${item.referenceText || item.hypothesisText}` }),
      { ...replaceSample(labeling, sample), activeReviewer: 'First' },
    ),
  );
  study = correctReference(study, parseMarkedPassage(reference.text.replace('so', '[so]')), 'slow', true);
  const [file] = await exportFiles(study, 'textgrid');
  expect((await readSegments(file!, { tiers: ['Errors: A'] })).map(({ text }) => text)).toEqual([
    'slow → so',
    'cat → hat [label of cat]',
    'big → ∅ [label of big]',
    '∅ → now [label of now]',
  ]);
});
