import { expect, test } from 'vitest';
import { importTestStudy, readSpokenText, summarizeTestStudy } from './support';

const createCut = (start, text) => ({ id: text, supervisions: [{ start, text }], type: 'MonoCut' });

test('a padded or mixed Lhotse cut gives the supervisions of its tracks in time order', async () => {
  const tracks = [
    { cut: createCut(0, 'second cut'), offset: 3 },
    { cut: createCut(1, 'the'), offset: 0 },
    { cut: { id: 'padding', type: 'PaddingCut' }, offset: 5 },
  ];
  const mixedCut = JSON.stringify({ id: 'c2', tracks, type: 'MixedCut' });
  expect(await readSpokenText(mixedCut)).toBe('the second cut');
  expect(await readSpokenText(`${JSON.stringify(createCut(0, 'hello there'))}\n${mixedCut}`)).toBe(
    'hello there the second cut',
  );
});

const createResult = (text) => [{ type: 'textarea', from_name: 'transcription', value: { text } }];

test('Label Studio’s ground truth is the first reference, and a prediction’s text may be a string', async () => {
  const task = {
    id: 1,
    data: {},
    annotations: [
      { result: createResult(['hallo there']) },
      { ground_truth: true, result: createResult(['hello there']) },
    ],
    predictions: [{ model_version: 'whisper', result: createResult('hello bear') }],
  };
  expect(summarizeTestStudy(await importTestStudy({ 'export.json': JSON.stringify([task]) }))).toEqual([
    'whisper | reference2',
    '1: hello there | hello bear | hallo there',
  ]);
});

test('Label Studio’s JSON-MIN gives the regions in time order', async () => {
  const labels = [
    { start: 3, end: 4 },
    { start: 0, end: 1 },
  ];
  const record = { id: 1, audio: 'a.wav', annotation_id: 3, labels, transcription: ['second part', 'first part'] };
  expect(await readSpokenText(JSON.stringify([record]))).toBe('first part second part');
});
