import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { expect, test } from 'vitest';
import { parseSettingsLink } from '../../src/core/serialization/link';
import { parseSettingsFile } from '../../src/core/serialization/stored-settings';
import { parseStudyFile } from '../../src/core/serialization/study-file';
import { startSession } from '../../src/state/session';
import { listStudies, loadStoredStudy } from '../../src/state/storage/study-library';
import { useWorkspace } from '../../src/state/workspace';

const readSample = (name: string) => readFileSync(`test/fixtures/stored/1/${name}`, 'utf8');
const VERSION_2_NAMES = new Map(
  Object.entries({
    intake: 'importState',
    leftovers: 'unpairedTranscripts',
    choices: 'options',
    chosen: 'isSelected',
    sheets: 'annotations',
    said: 'referenceText',
    heard: 'hypothesisText',
  }),
);

/** A `JSON.parse` reviver that states version 1's meaning in the current model. */
function reviveVersion1Meaning(key, value) {
  if (key === 'status' && value === 'stray') return 'ignored';
  // Version 1 stored diagnostics as strings. A string without an excerpt migrates to `message`.
  if ((key === 'warnings' || key === 'notes') && Array.isArray(value))
    return value.map((item) => (typeof item === 'string' ? { message: item } : item));
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  if ('inaudibleAbsorbs' in value) {
    const { inaudibleAbsorbs, rules, ...others } = value;
    return { ...others, rules: inaudibleAbsorbs ? [...rules, 'unintelligible'] : rules };
  }
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [VERSION_2_NAMES.get(name) ?? name, field]));
}

const { settings, plainSettings, study } = JSON.parse(readSample('meaning.json'), reviveVersion1Meaning);

test('a link of version 1 opens, and what it leaves out keeps its meaning', () => {
  expect(parseSettingsLink(readSample('link.txt')).settings).toMatchObject(settings);
  expect(parseSettingsLink(readSample('plain-link.txt')).settings).toMatchObject(plainSettings);
});

test('a settings file of version 1 opens', () => {
  expect(parseSettingsFile(readSample('settings.json'), 'sample').settings).toMatchObject(settings);
});

test('a study file of version 1 opens whole', () => {
  expect(parseStudyFile(readSample('study.hearsay.json'), 'sample')).toMatchObject({ study, settings });
});

test('a browser as version 1 left it opens whole, with its unsaved keystrokes', async () => {
  const { database, localStorage: items } = JSON.parse(readSample('browser.json'));
  const storedDatabase = await openDB(database.name, database.version, {
    upgrade(newDatabase) {
      const studies = newDatabase.createObjectStore('studies', { keyPath: 'id' });
      const chunkStore = newDatabase.createObjectStore('pieces');
      for (const row of database.studies) void studies.put(row);
      for (const [key, text] of database.pieces) void chunkStore.put(text, key);
    },
  });
  storedDatabase.close();
  for (const key in items) localStorage.setItem(key, items[key]);

  await startSession();
  expect(useWorkspace.getState().study.recordings).toMatchObject([
    { id: 'talk', reference: { text: 'word '.repeat(6000) }, hypotheses: [{ text: 'typed last' }] },
  ]);
  expect((await loadStoredStudy('full'))?.snapshot).toMatchObject({
    study,
    settings,
    settingsOverride: { source: 'link', userSettings: plainSettings, externalSettings: settings },
  });
  expect(await listStudies()).toContainEqual(
    expect.objectContaining({ id: 'full', previewText: 'Hello Jon, I want a refund.', isUnmodified: false }),
  );
  expect([...(await openDB(database.name)).objectStoreNames]).toEqual(['chunks', 'studies']);
});
