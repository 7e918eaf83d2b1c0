import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Study } from '../../../src/core/model/study';
import { replaceTranscriptText } from '../../../src/core/import/edit-text';
import * as edits from '../../../src/core/import/edits';
import { runToCompletion } from '../../../src/core/import/incremental-task';
import { arrangeTestFiles, summarizeTestStudy, importTestStudy } from '../formats/support';

const importStudy = () =>
  importTestStudy({
    'ref/a.txt': 'ra',
    'ref/b.txt': 'rb',
    'x/a.txt': 'xa',
    'x/b.txt': 'xb',
    'y/a.txt': 'ya',
    'y/bee.txt': 'yb',
    'm.csv': 'id,topic\na,cats\n',
  });

const listTranscripts = ({ recordings, importState }: Study) =>
  [
    ...recordings.flatMap(({ reference, hypotheses }) => [reference, ...hypotheses]),
    ...importState!.unpairedTranscripts.map(({ transcript }) => transcript),
  ].filter((transcript) => transcript !== null);

test('pairing an unpaired transcript fills the gap and clears its warning, and touches no other recording', async () => {
  const before = await importStudy();
  const study = runToCompletion(
    edits.moveTranscript(before, before.importState!.unpairedTranscripts[0]!.transcript, 'b', 'y'),
  );
  expect(summarizeTestStudy(study)).toEqual(['x | y', 'a: ra | xa | ya', 'b: rb | xb | yb']);
  expect([before.warnings.length, study.warnings.length]).toEqual([1, 0]);
  expect(study.recordings[0]).toBe(before.recordings[0]);
});

test('an engine becomes the reference, and metadata stays with its recording', async () => {
  const study = runToCompletion(edits.swapReference(await importStudy(), 'x', 'old'));
  expect(summarizeTestStudy(study)).toEqual(['y | old', 'a: xa | ya | ra', 'b: xb | - | rb']);
  expect(study.recordings[0]!.metadata).toEqual({ topic: 'cats' });
});

test('a renamed engine keeps its index and details', async () => {
  const before = await importStudy();
  const study = runToCompletion(
    edits.renameEngine({ ...before, engines: [before.engines[0]!, { name: 'y', vendor: {} as never }] }, 'y', 'z'),
  );
  expect(study.engines).toEqual([{ name: 'x' }, { name: 'z', vendor: {} }]);
  expect(study.importState!.unpairedTranscripts).toMatchObject([{ role: 'z' }]);
});

test('reimporting a table replaces its columns, and removing it removes its metadata', async () => {
  const files = { 't.csv': 'id,ref,x,topic\n1,a b,a c,d\n' };
  const before = await importTestStudy(files);
  const importResult = await arrangeTestFiles(files, {
    choices: new Map([['t.csv', { columns: ['id', 'engine', 'unused', 'reference'] }]]),
  });
  const study = runToCompletion(edits.replaceFiles(before, ['t.csv'], importResult));
  expect(summarizeTestStudy(study)).toEqual(['ref', '1: d | a b']);
  expect(study.recordings[0]!.metadata).toEqual({});
  expect(runToCompletion(edits.replaceFiles(await importStudy(), ['m.csv'])).recordings[0]!.metadata).toEqual({});
});

test('no series of moves and renames loses a transcript or repeats an id', async () => {
  const initialStudy = await importStudy();
  const [id, engine] = [fc.constantFrom('a', 'b', 'bee', 'new'), fc.constantFrom('x', 'y', 'z')];
  const change = fc.oneof(
    fc.tuple(fc.nat(5), id, fc.option(engine)).map(
      ([transcriptIndex, to, role]) =>
        (study: Study) =>
          edits.moveTranscript(study, listTranscripts(study)[transcriptIndex]!, to, role),
    ),
    fc.tuple(engine, engine).map(
      ([from, to]) =>
        (study: Study) =>
          edits.renameEngine(study, from, to),
    ),
    fc.tuple(id, id).map(
      ([from, to]) =>
        (study: Study) =>
          edits.renameRecording(study, from, to),
    ),
    engine.map((name) => (study: Study) => edits.swapReference(study, name, 'old')),
  );
  await fc.assert(
    fc.property(fc.array(change, { maxLength: 6 }), (changes) => {
      const study = changes.reduce((current, applyChange) => runToCompletion(applyChange(current)), initialStudy);
      expect(
        listTranscripts(study)
          .map(({ text }) => text)
          .sort(),
      ).toEqual(['ra', 'rb', 'xa', 'xb', 'ya', 'yb']);
      expect(new Set(study.recordings.map((recording) => recording.id)).size).toBe(study.recordings.length);
      expect(study.recordings.every(({ hypotheses }) => hypotheses.length === study.engines.length)).toBe(true);
      const warnings = study.warnings.filter(({ code }) => code !== 'unmatched-metadata');
      expect(warnings.length > 0).toBe(study.importState!.unpairedTranscripts.length > 0);
    }),
  );
});

test('times and alternatives follow an edited text', () => {
  const spans = [0, 4, 8].map((initialStudy) => ({
    start: initialStudy,
    end: initialStudy + 3,
    startTime: initialStudy,
  }));
  const transcript = { text: 'one two six', spans, alternations: [{ start: 8, end: 11, alternatives: ['6'] }] };
  const edited = replaceTranscriptText(transcript, 'one tweeto six');
  expect(edited.spans!.map(({ start: initialStudy, end }) => edited.text.slice(initialStudy, end))).toEqual([
    'one',
    'tweeto',
    'six',
  ]);
  expect(edited.alternations).toEqual([{ start: 11, end: 14, alternatives: ['6'] }]);
});
