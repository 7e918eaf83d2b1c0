import { describe, expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { readRows } from '../../../src/core/formats/read-text';
import { summarizeTestStudy, importTestStudy } from '../formats/support';

const ID = '12345678901234567890';
const ROWS = [
  ['007', 'good morning, all', 'good morning all', 'could warning'],
  [ID, 'see you soon', 'see you', ''],
];
const EXPECTED_OUTLINE = [
  'alpha | beta',
  '007: good morning, all | good morning all | could warning',
  `${ID}: see you soon | see you | `,
];
const HEADER = ['id', 'reference', 'alpha', 'beta'];

const formatTable = (rows: string[][], separator = ',') =>
  rows
    .map(
      (row) =>
        `${row.map((cell) => (cell.includes(separator.trim() || separator) ? `"${cell}"` : cell)).join(separator)}\n`,
    )
    .join('');
const csv = formatTable([HEADER, ...ROWS]);
const records = ROWS.map((row) => Object.fromEntries(row.map((cell, column) => [HEADER[column], cell])));
const importTable = async (content: string | Uint8Array, name = 'table.csv') => importTestStudy({ [name]: content });

describe('a table as people save it gives the clean result', () => {
  test.each(
    Object.entries({
      commas: csv,
      semicolons: formatTable([HEADER, ...ROWS], ';'),
      tabs: formatTable([HEADER, ...ROWS], '\t'),
      pipes: formatTable([HEADER, ...ROWS], '|'),
      'spaces after commas': formatTable([HEADER, ...ROWS], ', '),
      'Excel’s separator line': `sep=;\n${formatTable([HEADER, ...ROWS], ';')}`,
      'a title': `Results, March\nInvented,,,\n\n${csv}`,
      'empty rows and trailing separators': csv.replaceAll('\n', ',,\n,,,,,\n\n'),
      'a dropped last separator': csv.replace(/,\n$/, '\n'),
      'a row of totals': `${csv}Total,,,\n`,
      'a code fence': `\`\`\`csv\n${csv}\`\`\`\n`,
      'a repeated header': formatTable([HEADER, ROWS[0]!, HEADER, ROWS[1]!]),
      'an index column': formatTable([['', ...HEADER], ...ROWS.map((row, index) => [`${index}`, ...row])]),
      ...Object.fromEntries(
        ['ground_truth', ' Ref ', 'GroundTruth', 'Reference Text', 'human transcript', 'text', 'sentence'].map(
          (name) => [name, csv.replace('reference', name)],
        ),
      ),
      ...Object.fromEntries(['ID', 'utt_id', 'Audio File', 'lesson'].map((name) => [name, csv.replace('id', name)])),
      'JSON Lines': records.map((record) => JSON.stringify(record).replace(`"${ID}"`, ID)).join('\n'),
      'a JSON list': JSON.stringify(records),
      'nested JSON': JSON.stringify({
        rows: records.map(({ id, reference, ...hypotheses }) => ({ id, reference, hypotheses })),
      }),
      long: formatTable([
        ['id', 'engine', 'reference', 'hypothesis'],
        ...[2, 3].flatMap((column) => ROWS.map((row) => [row[0]!, HEADER[column]!, row[1]!, row[column]!])),
      ]),
      'long, with the reference as a row': formatTable([
        ['id', 'system', 'text'],
        ...ROWS.flatMap((row) => [1, 2, 3].map((column) => [row[0]!, HEADER[column]!, row[column]!])),
      ]),
    }),
  )('%s', async (_, content) => {
    for (const name of ['table.csv', 'table']) {
      const study = await importTable(content, name);
      expect(summarizeTestStudy(study)).toEqual(EXPECTED_OUTLINE);
      expect(study.warnings).toEqual([]);
    }
  });

  test('a workbook, with its metadata on another sheet', async () => {
    const sheets = [
      { sheet: 'Calls', data: [['Title'], [], HEADER, ...ROWS] },
      {
        sheet: 'About',
        data: [
          ['id', 'duration'],
          [7, 0.1 + 0.2],
        ],
      },
    ];
    const study = await importTable(await writeWorkbook(sheets).toBuffer(), 'book.xlsx');
    expect(summarizeTestStudy(study)).toEqual(EXPECTED_OUTLINE);
    expect(study.recordings[0]!.metadata).toEqual({ duration: '0.3' });
  });

  test('quotation marks in unquoted TSV are text', async () => {
    const study = await importTable(
      'id\treference\thypothesis\n1\t"Stop, he said\tstop\n2\tgo now"\t"go" now\n',
      'a.tsv',
    );
    expect(summarizeTestStudy(study).slice(1)).toEqual(['1: "Stop, he said | stop', '2: go now" | "go" now']);
  });
});

describe('engines are distinguished from metadata', () => {
  test('by their names and their words', async () => {
    const study = await importTable(
      'id,category,path,notes,mood,reference,normalized_text,mine,whisper_wer,odd\n' +
        '1,talk,a/1.wav,the cat sat on it,calm,the cat sat down,the cat sat down,a cat sat down,0.2,ఒక పిల్లి అక్కడ కూర్చుంది\n' +
        '2,call,a/2.wav,,angry,we went home early,we went home early,we want home early,0.1,మేము త్వరగా ఇంటికి వెళ్ళాము\n',
    );
    expect(summarizeTestStudy(study)[0]).toBe('mine | odd');
    expect(Object.keys(study.recordings[0]!.metadata)).toEqual([
      'category',
      'path',
      'notes',
      'mood',
      'normalized_text',
      'whisper_wer',
    ]);
  });

  test('an engine that is wholly wrong, or silent, is still an engine', async () => {
    expect(
      summarizeTestStudy(await importTable('id,reference,a,b\n1,stop,stop,please do not go\n2,yes,yes,no\n'))[0],
    ).toBe('a | b');
    expect(summarizeTestStudy(await importTable('id,reference,good,mute\n1,stop here,stop here,\n'))[0]).toBe(
      'good | mute',
    );
    expect(summarizeTestStudy(await importTable('id,reference,a,b\n1,twenty,20,twenty\n'))[0]).toBe('a | b');
    expect(summarizeTestStudy(await importTable('reference,hypothesis\n,hello\n'))).toEqual([
      'hypothesis',
      '1:  | hello',
    ]);
  });

  test('names are only text', async () => {
    const study = await importTable('id,reference,__proto__,constructor\n__proto__,a b c,a b c,a b d\n');
    const studyWithMetadata = await importTestStudy({ 'm.csv': 'id,__proto__\n__proto__,x\n' }, study);
    expect(summarizeTestStudy(studyWithMetadata)).toEqual([
      '__proto__ | constructor',
      '__proto__: a b c | a b c | a b d',
    ]);
    expect(Object.entries(studyWithMetadata.recordings[0]!.metadata)).toEqual([['__proto__', 'x']]);
  });
});

test('in JSON, null or no value is missing, and an empty string is silence', async () => {
  const rows = ['"hyp":""', '"hyp":null', '"other":1'].map((value, id) => `{"id":${id},"ref":"a",${value}}`);
  expect(summarizeTestStudy(await importTable(rows.join('\n'), 'a.jsonl')).slice(1)).toEqual([
    '0: a | ',
    '1: a | -',
    '2: a | -',
  ]);
});

test('duplicate ids are all kept, with a warning', async () => {
  const study = await importTable('id,ref,hyp\na,1,1\na,2,2\nA,3,3\n');
  expect(summarizeTestStudy(study).slice(1)).toEqual(['a: 1 | 1', 'a (2): 2 | 2', 'A: 3 | 3']);
  expect(study.warnings).toEqual([expect.objectContaining({ message: expect.stringContaining('Duplicate ids: a.') })]);
});

test('NeMo manifests from two machines are two engines', async () => {
  const createManifest = (directory: string, hypothesisText: string) =>
    JSON.stringify({ audio_filepath: `${directory}/a.wav`, text: 'yes', pred_text: hypothesisText });
  const study = await importTestStudy({
    'small.json': createManifest('/data', 'yet'),
    'large.json': createManifest('C:\\audio', 'yes'),
  });
  expect(summarizeTestStudy(study)).toEqual(['small | large', 'a: yes | yet | yes']);
});

test('tables that reuse ids for other recordings are kept apart', async () => {
  const study = await importTestStudy({ 'de.csv': 'id,ref,x\n1,ja,ja\n', 'fr.csv': 'id,ref,x\n1,oui,oui\n' });
  expect(summarizeTestStudy(study)).toEqual(['x', 'de/1: ja | ja', 'fr/1: oui | oui']);
});

test('a table without a header asks for its columns', async () => {
  const study = await importTable('good day to you,good pay to you\nsee you soon then,see you soon\n');
  expect(study.importState!.files).toMatchObject([
    { status: 'unreadable', columns: [{}, {}], notes: [{ message: expect.stringContaining('No column is named') }] },
  ]);
});

test('lists are parsed verbatim', async () => {
  const parseRows = (name: string, text: string) => readRows({ name, bytes: new TextEncoder().encode(text) });
  expect(await parseRows('a.csv', 'term;group\n\n"a; b";c\n')).toEqual([
    ['term', 'group'],
    ['a; b', 'c'],
  ]);
  expect(await parseRows('a.txt', 'Monro, Inc.\nAcme\n')).toEqual([['Monro, Inc.'], ['Acme']]);
  await expect(readRows({ name: 'a.txt', bytes: Uint8Array.of(0xff) })).rejects.toThrow(/^a.txt: Not UTF-8/);
});

test('a manifest that names its references’ files is metadata, not speech', async () => {
  const study = await importTestStudy({
    'ref/a.txt': 'yes',
    'x/a.txt': 'yet',
    'list.csv': 'id,reference,hypothesis\na,ref/a.txt,x/a.txt\n',
  });
  expect(summarizeTestStudy(study)).toEqual(['x', 'a: yes | yet']);
  expect(study.warnings).toEqual([]);
});
