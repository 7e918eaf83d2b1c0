import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createDocx, createParagraphs, createWordXml, createZip } from './samples';
import { parseTestFile, readSegments, readSpokenText } from './support';

// All files here are invented.
const [A, B, C] = ['The ferry leaves at dawn.', 'Bring 2 warm blankets.', 'We counted herons.'];
const SPOKEN_TEXT = `${A} ${B} ${C}`;
const TURNS = [`Mara@0 ${A}`, `Tom Berg@3 ${B}`, `Mara@7 ${C}`];

/** Fills `template` for each turn: NAME, WORDS, and S and E for the second of its start and end. */
function formatTurns(template: string, names = ['Mara', 'Tom Berg', 'Mara'], texts = [A, B, C]) {
  return texts
    .map((words, index) => {
      const start = [0, 3, 7][index]!;
      const values = { NAME: names[index], WORDS: words, S: start, E: start + 2, INDEX: index + 1 };
      return template.replace(/NAME|WORDS|INDEX|S|E/g, (key) => String(values[key as keyof typeof values]));
    })
    .join('\n');
}

const toDocx = (text: string) => createDocx(createParagraphs(...text.replaceAll('<', '&lt;').split('\n')));
const createSrt = (...texts: string[]) =>
  texts.map((text, index) => `${index + 1}\n00:00:0${index},000 --> 00:00:0${index + 1},000\n${text}\n`).join('\n');

const NAMED_LAYOUTS = {
  Otter: 'NAME  0:0S  \nWORDS\n',
  'one space': 'NAME 0:0S\nWORDS',
  Zoom: '[NAME] 00:00:0S\nWORDS\n',
  'Zoom, copied': 'NAME\n00:0S\nWORDS',
  Meet: '00:00:0S\n\nNAME: WORDS',
  Premiere: '00:00:0S:00 - 00:00:0E:12\nNAME\nWORDS\n',
  'Premiere, drop frame': '00;00;0S;00 - 00;00;0E;12\nNAME\nWORDS\n',
  Rev: 'NAME (00:0S):\nWORDS\n',
  'Rev, one line': 'NAME (00:0S): WORDS',
  'time in brackets first': '[00:00:0S] NAME: WORDS',
  'bare time first': '00:00:0S NAME: WORDS',
  'time and name as a heading': '00:00:0S NAME\nWORDS',
  'time, dash and name': '0:0S - NAME\nWORDS',
  'name, colon and time': 'NAME: [00:0S] WORDS',
  'name and range': 'NAME [00:0S - 00:0E]\nWORDS',
  'name and arrow': 'NAME 00:00:0S --> 00:00:0E\nWORDS',
  'range of seconds': '[S.00s -> E.00s] NAME: WORDS',
  'name in brackets': '[S.00 - E.00] [NAME] WORDS',
  Markdown: '**NAME** (00:0S): WORDS\n',
  'tabs, time first': '00:0S\tNAME\tWORDS',
  'tabs, name first': 'NAME\t00:0S\tWORDS',
  'tabs, time last': 'NAME\tWORDS\t00:0S',
  'tabs, numbered': 'INDEX\t00:0S\t00:0E\tNAME\tWORDS',
  'ELAN export': 'NAME\tS.000\tE.000\tWORDS',
  'numbered cues': 'INDEX\n00:00:0S,000 --> 00:00:0E,000\nNAME: WORDS\n',
};

describe.each(Object.entries(NAMED_LAYOUTS))('%s', (_, template) => {
  test('gives speakers, times and words, as text and in Word', async () => {
    expect(await readSegments(formatTurns(template))).toEqual(TURNS);
    expect(await readSegments(toDocx(formatTurns(template)))).toEqual(TURNS);
  });

  test.each([
    [
      ['田中', '佐藤', '田中'],
      ['おはようございます。', '毛布を持ってきて。', 'はい。'],
    ],
    [
      ['రవి', 'సీత', 'రవి'],
      ['పడవ ఉదయం బయలుదేరుతుంది.', 'దుప్పట్లు తీసుకురండి.', 'సరే.'],
    ],
    [
      ['Speaker 1', 'Speaker 2', 'Speaker 3'],
      ['the ferry leaves', 'yes', 'see you at 10:30'],
    ],
  ])('with %j', async (names, texts) => {
    expect(await readSegments(formatTurns(template, names, texts))).toEqual(
      texts.map((text, index) => `${names[index]}@${[0, 3, 7][index]} ${text}`),
    );
  });
});

test.each([
  '0:0S\nWORDS',
  '0:0S WORDS',
  '(0:0S) WORDS',
  '[00:0S.00]WORDS',
  'S.000000\tE.000000\tWORDS\n\\\t100.0\t4000.0',
  'S,000000\tE,000000\tWORDS',
  'S.0 E.5 WORDS',
  '00:0S-00:0E: WORDS',
])('times without names: %j', async (template) => {
  expect(await readSegments(formatTurns(template))).toEqual([`@0 ${A}`, `@3 ${B}`, `@7 ${C}`]);
});

test.each(['NAME\nWORDS\n', 'NAME\tWORDS'])('names without times: %j', async (template) => {
  expect(await readSegments(formatTurns(template))).toEqual([`Mara@ ${A}`, `Tom Berg@ ${B}`, `Mara@ ${C}`]);
});

test.each(['"S.000000"\t"E.000000"\t"WORDS"', 'NAME | 00:00:0S | 00:00:0E | WORDS', '[00:0S] {S.0 E.0} WORDS'])(
  'times that the grammar does not consume are refused, unless the file is read as plain text: %j',
  async (template) => {
    const text = formatTurns(template);
    for (const file of [text, toDocx(text)]) {
      expect(await readSpokenText(file)).toContain('times in a layout that is not read');
      expect(await readSpokenText(file, { plain: true })).toBe(text.replace(/\s+/g, ' '));
    }
  },
);

test('an f4 stamp ends its paragraph', async () => {
  expect(await readSegments(`I: ${A} #00:00:02-5#\nB: Bring #00:00:03-1# blankets. #00:00:05-0#`)).toEqual([
    `I@ ${A}`,
    'B@2.5 Bring blankets.',
  ]);
});

test('a title block and closing lines are left out, and reported', async () => {
  const title = 'Harbour call - Transcript\nInterviewer: Jo Lee\nDate: 3 May\nAttendees\nMara, Tom Berg\nTranscript';
  const footer = 'Transcription ended after 00:00:09\nThis editable transcript was computer generated.';
  const file = `${title}\n${formatTurns(NAMED_LAYOUTS.Meet)}\n${footer}`;
  expect(await readSegments(file)).toEqual(TURNS);
  expect(await parseTestFile(file)).toMatchObject({ content: { notes: [{ code: 'unspoken-text' }] } });
});

test('a sentence above the first turn is speech', async () => {
  expect(await readSpokenText(`Is it on?\n${formatTurns(NAMED_LAYOUTS.Otter)}`)).toBe(`Is it on? ${SPOKEN_TEXT}`);
});

test('a spoken time between stamps is speech', async () => {
  expect(await readSpokenText('0:00\nwhen do we leave\n0:03\nat\n10:30\n0:07\n9:15 is better')).toBe(
    'when do we leave at 10:30 9:15 is better',
  );
});

test.each([
  '10:30',
  '9:00 is fine\n10:30 is better',
  'See you at 10:30\nNo, at 11:15',
  'Monday 9:00\nTuesday 10:30',
  'John 3:16 says so.\nJohn 4:12 does not.',
  'It ended 2:1\nThen 3:1',
  'We met (10:30) and left.',
  '1.5 2.5 and 3.5 are the sizes',
  'Yeah\nThe ferry leaves.\nOkay\nBring blankets.\nYeah\nWe left.',
  'はい\n船は朝に出ます\nええ\n毛布を持ってきて\nはい\nそうですね',
  'Thanks\nTranscribed by https://otter.ai',
  'She ran it in 2:03:59 last year.\nHe needed 2:10:11 for it.',
])('speech that resembles turns is plain text: %j', async (text) => {
  expect(await parseTestFile(text)).toMatchObject({ format: 'Text', content: { transcript: { text } } });
});

test('lines of words and punctuation are never changed', async () => {
  const word = fc.constantFrom('we', 'We', 'Mara', 'Tom', 'left', 'at', '10:30', '2', 'పడవ', '船', 'yes');
  const line = fc.tuple(fc.array(word, { minLength: 1, maxLength: 6 }), fc.constantFrom('.', '?', '!'));
  await fc.assert(
    fc.property(fc.array(line, { minLength: 1 }), async (lines) => {
      const texts = lines.map(([words, mark]) => words.join(' ') + mark);
      for (const file of [texts.join('\n'), toDocx(texts.join('\n')), createSrt(...texts.slice(0, 9))])
        expect(texts.join(' ').startsWith(await readSpokenText(file))).toBe(true);
      expect(await readSpokenText(toDocx(texts.join('\n')))).toBe(texts.join(' '));
    }),
  );
});

test.each([
  ['New York\nIs big.', 'Los Angeles\nIs far.'],
  ['今日は\n晴れです', '今日は\n暑いです', '明日は\n雨です'],
  ['THE FERRY LEAVES\nAT DAWN.', 'PLEASE BRING WARM\nBLANKETS.'],
])('a cue’s short first line is speech: %j', async (...texts) => {
  expect(await readSpokenText(createSrt(...texts))).toBe(texts.join(' ').replaceAll('\n', ' '));
});

test.each(['utt_1\t10:30 is fine\nutt_2\t11:45 works', 'a1\t0:30\na2\tyes please\na3\tno'])(
  'ids before spoken times stay ids: %j',
  async (text) => {
    expect(await parseTestFile(text)).toMatchObject({ format: 'Kaldi text' });
  },
);

test('tracks that are listed one after another are ordered by time', async () => {
  expect(
    await readSegments('Mara\t0.000\t1.000\ta\nMara\t2.000\t3.000\tc\nTom\t1.000\t2.000\tb\nTom\t3.000\t4.000\td'),
  ).toEqual(['Mara@0 a', 'Tom@1 b', 'Mara@2 c', 'Tom@3 d']);
});

describe('words before a colon', () => {
  test.each([
    ['船长说：明天开船。', '大家都很高兴。', '船长说：请带上毯子。'],
    ['कप्तान ने कहा: कल चलेंगे।', 'माँ ने पूछा: कब?', 'कप्तान ने कहा: सुबह।'],
    ['天気予報：明日は晴れ。', 'みんな喜んだ。', '天気予報：夜は雨。'],
    ['Er sagte: Wir fahren.', 'Alle lachten.', 'Er sagte: Kommt mit.'],
    ['Внимание: паром уходит.', 'Все рады.', 'Внимание: берите одеяла.'],
    ['Капитан сказал: паром уходит.', 'Капитан сказал: берите одеяла.'],
    ['Paris: A city of light.', 'We went there.'],
    ['[Music] la la', 'We went there.', '[Music] la la'],
  ])('are speech in %j', async (...texts) => {
    expect(await readSpokenText(createSrt(...texts))).toBe(texts.join(' '));
    expect(await readSpokenText(toDocx(texts.join('\n')))).toBe(texts.join(' '));
  });

  test.each([
    ["Mara's iPhone: a", 'tom berg: b', 'c', "Mara's iPhone: d", 'tom berg: e'],
    ['(speaker 0) a', '(speaker ?) b', 'c', '(speaker 1) d', 'e'],
    ['张伟：a', '李娜：b', 'c', '张伟：d', 'e'],
    ['Speaker 1\na', 'Speaker 2\nb', 'c', 'Speaker 1\nd', 'e'],
  ])('are labels in %j', async (...texts) => {
    expect(await readSpokenText(createSrt(...texts))).toBe('a b c d e');
  });
});

describe('Word', () => {
  const createRow = (cells: string[]) =>
    `<w:tr>${cells.map((cell) => `<w:tc>${createParagraphs(...cell.split('\n'))}</w:tc>`).join('')}</w:tr>`;
  const createTable = (...rows: string[][]) => `<w:tbl>${rows.map(createRow).join('')}</w:tbl>`;
  const labeledTurns = createParagraphs(...formatTurns('NAME: WORDS').split('\n'));
  const header = ['No', 'Text', 'Speaker', 'Time', 'Notes'];
  const textBox = `<w:txbxContent>${createParagraphs(B)}</w:txbxContent>`;

  test.each(
    Object.entries({
      'a cover table':
        createTable(['Client', 'Harbour Ltd.'], ['Duration', '00:20'], ['Audio quality', 'Good']) + labeledTurns,
      'a roster': createTable(['Speaker', 'ID'], ['Mara', 'P1'], ['Tom Berg', 'P2']) + labeledTurns,
      'a roster below': labeledTurns + createTable(['Mara', 'host'], ['Tom Berg', 'guest']),
      'a table that continues':
        createTable(header, ['1', A, 'Mara', '0:00', 'loud']) +
        createTable(header, ['2', B, 'Tom', '0:03', '']) +
        createTable(['3', C, 'Mara', '0:07', 'wind']),
      'a header in another language': createTable(
        ['Zeit', 'Sprecher', 'Aussage'],
        ['0:00', 'Mara', A],
        ['0:03', 'Tom', `${B}\n${C}`],
      ),
      'a table of names and words': createTable(['Mara:', A], ['Tom:', B], ['Jo:', C]),
      'a table between paragraphs': createParagraphs(A) + createTable([B]) + createParagraphs(C),
      'a content control': `<w:sdt><w:sdtContent>${createTable(['Mara', A], ['Tom', B], ['Mara', C])}</w:sdtContent></w:sdt>`,
      'a text box': `${createParagraphs(A)}<w:p><w:r><mc:AlternateContent><mc:Choice>${textBox}</mc:Choice><mc:Fallback>${textBox}</mc:Fallback></mc:AlternateContent></w:r></w:p>${createParagraphs(C)}`,
      'hidden text': `<w:p><w:r><w:rPr><w:vanish/></w:rPr><w:t>check</w:t></w:r><w:r><w:rPr><w:vanish w:val="0"/></w:rPr><w:t>${SPOKEN_TEXT}</w:t></w:r></w:p>`,
      'a heading between turns': `${createParagraphs(A)}<w:p><w:pPr><w:pStyle w:val="Heading2"/></w:pPr><w:r><w:t>Part two</w:t></w:r></w:p>${createParagraphs(B, C)}`,
    }),
  )('with %s', async (_, body) => {
    expect(await readSpokenText(createDocx(body))).toBe(SPOKEN_TEXT);
  });

  test('a study in several tables is one table', async () => {
    const columns = ['id', 'reference', 'whisper'];
    const body = createTable(columns, ['1', A, A]) + createTable(columns, ['2', B, B]) + createTable(['3', C, C]);
    expect(await readSpokenText(createDocx(body))).toBe(SPOKEN_TEXT);
  });

  test('the relationships name the main part', async () => {
    const file = createZip({
      '_rels/.rels':
        '<Relationships><Relationship Target="/word/document2.xml" Type="x/officeDocument"/></Relationships>',
      'word/document2.xml': createWordXml(labeledTurns),
    });
    expect(await readSpokenText(file)).toBe(SPOKEN_TEXT);
  });

  test('an embedded page is refused, not read as silence', async () => {
    expect(await readSpokenText(createDocx('<w:altChunk/>'))).toContain('Open it in Word');
  });
});
