import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { correctReference, revertCorrection } from '../../../src/core/review/corrections';
import { countCorrections, getCurrentAnnotations } from '../../../src/core/comparison/annotations';
import { replaceTranscriptText } from '../../../src/core/import/edit-text';
import * as edits from '../../../src/core/import/edits';
import { replaceTranscript } from '../../../src/core/import/replace-transcript';
import { listEntries } from '../../../src/core/import/restore-edits';
import { runToCompletion } from '../../../src/core/import/incremental-task';
import { createTextGrid } from '../formats/samples';
import { arrangeTestFiles, summarizeTestStudy, importTestStudy } from '../formats/support';

const WIDE = 'id,reference,whisper,google,notes\na,ra,xa,ya,na\nb,rb,xb,yb,nb\nc,rc,xc,yc,nc\n';
const LONG =
  'id,reference,engine,hypothesis,notes\na,ra,whisper,xa,na\na,ra,google,ya,na\nb,rb,whisper,xb,nb\nb,rb,google,yb,nb\n';

async function rereadTable(study, content, rolesByName) {
  const columns = study.importState.files[0].columns.map(({ name, role }) => rolesByName[name] ?? role);
  const reading = await arrangeTestFiles({ 't.csv': content }, { choices: new Map([['t.csv', { columns }]]) });
  return runToCompletion(edits.replaceFiles(study, ['t.csv'], reading));
}

const describeEntries = (study) =>
  runToCompletion(listEntries(study))
    .map(({ id, role, transcript }) => `${id} ${role} ${transcript.text}`)
    .sort();

test.each([WIDE, LONG])(
  'reading a table again keeps every rename, move, removal and text edit (%#)',
  async (content) => {
    const initial = await importTestStudy({ 't.csv': content });
    const [id, engine] = [fc.constantFrom('a', 'b', 'new'), fc.constantFrom('whisper', 'google', 'acme')];
    const change = fc.record({
      kind: fc.nat(7),
      ids: fc.tuple(id, id),
      engines: fc.tuple(engine, engine),
      index: fc.nat(),
    });
    function applyEdit(study, { kind, ids, engines, index }) {
      const entries = runToCompletion(listEntries(study));
      if (entries.length === 0) return study;
      const { transcript } = entries[index % entries.length];
      const operations = [
        () => edits.renameEngine(study, ...engines),
        () => edits.renameRecording(study, ...ids),
        () => edits.removeTranscripts(study, (entry) => entry.role === engines[0]),
        () => edits.removeTranscripts(study, (entry) => entry.id === ids[0]),
        () => edits.removeTranscripts(study, (entry) => entry.transcript === transcript),
        () => edits.moveTranscript(study, transcript, ids[0], engines[0]),
        () => edits.swapReference(study, engines[0], 'former'),
        () => replaceTranscript(study, transcript, replaceTranscriptText(transcript, `${transcript.text}!`)),
      ];
      return runToCompletion(operations[kind]());
    }
    await fc.assert(
      fc.asyncProperty(fc.array(change, { maxLength: 5 }), async (changes) => {
        const edited = changes.reduce(applyEdit, initial);
        const reread = await rereadTable(edited, content, { notes: 'unused' });
        expect(describeEntries(reread)).toEqual(describeEntries(edited));
        expect(summarizeTestStudy(reread)).toEqual(summarizeTestStudy(edited));
      }),
      { numRuns: 500 },
    );
  },
);

test('a new engine column follows renamed and removed recordings', async () => {
  const renamed = runToCompletion(edits.renameRecording(await importTestStudy({ 't.csv': WIDE }), 'a', 'first'));
  const edited = runToCompletion(edits.removeTranscripts(renamed, ({ id, role }) => id === 'b' || role === 'google'));
  const study = await rereadTable(edited, WIDE, { notes: 'engine' });
  expect(summarizeTestStudy(study)).toEqual(['whisper | notes', 'first: ra | xa | na', 'c: rc | xc | nc']);
  expect(study.importState.unpairedTranscripts).toEqual([]);
});

test('a new id column replaces the ids, and keeps engine names and removals', async () => {
  const renamed = runToCompletion(edits.renameEngine(await importTestStudy({ 't.csv': WIDE }), 'whisper', 'acme'));
  const edited = runToCompletion(edits.removeTranscripts(renamed, ({ id }) => id === 'b'));
  const study = await rereadTable(edited, WIDE, { id: 'unused', notes: 'id' });
  expect(summarizeTestStudy(study)).toEqual(['acme | google', 'na: ra | xa | ya', 'nc: rc | xc | yc']);
});

test('a corrected reference stays corrected', async () => {
  const passage = { recording: 'a', engine: null, text: 'ra', range: { start: 0, end: 2 } };
  const corrected = correctReference(await importTestStudy({ 't.csv': WIDE }), passage, 'fixed', true);
  const study = await rereadTable(corrected, WIDE, { notes: 'unused' });
  expect([summarizeTestStudy(study)[1], countCorrections(study)]).toEqual(['a: fixed | xa | ya', 1]);
});

test('two engines that were joined stay one, also where their texts were equal', async () => {
  const content = 'id,reference,whisper,google,notes\na,ra,same,same,na\n';
  const joined = runToCompletion(edits.renameEngine(await importTestStudy({ 't.csv': content }), 'google', 'whisper'));
  expect(summarizeTestStudy(await rereadTable(joined, content, { notes: 'unused' }))).toEqual([
    'whisper',
    'a: ra | same',
  ]);
});

function correctWords(study, words, corrected, recordingIndex = 0) {
  const {
    id,
    reference: { text },
  } = study.recordings[recordingIndex];
  const start = text.lastIndexOf(words);
  const selection = { recording: id, engine: null, text, range: { start, end: start + words.length } };
  return correctReference(study, selection, corrected, true);
}

async function rereadFile(study, path, content, options) {
  const reading = await arrangeTestFiles({ [path]: content }, { choices: new Map([[path, options]]) });
  return runToCompletion(edits.replaceFiles(study, [path], reading));
}

const getReferenceText = (study) => study.recordings[0].reference.text.replaceAll('\n', ' | ');

test('corrections follow their recordings to the ids of a new id column', async () => {
  const corrected = correctWords(await importTestStudy({ 't.csv': WIDE }), 'rb', 'fixed', 1);
  const study = await rereadTable(corrected, WIDE, { id: 'unused', notes: 'id' });
  expect(getCurrentAnnotations(study).map(({ recording }) => recording)).toEqual(['nb']);
  expect(summarizeTestStudy(revertCorrection(study, 1))).toContain('nb: rb | xb | yb');
});

test('another encoding keeps corrections, also of misdecoded words, and removes those that it makes needless', async () => {
  const [path, content] = ['reference/a.txt', 'the café has crème and um twenty naïve cats'];
  const choices = new Map([[path, { encoding: 'windows-1252' }]]);
  let study = await importTestStudy({ [path]: content }, undefined, { choices });
  for (const [words, corrected] of [
    ['cafÃ©', 'café'],
    ['naÃ¯ve', 'native'],
    ['twenty', 'thirty'],
    ['um', ''],
  ])
    study = correctWords(study, words, corrected);
  study = await rereadFile(study, path, content, { encoding: 'utf-8' });
  expect([getReferenceText(study), countCorrections(study)]).toEqual(['the café has crème and thirty native cats', 3]);
  expect(getReferenceText([2, 3, 4].reduce(revertCorrection, study))).toBe(content);
});

test('other tiers keep each correction on its own speaker, and restore it when its tier is read again', async () => {
  const path = 'reference/a.TextGrid';
  const content = createTextGrid({
    Ann: [
      [0, 1, 'yes it is'],
      [6, 7, 'good bye'],
    ],
    Ben: [[3, 4, 'yes it is']],
  });
  const choices = new Map([[path, { tiers: ['Ben'] }]]);
  let study = correctWords(await importTestStudy({ [path]: content }, undefined, { choices }), 'it', 'this');
  const results = [];
  for (const tiers of [['Ann', 'Ben'], ['Ann'], ['Ann', 'Ben']]) {
    study = await rereadFile(study, path, content, { tiers });
    results.push([getReferenceText(study), countCorrections(study)]);
  }
  expect(results).toEqual([
    ['yes it is | yes this is | good bye', 1],
    ['yes it is | good bye', 0],
    ['yes it is | yes this is | good bye', 1],
  ]);
});
