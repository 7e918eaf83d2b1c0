import { expect, test } from 'vitest';
import * as edits from '../../../src/core/import/edits';
import { runToCompletion } from '../../../src/core/import/incremental-task';
import { parseStudyFile, serializeStudyFile } from '../../../src/core/serialization/study-file';
import { DEFAULT_SETTINGS } from '../../../src/core/model/settings';
import { arrangeTestFiles, importTestStudy } from '../formats/support';

const METADATA = { 'metadata.csv': 'id,topic\na,cats\nb,dogs\nc,mice\n' };
const createFiles = (...ids) =>
  Object.fromEntries(
    ids.flatMap((id) => [
      [`ref/${id}.txt`, `r${id}`],
      [`x/${id}.txt`, `x${id}`],
    ]),
  );
const getTopics = ({ recordings }) => Object.fromEntries(recordings.map(({ id, metadata }) => [id, metadata.topic]));
const getUnmatchedIds = ({ warnings }) => warnings.find(({ code }) => code === 'unmatched-metadata')?.excerpt;
const ALL_TOPICS = { a: 'cats', b: 'dogs', c: 'mice' };

test('a recording that is added later gets its row, also after saving, and the warning follows', async () => {
  const first = await importTestStudy({ ...createFiles('a', 'b'), ...METADATA });
  expect(getUnmatchedIds(first)).toBe('c');
  const { study: saved } = parseStudyFile([...serializeStudyFile(first, DEFAULT_SETTINGS)].join(''), 'saved');
  const study = await importTestStudy(createFiles('c'), saved);
  expect([getTopics(study), study.warnings]).toEqual([ALL_TOPICS, []]);
  expect(study.recordings[0]).toBe(saved.recordings[0]);
});

test('metadata may come before every transcript', async () => {
  const study = await importTestStudy(createFiles('a', 'b', 'c'), await importTestStudy(METADATA));
  expect([getTopics(study), study.warnings]).toEqual([ALL_TOPICS, []]);
});

test('a recording gets the row of its new id', async () => {
  const study = runToCompletion(
    edits.renameRecording(await importTestStudy({ ...createFiles('a', 'b', 'sea'), ...METADATA }), 'sea', 'c'),
  );
  expect([getTopics(study), study.warnings]).toEqual([ALL_TOPICS, []]);
});

test('a renamed recording keeps its row, also when the table is read again', async () => {
  const renamed = runToCompletion(
    edits.renameRecording(await importTestStudy({ ...createFiles('a', 'b', 'c'), ...METADATA }), 'c', 'z'),
  );
  const reread = runToCompletion(edits.replaceFiles(renamed, ['metadata.csv'], await arrangeTestFiles(METADATA)));
  for (const study of [renamed, reread])
    expect([getTopics(study), study.warnings]).toEqual([{ a: 'cats', b: 'dogs', z: 'mice' }, []]);
});

test('a recording that is removed and added again gets its row again', async () => {
  const first = await importTestStudy({ ...createFiles('a', 'b', 'c'), ...METADATA });
  const removed = runToCompletion(edits.removeTranscripts(first, ({ id }) => id === 'c'));
  expect(getTopics(await importTestStudy(createFiles('c'), removed))).toEqual(ALL_TOPICS);
});

test('metadata survives when the table of transcripts is read again', async () => {
  const table = { 't.csv': 'id,ref,x\na,ra,xa\nb,rb,xb\nc,rc,xc\n' };
  const study = runToCompletion(
    edits.replaceFiles(await importTestStudy({ ...table, ...METADATA }), ['t.csv'], await arrangeTestFiles(table)),
  );
  expect(getTopics(study)).toEqual(ALL_TOPICS);
});
