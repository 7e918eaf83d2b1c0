import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { openDB } from 'idb';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/core/utils/input-error';
import { parseStudyFile, serializeStudyFile } from '../../../src/core/serialization/study-file';
import { listStudyRows, readStudyChunks } from '../../../src/state/storage/database';
import { StudyPersistence } from '../../../src/state/storage/study-persistence';
import { loadSnapshot } from '../../../src/state/storage/study-snapshot';

const { study, settings } = parseStudyFile(readFileSync('test/fixtures/stored/1/study.hearsay.json', 'utf8'), 'sample');
const persistence = new StudyPersistence({ study, settings, settingsOverride: null }, { onChange() {}, onFork() {} });
persistence.updateSnapshot(persistence.snapshot);
await persistence.save();
const database = await openDB('hearsay');
const row = await database.get('studies', persistence.id);
const chunks: Record<string, unknown> = {};
for (const key of await database.getAllKeys('chunks'))
  chunks[(key as string[])[1]] = JSON.parse(await database.get('chunks', key));

const INVALID_VALUES = [undefined, null, -1, 1e300, '', 'text', [], {}, [null]];

function listPaths(value: unknown): string[][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => [[key], ...listPaths(child).map((path) => [key, ...path])]);
}

test('with any stored value replaced, a study is refused with a message or is valid', async () => {
  await fc.assert(
    fc.property(fc.constantFrom(...listPaths(chunks)), fc.constantFrom(...INVALID_VALUES), async (path, value) => {
      const damaged = structuredClone(chunks);
      path.slice(0, -1).reduce((parent, key) => parent[key] as typeof damaged, damaged)[path.at(-1)!] = value;
      const loaded = await loadSnapshot(row, async (key) => JSON.stringify(damaged[key])).catch((error) => error);
      if (loaded instanceof InputError) return;
      expect(loaded).toHaveProperty('snapshot');
      const exported = [...serializeStudyFile(loaded.snapshot.study, loaded.snapshot.settings)].join('');
      const { recordings } = parseStudyFile(exported, 'export').study;
      expect(recordings.length === study.recordings.length || loaded.warning !== undefined).toBe(true);
    }),
    { numRuns: 1000 },
  );
});

test.each(['name', 'savedAt', 'engines', 'previewText', 'invented', 'isUnmodified'])(
  'a row with a damaged %s is listed, and its study opens whole',
  async (field) => {
    for (const value of INVALID_VALUES) {
      await database.put('studies', { ...row, [field]: value });
      const [listed] = await listStudyRows();
      expect(listed).toMatchObject({
        name: expect.any(String),
        engines: expect.any(Array),
        previewText: expect.any(String),
      });
      expect(new Date(listed.savedAt).getTime()).not.toBeNaN();
      const { snapshot } = await readStudyChunks(persistence.id, (stored, read) => loadSnapshot(stored!, read));
      expect(snapshot.study.recordings).toEqual(study.recordings);
    }
  },
);
