import { gzipSync, strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { importStudy, scoreStudy } from '../../../src/api';
import { selectRecordings } from '../../../src/core/comparison/selection';
import { DEFAULT_SETTINGS } from '../../../src/core/model/settings';
import { createZip } from '../formats/samples';
import { importTestStudy, readSpokenText, summarizeTestStudy, type TestFiles } from '../formats/support';

const [FIRST, SECOND] = ['the copper kettle sang at dawn', "seven otters won't borrow my ladder"];
const ROWS = [
  { id: 'u1', text: FIRST },
  { id: 'u2', text: SECOND },
];
const ENGINE_FILES = { 'alder/u1.txt': FIRST, 'alder/u2.txt': SECOND };
const EXPECTED_OUTLINE = ['alder', `u1: ${FIRST} | ${FIRST}`, `u2: ${SECOND} | ${SECOND}`];

const formatLines = (format: (row: (typeof ROWS)[0], index: number) => string | object, header?: string) =>
  [
    ...(header ? [header] : []),
    ...ROWS.map(format).map((line) => (typeof line === 'string' ? line : JSON.stringify(line))),
    '',
  ].join('\n');
const getOutline = async (files: TestFiles) => summarizeTestStudy(await importTestStudy(files));
const createTextArea = (text: string, start = 0) => ({
  type: 'textarea',
  from_name: 'transcription',
  value: { start, text: [text] },
});

describe('references as corpora and tools publish them', () => {
  test.each(
    Object.entries<TestFiles>({
      'Common Voice': {
        'test.tsv': formatLines(
          ({ id, text }, index) => `c9\t${id}.mp3\t9f${index}a\t${text}`,
          'client_id\tpath\tsentence_id\tsentence',
        ),
      },
      'row numbers beside the real ids': {
        'ref.csv': formatLines(
          ({ id, text }, index) => `${index + 7},${id}.wav,${text}`,
          'id,Registrazione,Riferimento',
        ),
      },
      'an unknown heading in a file named as the reference': {
        'reference.csv': formatLines(({ id, text }) => `${id},${text}`, 'id,Testo'),
      },
      'Lhotse cuts, gzipped': {
        'ref.jsonl.gz': gzipSync(
          strToU8(
            formatLines(({ id, text }) => ({
              id,
              supervisions: [
                { start: 2, text: text.slice(text.indexOf(' ') + 1) },
                { start: 0, text: text.split(' ')[0] },
              ],
            })),
          ),
        ),
      },
      'Label Studio': {
        'export.json': JSON.stringify(
          ROWS.map(({ id, text }, index) => ({
            id: index + 40,
            data: { audio: `/data/upload/1/ab12cd34-${id}.wav?key=a/b`, transcription: 'a draft' },
            annotations: [
              { was_cancelled: true, result: [createTextArea('skipped')] },
              { result: [createTextArea(text)] },
            ],
          })),
        ),
      },
      'a list in an object': { 'ref.json': JSON.stringify({ locales: ['en'], utterances: ROWS }) },
      'a list beside another': { 'ref.json': JSON.stringify({ speakers: [{ id: 's1' }], utterances: ROWS }) },
      'columns as objects': {
        'all.json': JSON.stringify({ reference: { u1: FIRST, u2: SECOND }, topic: { u1: 'a', u2: 'b' } }),
      },
      'paths, speakers and pipes': { 'ref.txt': formatLines(({ id, text }) => `wavs/${id}.wav|3|${text}`) },
      'lists of words': { 'ref.jsonl': formatLines(({ id, text }) => ({ id, words: text.split(' ') })) },
      'paths and pipes': { 'ref.txt': formatLines(({ id, text }) => `wavs/${id}.wav|${text}`) },
      LJSpeech: { 'reference/metadata.csv': formatLines(({ id, text }) => `${id}|${text}|${text.toUpperCase()}`) },
    }),
  )('%s', async (_, files) => {
    expect(await getOutline({ ...files, ...ENGINE_FILES })).toEqual(EXPECTED_OUTLINE);
  });
});

describe('engines’ columns', () => {
  test.each(['ID,transcript_raw,hypothesis_raw', 'Bestand;Referentie;Transcript', 'id,manual_v2,alder'])(
    '%s',
    async (header) => {
      const separator = header.includes(';') ? ';' : ',';
      expect(
        await getOutline({ 't.csv': formatLines(({ id, text }) => [id, text, text].join(separator), header) }),
      ).toEqual([header.split(separator)[2], ...EXPECTED_OUTLINE.slice(1)]);
    },
  );

  test('an unknown heading is an engine if its texts resemble the references in other files', async () => {
    const references = { 'ref/u1.txt': FIRST, 'ref/u2.txt': SECOND };
    expect(
      await getOutline({ ...references, 'out.csv': formatLines(({ id, text }) => `${id},${text}`, 'id,alder') }),
    ).toEqual(EXPECTED_OUTLINE);
    expect(
      (
        await getOutline({
          ...references,
          'about.csv': formatLines(({ id }) => `${id},a short story told by ${id}`, 'id,blurb'),
        })
      )[0],
    ).toBe('');
  });

  test('digits are an engine if they follow the spoken digits', async () => {
    const table =
      'id,reference,alder,bytes\na,one two three,123,518\nb,three two four,324,977\nc,four one one,411,260\n';
    expect((await getOutline({ 't.csv': table }))[0]).toBe('alder');
  });

  test('a marker of a missing value is not speech, unless the row shows that it was spoken', async () => {
    const table = 'id,reference,hypothesis\na,good day,NA\nb,good night,#N/A\nc,na,NA\n';
    expect((await getOutline({ 't.csv': table })).slice(1)).toEqual([
      'a: good day | -',
      'b: good night | -',
      'c: na | NA',
    ]);
  });

  test('icefall’s results', async () => {
    const formatWords = (text: string) =>
      `[${text
        .split(' ')
        .map((word) => (word.includes("'") ? `"${word}"` : `'${word}'`))
        .join(', ')}]`;
    const recognitions = formatLines(
      ({ id, text }) => `${id}:\tref=${formatWords(text)}\n${id}:\thyp=${formatWords(text)}`,
    );
    expect((await getOutline({ 'recogs-test.txt': recognitions })).slice(1)).toEqual(EXPECTED_OUTLINE.slice(1));
  });
});

test('a last row that was cut short is left out with a warning', async () => {
  const study = await importTestStudy({ 't.csv': 'id,reference,hypothesis\na,yes,yes\nb,no,no\nc,perhaps' });
  expect([study.recordings.length, study.warnings.map(({ code }) => code)]).toEqual([2, ['cut-table']]);
});

test('a gzip file that was cut short is refused', async () => {
  const bytes = gzipSync(strToU8(`${FIRST} ${SECOND}`));
  for (let length = 2; length < bytes.length - 4; length++)
    expect(await readSpokenText(bytes.subarray(0, length))).toBe('The gzip file is damaged or cut short.');
});

test('names in a zip are UTF-8 even without the flag that says so', async () => {
  const zip = createZip({ 'ref/పాఠం.txt': 'a', 'modèle/పాఠం.txt': 'b' });
  const view = new DataView(zip.buffer, zip.byteOffset);
  for (let offset = 0; offset < zip.length - 4; offset++)
    if (view.getUint32(offset, true) === 0x02014b50) zip[offset + 9]! &= ~8;
  expect(await getOutline({ 'all.zip': zip })).toEqual(['modèle', 'పాఠం: a | b']);
});

describe('several tables', () => {
  const formatTable = (prefix: string, ...engines: string[]) =>
    formatLines(
      ({ id, text }) => [prefix + id, text, ...engines.map(() => text)].join(),
      ['id', 'reference', ...engines].join(),
    );

  test.each([
    (set: string, engine: string) => `${set}_${engine}.csv`,
    (set: string, engine: string) => `all/${set}/${engine}.csv`,
  ])('are test sets and engines in %s', async (formatPath) => {
    const files = ['dev', 'eval'].flatMap((set) =>
      ['alder', 'birch'].map((engine) => [formatPath(set, engine), formatTable(set, 'pred_text')]),
    );
    const study = await importTestStudy(Object.fromEntries(files));
    expect(study.engines).toEqual([{ name: 'alder' }, { name: 'birch' }]);
    expect(study.recordings.map(({ metadata }) => metadata['test set'])).toEqual(['dev', 'dev', 'eval', 'eval']);
  });

  test('with different engines, the largest comparable part is scored, and a filter selects another', async () => {
    const study = await importTestStudy({
      'a.csv': formatTable('a', 'x', 'y'),
      'b.csv': formatTable('b', 'x', 'y'),
      'c.csv': formatTable('c', 'z'),
    });
    const selection = selectRecordings(study, DEFAULT_SETTINGS);
    expect([selection.recordings.length, selection.coverage.incomparable]).toEqual([
      4,
      { testSets: ['c'], engines: ['z'] },
    ]);
    const filtered = selectRecordings(study, { ...DEFAULT_SETTINGS, filters: [{ column: 'test set', values: ['c'] }] });
    expect([filtered.recordings.length, filtered.engines.map(({ name }) => name)]).toEqual([2, ['z']]);
  });
});

test('a `locale` column gives each recording’s language, unless one is set', async () => {
  const table = 'id,locale,reference,hypothesis\na,es-ES,25,veinticinco\nb,de,25,fünfundzwanzig\n';
  const study = await importStudy([{ path: 't.csv', content: table }]);
  const getRate = async (options: object) =>
    (await scoreStudy(study, { metrics: ['wer'], ...options })).engines[0]!.metrics.wer;
  expect([await getRate({}), await getRate({ language: 'en' })]).toEqual([0, expect.toSatisfy((rate) => rate > 0)]);
});

test('a table whose ids name no file is not joined into one transcript', async () => {
  const table = `id,text\n51,${FIRST}\n52,${SECOND}\n53,${FIRST} again\n`;
  const study = await importTestStudy({ 'reference.csv': table, 'alder/north.txt': FIRST, 'alder/south.txt': SECOND });
  expect([study.recordings.length, study.engines]).toEqual([3, []]);
});
