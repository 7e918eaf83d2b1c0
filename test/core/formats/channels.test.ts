import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createTextGrid } from './samples';
import { importTestStudy, readSpokenText, summarizeTestStudy } from './support';

interface Word {
  text: string;
  start: number;
  end: number;
}

const toJson = JSON.stringify;
const joinTexts = (words: Word[]) => words.map(({ text }) => text).join(' ');
const sortWords = (channels: Word[][]) =>
  channels
    .flatMap((words, channel) => words.map((word) => ({ ...word, channel })))
    .sort((first, second) => first.start - second.start);

/** Words of 0.4 seconds each, from each start time. */
function createWords(...runs: [number, string][]) {
  return runs.flatMap(([start, text]) =>
    text.split(' ').map((word, index) => ({ text: word, start: start + 0.4 * index, end: start + 0.4 * (index + 1) })),
  );
}

const WRITERS: Record<string, (channels: Word[][]) => string> = {
  Deepgram: (channels) =>
    toJson({
      results: { channels: channels.map((words) => ({ alternatives: [{ transcript: joinTexts(words), words }] })) },
    }),
  Google: (channels) =>
    toJson({
      results: channels.map((words, index) => ({
        channelTag: index + 1,
        alternatives: [
          {
            transcript: joinTexts(words),
            words: words.map(({ text, start, end }) => ({ word: text, startTime: `${start}s`, endTime: `${end}s` })),
          },
        ],
      })),
    }),
  ElevenLabs: (channels) =>
    toJson({
      transcripts: channels.map((words, index) => ({
        language_code: 'eng',
        channel_index: index,
        text: joinTexts(words),
        words,
      })),
    }),
  Gladia: (channels) =>
    toJson({
      transcription: {
        full_transcript: '',
        utterances: channels.map((words, channel) => ({ channel, text: joinTexts(words), words })),
      },
    }),
  Azure: (channels) =>
    toJson({
      combinedPhrases: [],
      phrases: channels.map((words, channel) => ({
        channel,
        text: joinTexts(words),
        words: words.map(({ text, start, end }) => ({
          text,
          offsetMilliseconds: 1000 * start,
          durationMilliseconds: 1000 * (end - start),
        })),
      })),
    }),
  AssemblyAI: (channels) =>
    toJson({
      status: 'completed',
      text: joinTexts(sortWords(channels)),
      words: sortWords(channels).map((word) => ({ ...word, start: 1000 * word.start, end: 1000 * word.end })),
    }),
  AWS: (channels) =>
    toJson({
      results: {
        transcripts: [{ transcript: joinTexts(sortWords(channels)) }],
        channel_labels: {
          channels: channels.map((words, index) => ({
            channel_label: `ch_${index}`,
            items: words.map(({ text, start, end }) => ({
              start_time: `${start}`,
              end_time: `${end}`,
              alternatives: [{ content: text }],
            })),
          })),
        },
      },
    }),
  Speechmatics: (channels) =>
    toJson({
      results: sortWords(channels).map(({ text, start, end, channel }) => ({
        type: 'word',
        start_time: start,
        end_time: end,
        channel: `channel_${channel}`,
        alternatives: [{ content: text }],
      })),
    }),
  ctm: (channels) =>
    sortWords(channels)
      .map(
        ({ text, start, end, channel }) =>
          `call ${'AB'[channel]} ${start.toFixed(2)} ${(end - start).toFixed(2)} ${text}\n`,
      )
      .join(''),
};

async function readHypothesis(content: string, reference = 'x') {
  const study = await importTestStudy({ 'reference/call': reference, 'engine/call': content });
  return study.recordings[0]!.hypotheses[0]!.text.replace(/\s+/g, ' ');
}

describe.each(Object.entries(WRITERS))('%s', (_, write) => {
  test('overlapping sentences stay whole, and an answer follows its question', async () => {
    const channels = [
      createWords([0, 'how much is it'], [6, '¿Qué día?']),
      createWords([1, 'ten pounds'], [8, 'friday']),
    ];
    expect(await readHypothesis(write(channels))).toBe('how much is it ten pounds ¿Qué día? friday');
  });

  test('an interjection goes in the next short pause', async () => {
    const channels = [createWords([0, 'we left at dawn'], [2, 'and came back']), createWords([0.8, 'right'])];
    expect(await readHypothesis(write(channels))).toBe('we left at dawn right and came back');
  });

  test('near-identical channels count once, but a repetition by the other side stays', async () => {
    const words = createWords([0, 'the ferry leaves at dawn']);
    expect(await readHypothesis(write([words, createWords([0.1, 'the fairy leaves at dawn'])]))).toBe(joinTexts(words));
    expect(await readHypothesis(write([words, createWords([3, joinTexts(words)])]))).toBe(
      joinTexts([...words, ...words]),
    );
  });

  test('an ignored segment removes words from its own channel only', async () => {
    const stm = 'call A a 0.0 5.0 IGNORE_TIME_SEGMENT_IN_SCORING\ncall A a 6.0 9.0 yes\ncall B b 1.0 4.0 a ticket\n';
    const channels = [createWords([2, 'hold music'], [6, 'yes']), createWords([1.5, 'a ticket'])];
    const study = await importTestStudy({
      'reference/call.stm': stm,
      'engine/call': write(channels),
      'mono/call.srt': '00:01,5 --> 00:03,0\na ticket\n\n00:04,2 --> 00:04,8\nmusic\n\n00:06,0 --> 00:07,0\nyes',
    });
    expect(summarizeTestStudy(study)[1]).toBe('call: a ticket yes | a ticket yes | a ticket yes');
  });
});

test('the same timed words read the same whichever vendor wrote them', async () => {
  const timings = fc.array(fc.tuple(fc.nat(15), fc.integer({ min: 1, max: 6 })), { minLength: 1, maxLength: 12 });
  await fc.assert(
    fc.property(fc.tuple(timings, timings), async (channelTimings) => {
      const channels = channelTimings.map((pairs, channel) => {
        // Tenths of a second; the channels are offset so that no two words start together.
        let time = channel / 2;
        return pairs.map(([pause, duration], index) => ({
          text: `${'ab'[channel]}${index}${index % 3 ? '' : '.'}`,
          start: (time += pause) / 10,
          end: (time += duration) / 10,
        }));
      });
      const texts = await Promise.all(Object.values(WRITERS).map((write) => readHypothesis(write(channels))));
      const tiers = channels.map((words, index) => [
        `S${index} - words`,
        words.map(({ text, start, end }) => [start, end, text]),
      ]);
      texts.push(await readSpokenText(createTextGrid(Object.fromEntries(tiers))));
      expect(new Set(texts).size).toBe(1);
      for (const words of channels)
        expect(
          texts[0]!
            .split(' ')
            .filter((word) => word[0] === words[0]!.text[0])
            .join(' '),
        ).toBe(joinTexts(words));
    }),
    { numRuns: 40 },
  );
});

describe('NIST files', () => {
  test('a ctm reference keeps its alternatives', async () => {
    const rows = [
      'A 0.0 0.3 to',
      'A * * <ALT_BEGIN>',
      'A 0.3 0.3 a',
      'A * * <ALT>',
      'A 0.3 0.3 the',
      'A * * <ALT_END>',
      'B 2.0 0.3 (uh)',
    ];
    const study = await importTestStudy({
      'reference/call.ctm': rows.map((row) => `call ${row}\n`).join(''),
      'engine/call.txt': 'to the',
    });
    expect(study.recordings[0]!.reference).toMatchObject({
      text: 'to a\nuh',
      alternations: [
        { start: 3, end: 4, alternatives: ['the'] },
        { start: 5, end: 7, alternatives: [''] },
      ],
    });
  });

  test('an ignored segment of a single channel is a region of the reference', async () => {
    const study = await importTestStudy({
      'reference/call.stm': 'call 1 a 0.0 5.0 IGNORE_TIME_SEGMENT_IN_SCORING\ncall 1 a 6.0 9.0 yes\n',
      'engine/call.txt': 'yes',
    });
    expect(study.recordings[0]!.reference.regions).toEqual([{ startTime: 0, endTime: 5, isScored: false }]);
  });

  test('parentheses in a hypothesis are text', async () => {
    const study = await importTestStudy({ 'ref.trn': '(uh) yes (a_1)', 'engine.trn': '(music) yes (a_1)' });
    expect(summarizeTestStudy(study)[1]).toBe('a_1: uh yes | (music) yes');
    expect(await readHypothesis('call 1 0.0 0.5 (music)\ncall 1 0.5 0.5 yes\n')).toBe('(music) yes');
  });

  test('a recording that an engine’s only ctm omits is silence, but a missing file is missing', async () => {
    const study = await importTestStudy({
      'ref.stm': 'u1 1 a 0.0 3.0 open\nu2 1 a 0.0 3.0 close\n',
      'engine.ctm': 'u1 1 0.0 0.5 open\n',
    });
    expect(study.recordings[1]!.hypotheses[0]).toMatchObject({ text: '' });
    const studyOfFiles = await importTestStudy({
      'reference/u1.stm': 'u1 1 a 0.0 3.0 open\n',
      'reference/u2.stm': 'u2 1 a 0.0 3.0 close\n',
      'engine/u1.ctm': 'u1 1 0.0 0.5 open\n',
    });
    expect(studyOfFiles.recordings[1]!.hypotheses).toEqual([null]);
  });

  test('a ctm may have a type, a speaker and any confidence', async () => {
    const rows = ['0.0 0.3 we 1.0E-4 lex', '0.3 0.3 cough nan non-lex', '0.6 0.3 left NA lex ana'];
    expect(await readSpokenText(rows.map((row) => `call 1 ${row}\n`).join(''))).toBe('we left');
  });

  test('an RTTM file gives each recording its speakers’ segments', async () => {
    const rows = ['a 1 3.10 0.20 <NA> <NA> ben', 'a 1 0.00 2.50 <NA> <NA> ana', 'b 1 1 1 <NA> <NA> ana'];
    const study = await importTestStudy({ 'ref.rttm': rows.map((row) => `SPEAKER ${row} <NA> <NA>\n`).join('') });
    expect(study.recordings.map(({ id }) => id)).toEqual(['a', 'b']);
    expect(study.recordings[0]!.reference).toMatchObject({
      text: '',
      wordlessSegments: [
        { startTime: 0, endTime: 2.5, speaker: 'ana' },
        { startTime: 3.1, endTime: 3.3, speaker: 'ben' },
      ],
    });
  });
});
