import { describe, expect, test } from 'vitest';
import { formatDiagnostic } from '../../../src/core/model/diagnostic';
import { summarizeTestStudy, importTestStudy } from '../formats/support';
import { SAMPLES, SAMPLE_TEXT, createZip } from '../formats/samples';

/** Creates files for two recordings and two engines, at the paths that `formatPath` returns. */
function createLayoutFiles(formatPath: (role: string, id: string) => string, reference = 'reference') {
  return Object.fromEntries(
    ['call1', 'call2'].flatMap((id) =>
      [reference, 'aws', 'whisper-v3.5'].map((role, index) => [formatPath(role, id), `${'raw'[index]} ${id}`]),
    ),
  );
}

const EXPECTED_OUTLINE = [
  'aws | whisper-v3.5',
  'call1: r call1 | a call1 | w call1',
  'call2: r call2 | a call2 | w call2',
];

describe('an obvious layout is paired', () => {
  test.each<[(role: string, id: string) => string, string?]>([
    [(role, id) => `study/${role}/${id}.txt`],
    [(role, id) => `${role}/${id}.txt`, 'Ground Truth'],
    [(role, id) => `gold/${role}/${id}.txt`, 'human'],
    [(role, id) => `study/${role}/${id}.txt`, 'reference_transcripts_v2'],
    [(role, id) => `study/${id}/${role}.txt`],
    [(role, id) => `study/${id}/${id}_${role}.txt`, 'ref'],
    [(role, id) => `${id}.${role}.txt`, 'ref'],
    [(role, id) => `study/${role}_${id}.txt`, 'gt'],
    [(role, id) => `${id} - ${role}.txt`],
    [(role, id) => `${id} (${role}).txt`],
    [(role, id) => `${role}/${id}_${role}.txt`, 'ref'],
    [(role, id) => `study/${role}/transcripts/${id}.txt`],
    [(role, id) => `study/${role}/${id}/transcript.txt`],
    [(role, id) => (role ? `${id}_${role}.txt` : `${id}.txt`), ''],
    [(role, id) => (role ? `s/hypotheses/${role}/${id}.txt` : `s/refs/${id}.txt`), ''],
    [(role, id) => (role ? `s/output/${id}_${role}.txt` : `s/refs/${id}.txt`), ''],
    [(role, id) => (role ? `s/${role}/${id.toUpperCase()}.wav.txt` : `s/refs/${id}.txt`), ''],
    [(role, id) => (role ? `s/${role}/${id}_transcript.txt` : `s/refs/${id}.txt`), ''],
    [(role, id) => (role ? `s/${role}/${id}_2026-0${id.at(-1)}-01.txt` : `s/refs/${id}.txt`), ''],
  ])('%s', async (formatPath, reference) => {
    const study = await importTestStudy(createLayoutFiles(formatPath, reference));
    expect(summarizeTestStudy(study)).toEqual(EXPECTED_OUTLINE);
    expect(study.warnings).toEqual([]);
  });

  test('with subdirectories that reuse names', async () => {
    for (const formatPath of [
      (role: string, group: string) => `${role}/${group}/a.txt`,
      (role: string, group: string) => `${group}/${role}/a.txt`,
    ]) {
      const files = Object.fromEntries(
        ['ref', 'x'].flatMap((role) => ['en', 'te'].map((group) => [formatPath(role, group), `${role} ${group}`])),
      );
      expect(summarizeTestStudy(await importTestStudy(files))).toEqual([
        'x',
        'en/a: ref en | x en',
        'te/a: ref te | x te',
      ]);
    }
  });

  test('whatever the Unicode form, and whatever the names say', async () => {
    const files = {
      'reference/café.txt': 'a',
      'reference/gold_prices.txt': 'b',
      '__proto__/CAFE\u0301.txt': 'c',
      '__proto__/gold_prices.txt': 'd',
    };
    expect(summarizeTestStudy(await importTestStudy(files))).toEqual([
      '__proto__',
      'café: a | c',
      'gold_prices: b | d',
    ]);
  });

  test('of one recording', async () => {
    expect(summarizeTestStudy(await importTestStudy({ 'ref.txt': 'a', 'aws.txt': 'b', 'hyp.txt': 'c' }))).toEqual([
      'aws | hyp',
      'recording: a | b | c',
    ]);
    expect(
      summarizeTestStudy(await importTestStudy({ 'talk.txt': 'a', 'one.txt': 'b' }, undefined, { first: 'talk.txt' })),
    ).toEqual(['one', 'talk: a | b']);
    expect(
      summarizeTestStudy(
        await importTestStudy({ 'a/t.txt': 'a', 'b/t.txt': 'b', 'c/t.txt': 'c' }, undefined, { first: 'a/t.txt' }),
      ),
    ).toEqual(['b | c', 't: a | b | c']);
  });

  test('in a zip of mixed formats, with its ignored files listed', async () => {
    const zip = createZip({
      'reference/shop.TextGrid': SAMPLES.textGrid!.content,
      'aws/shop.json': SAMPLES.aws!.content,
      'kaldi/shop.ctm': SAMPLES.ctm!.content,
      'zoom\\Shop.vtt': SAMPLES.vtt!.content,
      '__MACOSX/aws/._shop.json': '\0',
      'README.md': 'Hello',
      'meta.csv': 'file,category\nshop.wav,retail\n',
    });
    const study = await importTestStudy({ 'all.zip': zip });
    expect(summarizeTestStudy(study)).toEqual([
      'aws | kaldi | zoom',
      `shop: ${Array(4).fill(SAMPLE_TEXT).join(' | ')}`,
    ]);
    expect(study.recordings[0]!.metadata).toEqual({ category: 'retail' });
    expect(study.warnings.map(formatDiagnostic)).toEqual([
      '2 files set aside: all.zip/__MACOSX/aws/._shop.json and all.zip/README.md.',
    ]);
  });
});

describe('nothing is left out silently', () => {
  const files = createLayoutFiles((role, id) => `${role}/${id}.txt`);

  test('a file without a reference is unpaired, and creates no engine', async () => {
    const study = await importTestStudy({
      ...files,
      'aws/call3.txt': 'x',
      'aws/call1_part2.txt': 'y',
      'notes.txt': 'z',
    });
    expect(summarizeTestStudy(study)).toEqual(EXPECTED_OUTLINE);
    expect(study.warnings.map(formatDiagnostic)).toEqual([
      expect.stringMatching(/^3 transcripts not scored.*aws\/call3.txt.*call1_part2.*notes.txt/),
    ]);
  });

  test('notes beside the directories of one recording are no engine', async () => {
    const study = await importTestStudy({ 's/reference/a.txt': 'r', 's/x/a.txt': 'x', 's/notes.txt': 'n' });
    expect(summarizeTestStudy(study)).toEqual(['x', 'a: r | x']);
  });

  test('a bad file is missing, an empty one is silence, and the rest are scored', async () => {
    const study = await importTestStudy({ ...files, 'aws/call1.txt': Uint8Array.of(0xff, 0x41), 'aws/call2.txt': '' });
    expect(summarizeTestStudy(study).slice(1)).toEqual(['call1: r call1 | w call1 | -', 'call2: r call2 | w call2 | ']);
    expect(study.warnings.map(formatDiagnostic)).toEqual([expect.stringMatching(/^aws\/call1.txt: Not UTF-8/)]);
  });

  test('of several formats for one recording and role, the best timed is scored', async () => {
    const study = await importTestStudy({
      'ref/shop.txt': SAMPLE_TEXT,
      'w/shop.txt': 'other words',
      'w/shop.json': SAMPLES.whisperApi!.content,
    });
    expect(study.recordings[0]!.hypotheses).toMatchObject([{ source: { file: 'w/shop.json' } }]);
    expect(study.warnings.map(formatDiagnostic)).toEqual([
      expect.stringContaining('another has the same recording and role'),
    ]);
  });

  test('a pair with little in common causes a warning only if no engine matches the reference', async () => {
    const createLongText = (noun: string) =>
      Array.from({ length: 30 }, (_, index) => `${noun}${'abcdef'[index % 6]} ${noun}walks`).join(' ');
    const study = await importTestStudy({
      'ref/a.txt': createLongText('cat'),
      'x/a.txt': createLongText('dog'),
      'y/a.txt': createLongText('owl'),
      'ref/b.txt': createLongText('cat'),
      'x/b.txt': createLongText('dog'),
      'y/b.txt': createLongText('cat').replaceAll('catb', 'cap'),
    });
    expect(study.warnings.map(formatDiagnostic)).toEqual([
      'Little in common with the reference, so perhaps wrongly paired: a (x) and a (y).',
    ]);
  });

  test('with no sign of the reference, none is guessed', async () => {
    const study = await importTestStudy({ 'anna/a.txt': '1', 'anna/b.txt': '2', 'x/a.txt': '3', 'x/b.txt': '4' });
    expect(study.recordings).toEqual([]);
    expect(study.importState!.unpairedTranscripts.map(({ id, role }) => `${role} ${id}`)).toEqual([
      'anna a',
      'anna b',
      'x a',
      'x b',
    ]);
  });
});

describe('files are added to an open study', () => {
  const createDirectoryFiles = (role: string) => ({
    [`${role}/call1.txt`]: `${role[0]} call1`,
    [`${role}/call2.txt`]: `${role[0]} call2`,
  });

  test.each([[['reference', 'aws', 'whisper-v3.5']], [['aws', 'whisper-v3.5', 'reference']]])(
    'in the order %j',
    async (order) => {
      let study;
      for (const role of order) study = await importTestStudy(createDirectoryFiles(role), study);
      expect(summarizeTestStudy(study!)).toEqual(EXPECTED_OUTLINE);
      expect(study!.warnings).toEqual([]);
    },
  );

  test('and replace nothing', async () => {
    const activeStudy = await importTestStudy(createLayoutFiles((role, id) => `${role}/${id}.txt`));
    const study = await importTestStudy({ 'call1_AWS.txt': 'newer', 'call2_aws.txt': 'a call2' }, activeStudy);
    expect(study.recordings).toEqual(activeStudy.recordings);
    expect(study.importState!.unpairedTranscripts).toMatchObject([
      { id: 'call1', role: 'aws', transcript: { text: 'newer' } },
    ]);
  });
});

describe('files with ids of their own', () => {
  test('pair by id, across formats and in any order', async () => {
    const study = await importTestStudy({
      'test.ref': 'a (s_1)\nb (s_2)\n',
      'kaldi/text': 's_2 d\ns_1\n',
      'nemo.csv': 'id,text\nS_1,e\n',
    });
    expect(summarizeTestStudy(study)).toEqual(['kaldi | nemo', 's_1: a |  | e', 's_2: b | d | -']);
  });

  test('pair with files named by those ids', async () => {
    expect(
      summarizeTestStudy(
        await importTestStudy({ 'ref.trn': 'a (s_1)\nb (s_2)\n', 'x/s_1.txt': 'c', 'x/s_2.txt': 'd' }),
      ),
    ).toEqual(['x', 's_1: a | c', 's_2: b | d']);
    expect(
      summarizeTestStudy(
        await importTestStudy({ 'ref.csv': 'file,reference\na.wav,a\nb.wav,b\n', 'x/a.txt': 'c', 'x/b.txt': 'd' }),
      ),
    ).toEqual(['x', 'a: a | c', 'b: b | d']);
  });

  test('come in several per engine', async () => {
    const files = { 'ref/a.trn': 'a (s_1)', 'ref/b.trn': 'b (s_1)', 'x/a.trn': 'c (s_1)', 'x/b.trn': 'd (s_1)' };
    expect(summarizeTestStudy(await importTestStudy(files))).toEqual(['x', 'a/s_1: a | c', 'b/s_1: b | d']);
  });

  test('first words are ids only if the files share them', async () => {
    expect(summarizeTestStudy(await importTestStudy({ 'ref.txt': 'u1 a\nu2 b', 'x.txt': 'u2 d\nu1 c' }))).toEqual([
      'x',
      'u1: a | c',
      'u2: b | d',
    ]);
    expect(
      summarizeTestStudy(await importTestStudy({ 'ref.txt': 'Q1 rose\nQ2 fell', 'x.txt': 'cue one rose' })),
    ).toEqual(['x', 'recording: Q1 rose Q2 fell | cue one rose']);
  });
});

describe('an stm reference', () => {
  const stm =
    'f A ana 1.0 2.0 a b\nf A gap 2.0 3.0 IGNORE_TIME_SEGMENT_IN_SCORING\nf A ana 4.0 5.0 c\nf B ben 0.0 1.0 d\n';
  const timedWords: [string, number][] = [
    ['early', 0],
    ['a', 1.2],
    ['noise', 2.2],
    ['gap', 3.2],
    ['c', 4.2],
    ['late', 6],
  ];

  test('cuts a ctm into its segments by the words’ midpoints', async () => {
    const ctm = timedWords.map(([word, start]) => `f a ${start} 0.4 ${word}\n`).join('');
    const study = await importTestStudy({ 'x.ctm': ctm, 'f.stm': stm });
    expect(summarizeTestStudy(study)).toEqual([
      'x',
      'f-A-1.0: a b | early a',
      'f-A-4.0: c | gap c late',
      'f-B-0.0: d | ',
    ]);
    expect(study.recordings[0]!.metadata).toEqual({ recording: 'f', channel: 'A', speaker: 'ana' });
  });

  test('is compared whole with other formats, less the ignored times', async () => {
    const timedJson = JSON.stringify({
      text: 'early a noise, gap c late',
      words: timedWords.map(([word, start]) => ({ word, start, end: start + 0.4 })),
    });
    const study = await importTestStudy({ 'all.stm': stm, 'x/f.json': timedJson, 'y/f.txt': 'a noise' });
    expect(summarizeTestStudy(study)).toEqual(['x | y', 'f: d a b c | early a gap c late | a noise']);
    expect(study.warnings.map(formatDiagnostic)).toEqual([
      'y/f.txt: It has no times, so words in the ignored segments of f count as insertions.',
    ]);
  });
});
