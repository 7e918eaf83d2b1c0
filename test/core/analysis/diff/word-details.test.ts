import { describe, expect, it } from 'vitest';
import { transliterateWord } from '../../../../src/core/languages/indic-letters';
import { describeWord } from '../../../../src/core/analysis/diff/word-details';
import { createTestSettings } from '../../../support/studies';
import { compareTexts } from './compare';

describe('a word’s details', () => {
  it('give both forms, the rules between them and each engine’s hypothesis', async () => {
    const recording = await compareTexts(['The Cat sat', 'the cap sat', 'the cat sat', 'the sat']);
    expect(describeWord(recording, 0, 1)).toMatchObject({
      outcome: 'substitution',
      reference: { written: 'Cat', scored: 'cat', rules: ['Ignore case'] },
      ranges: { reference: { start: 4, end: 7 }, hypothesis: { start: 4, end: 7 } },
      engineOutputs: [
        { text: 'cap', outcome: 'substitution' },
        { text: 'cat', outcome: 'hit' },
        { text: '', outcome: 'deletion' },
      ],
    });
  });

  it('compare an insertion with what the others have in that gap, and offer its phrase', async () => {
    const recording = await compareTexts(['go home', 'go right back home', 'go home']);
    expect(describeWord(recording, 0, 2)).toMatchObject({
      ranges: { reference: { start: 2, end: 2 }, hypothesis: { start: 9, end: 13 } },
      phrase: { hypothesis: { start: 3, end: 13 } },
      engineOutputs: [
        { text: 'right back', outcome: 'insertion' },
        { text: '', outcome: 'hit' },
      ],
    });
  });

  it('spell out each akshara', async () => {
    const recording = await compareTexts(['పార్టీ', 'x'], createTestSettings('raw', { language: 'te' }));
    expect(describeWord(recording, 0, 0).reference!.clusters).toEqual([
      { text: 'పా', transliteration: 'pā', codePoints: [0xc2a, 0xc3e] },
      { text: 'ర్టీ', transliteration: 'rṭī', codePoints: [0xc30, 0xc4d, 0xc1f, 0xc40] },
    ]);
  });
});

describe('times', () => {
  const createTimedTranscript = (text: string, times: number[][]) => ({
    text,
    spans: [...text.matchAll(/\S+/g)].map(({ 0: word, index }, wordIndex) => ({
      start: index,
      end: index + word.length,
      startTime: times[wordIndex]![0],
      endTime: times[wordIndex]![1],
    })),
  });

  it('distribute a cue of the reference among its words', async () => {
    const cue = { text: 'aaaa bbbb.', spans: [{ start: 0, end: 10, startTime: 10, endTime: 20 }] };
    expect(describeWord(await compareTexts([cue, 'aaaa bbbb']), 0, 1)).toMatchObject({
      time: { startTime: 15, endTime: 20 },
      rowTime: { startTime: 10, endTime: 20 },
      timeSourceEngine: undefined,
    });
  });

  it('are transferred from a timed engine, also to the words that it missed', async () => {
    const hypothesis = createTimedTranscript('red blue', [
      [1, 2],
      [5, 6],
    ]);
    const recording = await compareTexts(['red green blue', 'red green blue sky', hypothesis]);
    expect([0, 1, 2, 3].map((step) => describeWord(recording, 0, step).time)).toEqual([
      { startTime: 1, endTime: 2 },
      { startTime: 2, endTime: 5 },
      { startTime: 5, endTime: 6 },
      { startTime: 6, endTime: 7 },
    ]);
    expect(describeWord(recording, 0, 0).timeSourceEngine).toBe(1);
  });

  it('are absent where no transcript has any', async () => {
    expect(describeWord(await compareTexts(['red', 'red']), 0, 0).time).toBeUndefined();
  });
});

it.each([
  ['తెలుగు', 'telugu'],
  ['పుస్తకం', 'pustakaṁ'],
  ['కృష్ణ', 'kr̥ṣṇa'],
  ['ఆన్\u200cలైన్', 'ānlain'],
  ['हिन्दी', 'hindī'],
  ['ज़िंदगी', 'ziṁdagī'],
  ['कई', 'kaī'],
  ['गइल', 'ga:ila'],
  ['தமிழ்', 'tamiḻ'],
  ['അവൻ', 'avan'],
  ['ಕನ್ನಡ', 'kannaḍa'],
  ['বাংলা', 'bāṁlā'],
  ['౨౦', '20'],
  ['hello', undefined],
])('transliterates %s as %s', (word, latin) => {
  expect(transliterateWord(word)).toBe(latin);
});
