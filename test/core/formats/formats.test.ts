import { describe, expect, test, vi } from 'vitest';
import { createDecodedFile } from '../../../src/core/formats/decoded-file';
import { SIGNATURE_FORMATS } from '../../../src/core/formats/registry';
import { serializeSettingsFile } from '../../../src/core/serialization/stored-settings';
import { serializeStudyFile } from '../../../src/core/serialization/study-file';
import { createTestSettings, createTestStudy } from '../../support/studies';
import { arrangeTestFiles, parseTestFile, readSpokenText } from './support';
import { createDocx, createParagraphs, SAMPLES, SAMPLE_TEXT, createTextGrid } from './samples';

const toJson = JSON.stringify;
const createSrt = (...texts: string[]) =>
  texts.map((text, index) => `${index + 1}\n00:00:0${index},000 --> 00:00:0${index},900\n${text}\n`).join('\n');

describe.each(Object.entries(SAMPLES))('%s', (_, { format, content, speakers = [], untimed }) => {
  test('is detected without its file name, and gives its words once', async () => {
    expect(await parseTestFile(content)).toMatchObject({ format });
    expect(await readSpokenText(content)).toBe(SAMPLE_TEXT);
  });

  test('has no other format’s signature', () => {
    const source = createDecodedFile('file', content);
    const isGeneric = !SIGNATURE_FORMATS.some(({ name }) => name === format);
    expect(SIGNATURE_FORMATS.filter((candidate) => candidate.recognizes(source)).map(({ name }) => name)).toEqual(
      isGeneric ? [] : [format],
    );
  });

  test('keeps times and speakers, and no account details', async () => {
    const { tables } = await arrangeTestFiles({ file: content });
    const { text, spans = [] } = tables[0]!.rows[0]!.transcripts[0]!;
    expect(spans.find(({ start }) => text.startsWith('We', start))?.startTime).toBe(untimed ? undefined : 2);
    expect(spans[0]?.startTime).toBe(untimed ? undefined : 0);
    expect([...new Set(spans.flatMap(({ speaker }) => speaker ?? []))]).toEqual(speakers);
    expect(toJson(tables)).not.toContain('SECRET');
  });

  test('gives the same words as Windows or an old Mac saves it', async () => {
    const windows = `\ufeff${content.replaceAll('\n', '\r\n')}`;
    const forms = [
      windows,
      Buffer.from(windows, 'utf16le'),
      Buffer.from(windows, 'utf16le').swap16(),
      content.replaceAll('\n', '\r'),
      `\n\n${content}\n\n`,
    ];
    for (const form of forms) expect(await readSpokenText(form)).toBe(SAMPLE_TEXT);
  });
});

test.each([
  'Use {braces} and { a / b } as you like.',
  '[music] Hello there',
  '{pause} well',
  'That was funny (laughs)\nReally (laughs)\nYes (sighs)',
  'He was born in Leeds (1984)',
  'I counted to 1 2 3 and stopped',
  '2020 was hard\n2021 was harder',
  'COVID-19 changed it',
  'No, correct, thanks\nYes, text, please\nWell, name, sir',
  'Well; no; maybe\nSo; yes; indeed',
  'Speaker 1:\tHello\nSpeaker 2:\tHi\nSpeaker 1:\tBye',
  '1. First\n2. Second\n3. Third',
  '<unk> is a token',
  '42',
])('ordinary text stays text: %j', async (text) => {
  expect(await parseTestFile(text, {}, 'talk.txt')).toMatchObject({
    format: 'Text',
    content: { transcript: { text } },
  });
});

describe('a job without a transcript is reported, not scored as silence', () => {
  test.each([
    [{ status: 'error', text: null, audio_url: 'SECRET', error: 'SECRET' }, 'error'],
    [{ id: 'a', status: 'queued', text: null }, 'queued'],
    [{ TranscriptionJob: { TranscriptionJobStatus: 'FAILED' } }, 'FAILED'],
    [{ err_code: 'Bad Request', err_msg: 'SECRET' }, 'failed'],
    [{ name: '1', metadata: { '@type': 'type.googleapis.com/google.cloud.speech.v1.Metadata' } }, 'running'],
    [{ done: true, error: { code: 3 } }, 'failed'],
    [{ id: 'a', status: 'in_progress' }, 'in_progress'],
    [{ job: { status: 'rejected' } }, 'rejected'],
    [{ error: { message: 'SECRET' } }, 'failed'],
    [{ text: '', error: 'timeout' }, 'failed'],
  ])('%j', async (response, status) => {
    expect(await readSpokenText(toJson(response))).toBe(`This job has no transcript: its status is "${status}".`);
  });

  test('but silence is a transcript', async () => {
    for (const response of [
      { text: '' },
      { totalBilledTime: '15s' },
      { status: 'completed', audio_url: '', text: '', words: [] },
      { segments: [] },
      { monologues: [] },
    ])
      expect(await readSpokenText(toJson(response))).toBe('');
  });
});

describe('vendors', () => {
  test('both channels of a call are read, a sentence at a time', async () => {
    const createChannel = (...timedWords: [string, number][]) => ({
      alternatives: [{ words: timedWords.map(([word, start]) => ({ word, start, end: start + 0.4 })) }],
    });
    const channels = [
      createChannel(['How', 0], ['much?', 1], ['Fine.', 5]),
      createChannel(['Ten', 0.5], ['pounds.', 1.5]),
    ];
    expect(await readSpokenText(toJson({ results: { channels } }))).toBe('How much? Ten pounds. Fine.');
  });

  test('a response is found inside a script’s envelope', async () => {
    expect(await readSpokenText(`{"result": ${SAMPLES.deepgram!.content}, "error": null}`)).toBe(SAMPLE_TEXT);
    expect(await readSpokenText(`[${SAMPLES.googleDiarized!.content}]`)).toBe(SAMPLE_TEXT);
  });

  test('an empty download is not silence', async () => {
    expect(await readSpokenText('', {}, 'a.json')).toMatch(/^It is empty/);
    expect(await readSpokenText('', {}, 'a.srt')).toBe('');
  });

  test('whisper.cpp’s segments are joined where they split a word', async () => {
    const segments = [' We counted her', 'ons there.', ' Many.'].map((text) => ({ text }));
    const srt = segments.map(({ text }, index) => `00:0${index},0 --> 00:0${index + 1},0\n${text}\n`).join('\n');
    for (const file of [toJson({ transcription: segments }), toJson({ text: '', segments }), srt])
      expect(await readSpokenText(file)).toBe('We counted herons there. Many.');
    // WhisperX keeps only the first segment's leading space.
    expect(await readSpokenText(toJson({ segments }))).toBe('We counted her ons there. Many.');
  });

  test('whisper.cpp’s tokens may be parts of characters', async () => {
    const [head, tail] = toJson({ transcription: [{ offsets: {}, text: ' నది', tokens: [{ text: '|' }] }] }).split('|');
    expect(await readSpokenText(Buffer.concat([Buffer.from(head!), Buffer.of(0xe0, 0xb0), Buffer.from(tail!)]))).toBe(
      'నది',
    );
  });

  test('a result without alternatives is silence', async () => {
    expect(await readSpokenText(toJson({ results: [{ resultEndOffset: '2s' }] }))).toBe('');
  });

  test('Japanese is joined without spaces', async () => {
    const results = ['今日', 'は'].map((content) => ({ type: 'word', alternatives: [{ content }] }));
    expect(await readSpokenText(toJson({ metadata: { language_pack_info: { word_delimiter: '' } }, results }))).toBe(
      '今日は',
    );
  });

  test('Rev.ai without punctuation has no space elements', async () => {
    expect(
      await readSpokenText(
        toJson({ monologues: [{ elements: ['a', 'b'].map((value) => ({ type: 'text', value })) }] }),
      ),
    ).toBe('a b');
  });
});

describe('captions', () => {
  test('a repeated cue and a spoken number stay', async () => {
    expect(await readSpokenText(createSrt('Again.', 'Again.', 'Again.', '5', '42'))).toBe('Again. Again. Again. 5 42');
    expect(await readSpokenText('00:01,0 --> 00:02,0\n7\n\n00:03,0 --> 00:04,0\n8\n')).toBe('7 8');
  });

  test('cue numbers are removed regardless of blank lines', async () => {
    const clean = createSrt('One', '', 'Three');
    for (const form of [clean, clean.replace(/\n+/g, '\n'), clean.replaceAll('\n', '\n\n')])
      expect(await readSpokenText(form)).toBe('One Three');
  });

  test('rolling captions give each line once', async () => {
    const cueTexts = [
      ' \nso<00:00:00.500><c> we</c>',
      'so we\n ',
      'so we\nwent',
      'went\n ',
      'went\nhome<00:00:03.500><c> early</c>',
    ];
    const body = cueTexts.map(
      (text, index) => `00:00:0${index}.000 --> 00:00:0${index}.900 align:start position:0%\n${text}\n`,
    );
    expect(await readSpokenText(`WEBVTT\nKind: captions\n\n${body.join('\n')}`)).toBe('so we went home early');
    expect(await readSpokenText(createSrt('so we', 'so we', 'so we\nwent', 'went', 'went\nhome early'))).toBe(
      'so we went home early',
    );
  });

  test('speaker names are removed, and other colons are preserved', async () => {
    expect(await readSpokenText(createSrt('jo.b: Hi', 'Kim (she/her): Note: one', 'jo.b: Bye'))).toBe(
      'Hi Note: one Bye',
    );
    expect(await readSpokenText(createSrt('[SPEAKER_00]: Hi', 'Here is the thing: no'))).toBe(
      'Hi Here is the thing: no',
    );
    expect(await readSpokenText(createSrt('Remember: it is 10:30', 'We saw', 'Paris: A city'))).toBe(
      'Remember: it is 10:30 We saw Paris: A city',
    );
    expect(await readSpokenText(createSrt('MAN:\nHi'), { keepLabels: true })).toBe('MAN: Hi');
  });

  test('three-line roll-up captions give each line once', async () => {
    expect(await readSpokenText(createSrt('a', 'a\nb', 'a\nb\nc', 'b\nc\nd', 'c\nd\ne'))).toBe('a b c d e');
  });

  test('word highlights give each sentence once, each time that it is said', async () => {
    const sentence = ['<u>Go</u> on.', 'Go on.', 'Go <u>on.</u>'];
    expect(await readSpokenText(createSrt(...sentence, ...sentence))).toBe('Go on. Go on.');
    expect(await readSpokenText(createSrt('<b>Go</b> on.', '<b>Go</b> on.'))).toBe('Go on. Go on.');
  });

  test('joined stream segments give their shared cue once', async () => {
    const createSegment = (...seconds: number[]) =>
      `WEBVTT\nX-TIMESTAMP-MAP=MPEGTS:0\n\n${seconds.map((second) => `00:0${second}.000 --> 00:0${second}.900\nw${second}\n`).join('\n')}`;
    expect(await readSpokenText(createSegment(1, 2) + createSegment(2, 3))).toBe('w1 w2 w3');
  });

  test('entities, hard spaces and words on the timing line are read', async () => {
    expect(await readSpokenText('00:00:00:500 --> 00:00:01:000 caf&eacute;\n\\h\\hR&D&hellip;')).toBe('café R&D…');
  });

  test('ruby readings are removed, and tags that are not markup are preserved', async () => {
    expect(
      await readSpokenText('WEBVTT\n\n00:00.000 --> 00:01.000\n<ruby>今日<rt>きょう</rt></ruby> <crosstalk> &lt;i&gt;'),
    ).toBe('今日 <crosstalk> <i>');
  });
});

describe('tiers', () => {
  const grid = createTextGrid({
    phones: [[0, 1, 'h']],
    Mia: [
      [0, 1, 'say ""hi""'],
      [4, 5, 'bye'],
    ],
    Raj: [[2, 3, 'hello']],
    English: [
      [0, 1, 'x'],
      [4, 5, 'y'],
    ],
  });

  test('by default, one for each speaker, and the selection is reported', async () => {
    expect(await readSpokenText(grid)).toBe('say "hi" hello bye');
    expect(await parseTestFile(grid)).toMatchObject({
      content: { notes: [{ code: 'unread-tiers', excerpt: '"Mia" and "Raj", and not "English"' }] },
    });
  });

  test.each(['Tomas', 'Phone caller', 'Translator', 'Tone'])('%s, who only interjects, is a speaker', async (name) => {
    const tiers = createTextGrid({
      transcript: [
        [0, 4, 'We left early.'],
        [4, 8, 'It was cold.'],
      ],
      [name]: [
        [2, 2.5, 'Right.'],
        [7, 7.5, 'I see.'],
      ],
    });
    expect(await readSpokenText(tiers)).toBe('We left early. Right. It was cold. I see.');
  });

  test('a finer tier of the same speech is passed over, whatever its name', async () => {
    const tiers = createTextGrid({
      a: [
        [1, 2, 'we'],
        [2, 3, 'left'],
      ],
      b: [[0, 5, 'We left.']],
      c: [
        [0, 2, 'W'],
        [2, 5, 'L'],
      ],
    });
    expect(await readSpokenText(tiers)).toBe('We left.');
  });

  test('Praat’s trigraphs are letters', async () => {
    expect(await readSpokenText(createTextGrid({ a: [[0, 1, String.raw`caf\e' gar\c,on Stra\sse f\u""r \zz`]] }))).toBe(
      String.raw`café garçon Straße für \zz`,
    );
  });

  test('can be chosen', async () => {
    expect(await readSpokenText(grid, { tiers: ['English', 'Raj'] })).toBe('x hello y');
    expect(await readSpokenText(grid, { tiers: ['Zoe'] })).toBe(
      'No tier is called "Zoe". It has "phones", "Mia", "Raj" and "English".',
    );
  });

  test('the short and chronological forms read alike', async () => {
    expect(
      await readSpokenText(grid.replace(/^(?:item|intervals) \[.*\n/gm, '').replace(/^(?!File|Object).* = /gm, '')),
    ).toBe('say "hi" hello bye');
    expect(
      await readSpokenText(
        '"Praat chronological TextGrid text file"\n0 2 ! Time\n1 ! tiers\n"IntervalTier" "Mia" 0 2\n1 0 1\n "hi"\n',
      ),
    ).toBe('hi');
  });
});

describe('Word', () => {
  const createCell = (text: string) => `<w:tc>${createParagraphs(text)}</w:tc>`;
  const createTable = (...rows: string[][]) =>
    `<w:tbl>${rows.map((row) => `<w:tr>${row.map(createCell).join('')}</w:tr>`).join('')}</w:tbl>`;
  test.each([
    createParagraphs('Good morning.', 'We sold 20 kites.'),
    createParagraphs(
      'Shop talk',
      'Date: 3 May',
      'Ana (00:00):',
      'Good morning.',
      'Ben (00:02): We sold 20 kites.',
      'END OF RECORDING',
    ),
    createParagraphs(
      'Weekly meeting',
      'Ana Ruiz started transcription',
      'Ana Ruiz   0:00',
      'Good morning.',
      'Ben   0:02',
      'We sold 20 kites.',
    ),
    createParagraphs('Speaker 1:\tGood morning.', 'Speaker 2:\tWe sold 20 kites.'),
    createParagraphs('[00:00:00] Ana: Good morning.', '[00:00:02] Ben: We sold 20 kites.'),
    createParagraphs('Ana: 00:00\tGood morning.', 'Ben: 00:02\tWe sold 20 kites.'),
    createParagraphs(
      'Audio file',
      'shop.mp3',
      'Transcript',
      '00:00:00 Speaker 1',
      'Good morning.',
      '00:00:02 Speaker 2',
      'We sold 20 kites.',
    ),
    '<w:p><w:r><w:t>0:0:0.0 --> 0:0:1.0</w:t><w:br/><w:t>Ana</w:t><w:br/><w:t>Good morning.</w:t></w:r></w:p><w:p><w:r><w:t>0:0:2.0 --> 0:0:4.0</w:t><w:br/><w:t>Ben</w:t><w:br/><w:t>We sold 20 kites.</w:t></w:r></w:p>',
    '<w:p><w:r><w:t>Go</w:t></w:r><w:r><w:t>od </w:t></w:r><w:del><w:r><w:t>night</w:t></w:r></w:del><w:ins><w:r><w:t>morning.</w:t><w:tab/><w:instrText>PAGE</w:instrText><w:t>We sold 20 kites.</w:t></w:r></w:ins></w:p>',
    createTable(['00:00', 'Ana', 'Good morning.'], ['00:02', 'Ben', 'We sold 20 kites.']),
    createTable(['Time', 'Speaker', 'Text'], ['00:00', 'Ana', 'Good morning.'], ['00:02', 'Ben', 'We sold 20 kites.']),
  ])('layout %#', async (body) => {
    expect(await readSpokenText(createDocx(body))).toBe(SAMPLE_TEXT);
  });
});

test('CHAT keeps what was spoken, without its codes', async () => {
  expect(
    await readSpokenText(
      '@Begin\n*CHI:\t&-um <I want> [/] I &+wa want xxx ice+cream &=laughs no [x 2] gonna [: going to] ?',
    ),
  ).toBe('um I want I wa- want [unintelligible] ice cream [laughs] no no gonna?');
});

test('a trn line of any length is detected', async () => {
  expect(await parseTestFile(`${'word '.repeat(9000)}(call_1)\nyes (call_2)\n`)).toMatchObject({ format: 'NIST trn' });
});

describe('JSON in an unknown layout', () => {
  const content = toJson({
    jobId: 'SECRET',
    audio: 'https://example.com/SECRET',
    engine: 'kestrel',
    out: { turns: [{ said: 'Good morning.' }, { said: 'We sold 20 kites.' }] },
  });

  test('offers its text fields, and no account details', async () => {
    const { problem } = await parseTestFile(content);
    expect(problem?.textFields).toEqual([
      { path: 'out.turns[].said', sample: SAMPLE_TEXT },
      { path: 'engine', sample: 'kestrel' },
    ]);
    expect(problem?.message).toContain('“out.turns[].said”');
  });

  test('is read from the first chosen field that it has', async () => {
    expect(await readSpokenText(content, { textFields: ['other', 'out.turns[].said'] })).toBe(SAMPLE_TEXT);
    expect(await readSpokenText(content, { textFields: ['other'] })).toContain('Choose the field');
    expect(await readSpokenText('data: {"w": "a"}\n\ndata: {"w": "b"}\n', { textFields: ['[].w'] })).toBe('a b');
  });

  test('records with one unnamed text are a question, not a table', async () => {
    const records = ['a b', 'c'].map((said) => toJson({ kind: 'result', payload: { said } }));
    for (const file of [records.join('\n'), `[${records.join()}]`]) {
      expect(await readSpokenText(file)).toContain('Choose the field');
      expect(await readSpokenText(file, { textFields: ['[].payload.said'] })).toBe('a b c');
    }
  });

  test.each([
    [
      { candidates: [{ content: { parts: [{ text: SAMPLE_TEXT }] }, finishReason: 'STOP' }] },
      'candidates[].content.parts[].text',
    ],
    [{ status: 'success', out: { said: SAMPLE_TEXT } }, 'out.said'],
    [{ id: 'a1', said: SAMPLE_TEXT }, 'said'],
  ])('%j is a question, not a table or a job’s status', async (response, path) => {
    expect((await parseTestFile(toJson(response))).problem?.textFields?.[0]?.path).toBe(path);
    expect(await readSpokenText(toJson(response), { textFields: [path] })).toBe(SAMPLE_TEXT);
  });

  test('a chosen field does not affect a vendor’s file', async () => {
    expect(await readSpokenText(SAMPLES.aws!.content, { textFields: ['status'] })).toBe(SAMPLE_TEXT);
  });
});

test('an unexpected error in a reader fails only its file', async () => {
  using _read = vi
    .spyOn(
      SIGNATURE_FORMATS.find(({ name }) => name === 'SRT')!,
      'read',
    )
    .mockImplementation(() => {
      throw new TypeError('SECRET');
    });
  const { reports } = await arrangeTestFiles({ 'a.srt': SAMPLES.srt!.content, 'b.txt': 'yes' });
  expect(reports.map(({ status, notes }) => [status, notes[0]?.message])).toEqual([
    ['unreadable', 'Its reader failed unexpectedly (TypeError).'],
    ['read', undefined],
  ]);
});

describe('NIST alternatives', () => {
  test('the text holds the first branch, and the others are kept', async () => {
    const file = await parseTestFile('a { b / { c / d } e / @ } (uh) { @ / f } {cough} (s_1)');
    expect(file).toMatchObject({
      content: {
        utterances: [
          {
            transcript: {
              text: 'a b uh {cough}',
              alternations: [
                { start: 2, end: 3, alternatives: ['c e', 'd e', ''] },
                { start: 4, end: 6, alternatives: [''] },
                { start: 6, end: 6, alternatives: ['f'] },
              ],
            },
          },
        ],
      },
    });
  });

  test('in a ctm', async () => {
    const rows = ['0.0 0.5 a', '* * <ALT_BEGIN>', '0.5 0.5 b', '* * <ALT>', '0.5 0.5 c', '* * <ALT_END>', '1.0 0.5 d'];
    expect(await readSpokenText(rows.map((row) => `f 1 ${row}\n`).join(''))).toBe('a b d');
  });
});

test('Hearsay’s own files are detected by their content', async () => {
  const [study, settings] = [createTestStudy([['a', 'b']]), createTestSettings('raw')];
  expect(await parseTestFile([...serializeStudyFile(study, settings)].join(''))).toMatchObject({
    content: { kind: 'study', study, settings },
  });
  expect(await parseTestFile(serializeSettingsFile(settings))).toMatchObject({
    content: { kind: 'settings', settings },
  });
});

test('an encoding is never guessed, and a byte order mark overrides the requested encoding', async () => {
  const latin = Uint8Array.from([0x63, 0x61, 0x66, 0xe9, 0x92]);
  expect(await parseTestFile(latin)).toMatchObject({ problem: { kind: 'encoding' } });
  expect(await parseTestFile(Buffer.from('no mark', 'utf16le'))).toMatchObject({ problem: { kind: 'encoding' } });
  expect(await readSpokenText(latin, { encoding: 'windows-1252' })).toBe('café’');
  expect(await readSpokenText('\ufeffcafé', { encoding: 'shift_jis' })).toBe('café');
});

test.each([
  [SAMPLES.aws!.content.slice(0, 200), 'Not valid JSON. It may have been cut short.'],
  ['{"id":1,"text":"a"}\n{"id":2,"text":"b"}\n{"id":3,', 'Line 3: it is not a complete JSON object.'],
  ['{"weather": [1]}', 'This JSON is in no layout that Hearsay knows.'],
  ['id,reference,a\n1,"open,b\n2,c,d\n', 'Line 2: a quoted value is not closed properly.'],
  ['id,reference,a\n1,"two\nlines",b\n2,c,d\n3,yes, sir,yes sir\n', 'Line 5 has 4 values, but the header has 3.'],
  [createSrt('a', 'b').replace('00:00:01,900', 'soon'), 'Line 6: the times of this cue cannot be read.'],
  ['a (s_1)\nb { c / d (s_2)\n', 'Line 2: a "{" is never closed.'],
  ['a (s_1)\nb (s_2)\nc\nd (s_4)\n', 'Line 3: it does not end in an utterance id'],
  [SAMPLES.textGrid!.content.slice(0, -40), 'the TextGrid ends too early.'],
  [SAMPLES.elan!.content.slice(0, -40), 'the XML is damaged or was cut short.'],
  [createDocx('').slice(0, 60), 'The zip file is damaged'],
  ['Waiting for the job...\n{\n "monologues": [\n]\n}', 'Line 2: JSON starts here, after other text.'],
  [`// saved today\n{"text": "${'word '.repeat(5000)}"}`, 'Line 2: JSON starts here'],
  ['{"partial": "good"}\n{"partial": "good morning"}\n', 'interim results only'],
  [SAMPLES.deepgramStream!.content.slice(0, -20), 'Line 5: it is not a complete JSON object.'],
  [SAMPLES.azureSpeechSdk!.content.slice(0, -20), 'Not valid JSON.'],
  ['<transcript><text start="0">Hello</text></transcript>', 'This kind of markup is not read.'],
  ['{0}{25}Hello\n{50}{75}there', 'times in a layout that is not read'],
  ['0 1200000 we\n1200000 5000000 left', 'times in a layout that is not read'],
  ['start=0.2s end=1.5s Hello\nstart=2.0s end=3.1s there', 'times in a layout that is not read'],
  ['["hello there", "bye now"]', 'Choose the field'],
  ["Transcription(text='Hello.', logprobs=None)", 'This kind of markup is not read.'],
  ['%PDF-1.7', 'PDF is not read.'],
  ['<?xml version="1.0"?><Error>AccessDenied</Error>', 'This kind of markup is not read.'],
])('a bad file gets a message with the line and cause: %#', async (content, message) => {
  expect(await readSpokenText(content)).toContain(message);
});
