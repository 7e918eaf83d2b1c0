import 'fake-indexeddb/auto';
import * as fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import type { Study } from '../../../src/core/model/study';
import { listStudyRows, readStudyChunks } from '../../../src/state/storage/database';
import { listJournals, loadJournalSnapshot } from '../../../src/state/storage/journal';
import { StudyPersistence } from '../../../src/state/storage/study-persistence';
import { loadSnapshot } from '../../../src/state/storage/study-snapshot';
import { createTestSettings, createTestStudy } from '../../support/studies';

vi.stubGlobal('navigator', {});
vi.stubGlobal(
  'localStorage',
  Object.create({
    getItem(key: string) {
      return Reflect.get(this, key) ?? null;
    },
    setItem(key: string, value: string) {
      Reflect.set(this, key, value);
    },
    removeItem(key: string) {
      Reflect.deleteProperty(this, key);
    },
  }),
);
afterEach(() => vi.restoreAllMocks());

const listener = { onChange() {}, onFork() {} };
const createSnapshot = (study: Study) => ({ study, settings: createTestSettings(), settingsOverride: null });
const createStudyWithRows = (count: number, length = 100) =>
  createTestStudy(
    Array.from({ length: count }, (_, row) => [`${row} `.padEnd(length, 'a'), `${row} `.padEnd(length, 'b')]),
  );
const withReferenceText = (study: Study, row: number, text: string): Study => ({
  ...study,
  recordings: study.recordings.with(row, { ...study.recordings[row]!, reference: { text } }),
});

async function saveStudy(persistence: StudyPersistence, study: Study) {
  persistence.updateSnapshot(createSnapshot(study));
  await persistence.save();
}

async function createSavedStudy(study: Study) {
  const persistence = new StudyPersistence(createSnapshot(study), listener);
  await saveStudy(persistence, study);
  return persistence;
}

function reopenStudy(id: string) {
  return readStudyChunks(
    id,
    async (row, readChunk, keys) =>
      new StudyPersistence((await loadSnapshot(row!, readChunk)).snapshot, listener, {
        id,
        heads: [row!.head],
        chunkKeys: keys,
      }),
  );
}

async function countWrittenCharacters(persistence: StudyPersistence, study: Study) {
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  await saveStudy(persistence, study);
  return put.mock.calls.reduce((sum, [value]) => sum + JSON.stringify(value).length, 0);
}

test('after any edits, what is stored is the study, and nothing more', async () => {
  const step = fc.record({
    kind: fc.constantFrom('type', 'remove', 'reverse', 'undo', 'reload'),
    index: fc.nat(),
    length: fc.constantFrom(0, 20_000, 40_000),
  });
  await fc.assert(
    fc.property(fc.array(step, { maxLength: 8 }), async (steps) => {
      let persistence = await createSavedStudy(createStudyWithRows(24, 15_000));
      const history = [persistence.snapshot.study];
      for (const { kind, index, length } of steps) {
        if (kind === 'reload') persistence = await reopenStudy(persistence.id);
        let { study } = persistence.snapshot;
        const row = index % study.recordings.length;
        if (kind === 'type') study = withReferenceText(study, row, '\ud800'.padEnd(length, 'x'));
        if (kind === 'remove') study = { ...study, recordings: study.recordings.toSpliced(row, 1) };
        if (kind === 'reverse') study = { ...study, recordings: study.recordings.toReversed() };
        if (kind === 'undo') study = history[index % history.length]!;
        history.push(study);
        await saveStudy(persistence, study);
      }
      const unreadKeys = await readStudyChunks(persistence.id, async (row, readChunk, keys) => {
        const remainingKeys = new Set(keys);
        const { snapshot } = await loadSnapshot(row!, (key) => (remainingKeys.delete(key), readChunk(key)));
        expect(snapshot.study).toEqual(history.at(-1));
        return [...remainingKeys];
      });
      expect(unreadKeys).toEqual([]);
    }),
    { numRuns: 25 },
  );
});

test.each([
  ['many rows', createStudyWithRows(20_000)],
  ['long transcripts', createStudyWithRows(30, 100_000)],
])('an edit to one of %s rewrites little, also after a reload', async (_, study) => {
  const persistence = await reopenStudy((await createSavedStudy(study)).id);
  expect(
    await countWrittenCharacters(persistence, withReferenceText(persistence.snapshot.study, 17, 'changed')),
  ).toBeLessThan(250_000);
});

test('renaming a study rewrites no transcript', async () => {
  const persistence = await createSavedStudy(createStudyWithRows(2000));
  expect(await countWrittenCharacters(persistence, { ...persistence.snapshot.study, name: 'Other' })).toBeLessThan(
    2000,
  );
});

test('a save that fails halfway leaves the earlier state whole, and the next save completes it', async () => {
  const before = createStudyWithRows(3000);
  const persistence = await createSavedStudy(before);
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  put.mockImplementationOnce(Reflect.get(IDBObjectStore.prototype, 'add')).mockImplementationOnce(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  const after = createStudyWithRows(3001, 110);
  await saveStudy(persistence, after);
  expect(persistence).toMatchObject({ isDirty: true, saveError: 'The browser’s storage is full.' });
  expect((await reopenStudy(persistence.id)).snapshot.study).toEqual(before);

  await persistence.save();
  expect(persistence).toMatchObject({ isDirty: false, saveError: null });
  expect((await reopenStudy(persistence.id)).snapshot.study).toEqual(after);
});

test('a study that another tab has saved continues as a copy', async () => {
  const first = await createSavedStudy(createStudyWithRows(2));
  const second = await reopenStudy(first.id);
  await saveStudy(first, withReferenceText(first.snapshot.study, 0, 'first'));
  await saveStudy(second, withReferenceText(second.snapshot.study, 0, 'second'));
  const storedRows = (await listStudyRows()).filter(({ id }) => [first.id, second.id].includes(id));
  expect(storedRows.map(({ name, previewText }) => `${name}: ${previewText}`).sort()).toEqual([
    'Test (copy): second',
    'Test: first',
  ]);
});

test('the journal of a large study holds only the change, whether or not a save in progress commits', async () => {
  const original = createStudyWithRows(20_000);
  const persistence = await createSavedStudy(original);
  persistence.updateSnapshot(createSnapshot(withReferenceText(original, 0, 'under way')));
  const saving = persistence.save();
  await new Promise((resolve) => setImmediate(resolve));
  const last = withReferenceText(original, 19_999, 'last keystroke');
  persistence.updateSnapshot(createSnapshot(last));
  expect(persistence.journalChanges()).toBe(true);
  const [{ journal }] = listJournals();
  expect(JSON.stringify(journal).length).toBeLessThan(500_000);

  await saving;
  expect((await loadJournalSnapshot(journal)).study).toEqual(last);
  expect(journal.expectedHeads).toContain((await listStudyRows()).find(({ id }) => id === persistence.id)!.head);
  await persistence.discardChanges();
});

test('journaling fails when the unsaved changes exceed the size limit', async () => {
  const persistence = new StudyPersistence(createSnapshot(createStudyWithRows(1)), listener);
  persistence.updateSnapshot(createSnapshot(createStudyWithRows(40, 100_000)));
  expect(persistence.journalChanges()).toBe(false);
  await persistence.discardChanges();
});
