import { describe, expect, test } from 'vitest';
import { importSources } from '../../../src/core/import/importer';
import { getImportState } from '../../../src/core/model/import-state';
import { importTestStudy, summarizeTestStudy } from '../formats/support';

const TEXTS = ['the copper kettle sang at dawn', 'seven otters borrowed my ladder', 'nobody painted the quiet bridge'];

/** A file per text for each path template, in which # stands for the text's number. */
const createFiles = (...templates: string[]) =>
  Object.fromEntries(
    templates.flatMap((template) => TEXTS.map((text, index) => [template.replaceAll('#', `${index + 1}`), text])),
  );

const formatCaptions = (...cues: [number, number, string][]) =>
  cues.map(([start, end, text]) => `00:00:0${start},000 --> 00:00:0${end},000\n${text}\n`).join('\n');

describe('what all names in a directory share is ignored', () => {
  test.each([
    [['reference/visit#_pure_text.txt', 'alder/visit#_conversation_transcript.txt', 'birch/out-visit#.txt']],
    [['reference/script_#.txt', 'alder/audio#.txt', 'birch/result_00#_final.txt']],
    [['reference/2026_visit#_checked.txt', 'out/visit#_alder.txt', 'out/visit#_birch.txt']],
    [['reference/visit#.txt', 'alder/visit#_raw_text.txt', 'birch/visit#_raw_text.txt']],
  ])('%j', async (templates) => {
    const study = await importTestStudy(createFiles(...templates));
    expect(study.engines).toEqual([{ name: 'alder' }, { name: 'birch' }]);
    expect(study.recordings.map(({ hypotheses }) => hypotheses.map((hypothesis) => hypothesis?.text))).toEqual(
      TEXTS.map((text) => [text, text]),
    );
    expect(study.warnings).toEqual([]);
  });

  test('a single engine is named after its directory', async () => {
    const study = await importTestStudy(createFiles('reference/v#.txt', 'alder/v#_conversation_transcript.txt'));
    expect(study.engines).toEqual([{ name: 'alder' }]);
  });

  test('in numbered flat names', async () => {
    const study = await importTestStudy(createFiles('ref#.txt', 'hyp#.txt'));
    expect(summarizeTestStudy(study).slice(1)).toEqual(TEXTS.map((text, index) => `${index + 1}: ${text} | ${text}`));
  });

  test('when the references are added later', async () => {
    const engines = await importTestStudy(createFiles('alder/visit#_output.txt', 'birch/visit#_output.txt'));
    const study = await importTestStudy(createFiles('reference/visit#_pure_text.txt'), engines);
    expect([study.engines.length, getImportState(study).unpairedTranscripts]).toEqual([2, []]);
  });

  test('equal numbers do not pair different texts', async () => {
    const study = await importTestStudy({
      ...createFiles('reference/train_#.txt'),
      'alder/test_1.txt': 'please bring two clean cups',
      'alder/test_2.txt': 'my bicycle needs a new chain',
    });
    expect(study.engines).toEqual([]);
  });

  test('another scorer’s output among an engine’s files is set aside', async () => {
    const rows = TEXTS.map((text, index) => ({ file: `v${index}`, reference: text, hypothesis: text }));
    const study = await importTestStudy({
      ...createFiles('reference/v#.txt', 'alder/v#.txt'),
      'alder/wer.json': JSON.stringify(rows),
    });
    expect([study.engines, study.recordings.length]).toEqual([[{ name: 'alder' }], 3]);
  });
});

test('files with the same ids inside are engines, and files with different ids are parts of one', async () => {
  const reference = { 'ref.trn': 'a (s_1)\nb (s_2)' };
  const sideBySide = { 'out/alder.trn': 'c (s_1)\nd (s_2)', 'out/birch.trn': 'e (s_1)\nf (s_2)' };
  expect(summarizeTestStudy(await importTestStudy({ ...reference, ...sideBySide }))[0]).toBe('alder | birch');
  const parts = { 'alder/job1.trn': 'c (s_1)', 'alder/job2.trn': 'd (s_2)' };
  expect(summarizeTestStudy(await importTestStudy({ ...reference, ...parts }))).toEqual([
    'alder',
    's_1: a | c',
    's_2: b | d',
  ]);
});

describe('a file per speaker', () => {
  const firstSide = formatCaptions([0, 1, 'how are you'], [4, 5, 'since when']);
  const secondSide = formatCaptions([2, 3, 'my knee hurts'], [6, 7, 'two days']);
  const wholeText = 'how are you my knee hurts since when two days';

  test.each([
    ['reference/v1_doctor.srt', 'reference/v1_patient.srt', 'doctor', 'patient'],
    ['reference/v1.anna.srt', 'reference/v1.ben.srt', 'anna', 'ben'],
    ['reference/ch0-v1.srt', 'reference/ch1-v1.srt', 'ch0', 'ch1'],
    ['reference/v1/agent.srt', 'reference/v1/caller.srt', 'agent', 'caller'],
    ['v1_ref_left.srt', 'v1_ref_right.srt', 'left', 'right'],
  ])('%s and %s are merged by time', async (firstPath, secondPath, firstSpeaker, secondSpeaker) => {
    const study = await importTestStudy({
      [firstPath]: firstSide,
      [secondPath]: secondSide,
      'alder/v1_transcript.txt': 'x',
    });
    expect(summarizeTestStudy(study)).toEqual(['alder', `v1: ${wholeText} | x`]);
    expect(study.recordings[0]!.reference.spans!.map(({ speaker }) => speaker)).toEqual([
      firstSpeaker,
      secondSpeaker,
      firstSpeaker,
      secondSpeaker,
    ]);
  });

  test('is merged in an engine’s directory, and in references that come alone', async () => {
    const createSides = (role: string) => ({
      [`${role}/v1_left.srt`]: firstSide,
      [`${role}/v1_right.srt`]: secondSide,
    });
    const study = await importTestStudy(createSides('alder'), await importTestStudy(createSides('reference')));
    expect(summarizeTestStudy(study)).toEqual(['alder', `v1: ${wholeText} | ${wholeText}`]);
  });

  test('stays separate if every side is split, and merges if one is not', async () => {
    const files = Object.fromEntries(
      ['reference', 'alder'].flatMap((role) => [
        [`${role}/v1_agent.srt`, firstSide],
        [`${role}/v1_caller.srt`, secondSide],
      ]),
    );
    expect((await importTestStudy(files)).recordings.map(({ id }) => id)).toEqual(['v1_agent', 'v1_caller']);
    expect(summarizeTestStudy(await importTestStudy({ ...files, 'birch/v1.txt': 'x' }))).toEqual([
      'alder | birch',
      `v1: ${wholeText} | ${wholeText} | x`,
    ]);
  });

  test('is not confused with engines, which speak at the same times', async () => {
    const study = await importTestStudy({
      'v1_ref.srt': firstSide,
      'v1_alder.srt': firstSide,
      'v1_birch.srt': firstSide,
    });
    expect(summarizeTestStudy(study)[0]).toBe('alder | birch');
  });

  test('without times is refused with the cause', async () => {
    const study = await importTestStudy({ 'ref/v1.txt': 'a b', 'alder/v1_agent.txt': 'a', 'alder/v1_caller.txt': 'b' });
    expect(study.engines).toEqual([]);
    expect(study.warnings.map(({ code }) => code)).toEqual(['untimed-speaker-file', 'untimed-speaker-file']);
  });
});

describe('additional references', () => {
  test.each([
    ['reference/v#.txt', 'reference2/v#.txt', 'alder/v#.txt', 'reference2'],
    ['reference_verbatim/v#.txt', 'reference_nonverbatim/v#.txt', 'alder/v#.txt', 'reference_nonverbatim'],
    ['v#.ref1.txt', 'v#.ref2.txt', 'v#.alder.txt', 'ref2'],
    ['v#/ref_a.txt', 'v#/ref_b.txt', 'v#/alder.txt', 'ref_b'],
  ])('%s beside %s', async (first, second, engine, name) => {
    const study = await importTestStudy(createFiles(second, first, engine));
    expect(study.engines).toEqual([{ name, isReference: true }, { name: 'alder' }]);
    expect(study.recordings.map(({ reference }) => reference.source!.file)).toEqual(Object.keys(createFiles(first)));
    expect(study.warnings).toEqual([]);
  });

  test('need no engine', async () => {
    const study = await importTestStudy(createFiles('s/ref_anna/v#.txt', 's/ref_ben/v#.txt'));
    expect([study.engines, study.recordings.length]).toEqual([[{ name: 'ref_ben', isReference: true }], 3]);
  });

  test.each(['reference,reference2', 'ref_a,ref_b', 'ref1,ref2'])('in the columns %s', async (header) => {
    const study = await importTestStudy({ 't.csv': `id,${header},alder\n1,${TEXTS[0]},${TEXTS[0]},${TEXTS[0]}` });
    expect(study.engines).toEqual([{ name: header.split(',')[1], isReference: true }, { name: 'alder' }]);
  });

  test('two recordings of one script are not two references', async () => {
    const paths = ['ref_clean.txt', 'ref_noisy.txt', 'alder_clean.txt', 'alder_noisy.txt'];
    const study = await importTestStudy(Object.fromEntries(paths.map((path) => [path, TEXTS[0]!])));
    expect([study.engines, study.recordings.length]).toEqual([[{ name: 'alder' }], 2]);
  });
});

describe('the command’s choices', () => {
  const importFiles = (files: Record<string, string>, choices = {}) =>
    importSources(
      Object.entries(files).map(([path, text]) => ({
        path,
        size: text.length,
        readBytes: () => new TextEncoder().encode(text),
      })),
      { name: 'study', ...choices },
    );

  test('pairs by text are proposed, and made only on request', async () => {
    const files = { ...createFiles('reference/v#.txt'), 'alder/9f3a.txt': TEXTS[2]!, 'alder/c07e.txt': TEXTS[0]! };
    await expect(importFiles(files)).rejects.toThrow('2 pairs, such as "9f3a" of alder with "v3": --pair-by-text');
    const { study } = await importFiles(files, { pairByText: true });
    expect(study.recordings.map(({ hypotheses }) => hypotheses[0]?.text)).toEqual([TEXTS[0], undefined, TEXTS[2]]);
    expect(study.warnings.map(({ code }) => code)).toEqual(['paired-by-text']);
  });

  test('references with the same text get no proposal', async () => {
    const files = { 'ref/a.txt': TEXTS[0]!, 'ref/b.txt': TEXTS[0]!, 'alder/9f3a.txt': TEXTS[0]! };
    await expect(importFiles(files, { pairByText: true })).rejects.toThrow(/on the other\.$/);
  });

  test('any text column can be named as the reference', async () => {
    const files = { 't.csv': `Testo,Alfa\n${TEXTS.map((text) => `${text},${text} now`).join('\n')}\n` };
    await expect(importFiles(files)).rejects.toThrow('--reference from Testo and Alfa');
    expect((await importFiles(files, { reference: 'Testo' })).study.engines).toEqual([{ name: 'Alfa' }]);
  });
});
