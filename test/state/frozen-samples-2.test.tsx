import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { expect, test } from 'vitest';
import { parseReviewFile } from '../../src/core/review/labeling/review-file';
import { parseSettingsLink } from '../../src/core/serialization/link';
import { parseSettingsFile } from '../../src/core/serialization/stored-settings';
import { parseStudyFile } from '../../src/core/serialization/study-file';
import { startSession } from '../../src/state/session';
import { loadStoredStudy } from '../../src/state/storage/study-library';
import { useWorkspace } from '../../src/state/workspace';

const readSample = (name: string) => readFileSync(`test/fixtures/stored/2/${name}`, 'utf8');
const { settings, plainSettings, study } = JSON.parse(readSample('meaning.json'));

test('links and files of version 2 open whole', () => {
  expect(parseSettingsLink(readSample('link.txt')).settings).toMatchObject(settings);
  expect(parseSettingsLink(readSample('plain-link.txt')).settings).toMatchObject(plainSettings);
  expect(parseSettingsFile(readSample('settings.json'), 'sample').settings).toMatchObject(settings);
  expect(parseStudyFile(readSample('study.hearsay.json'), 'sample')).toMatchObject({ study, settings });
  const { scheme, sample, reviewers } = study.review.labeling;
  expect(parseReviewFile(readSample('review.json'))).toMatchObject({
    scheme,
    sample,
    reviewer: { name: reviewers[0].name, judgments: reviewers[0].judgments },
  });
});

test('a browser as version 2 left it opens whole, with its unsaved keystrokes', async () => {
  const { database, localStorage: items } = JSON.parse(readSample('browser.json'));
  const storedDatabase = await openDB(database.name, database.version, {
    upgrade(newDatabase) {
      const studies = newDatabase.createObjectStore('studies', { keyPath: 'id' });
      const chunkStore = newDatabase.createObjectStore('chunks');
      for (const row of database.studies) void studies.put(row);
      for (const [key, text] of database.chunks) void chunkStore.put(text, key);
    },
  });
  storedDatabase.close();
  for (const key in items) localStorage.setItem(key, items[key]);

  await startSession();
  expect(useWorkspace.getState().study.recordings).toMatchObject([{ hypotheses: [{ text: 'typed last' }] }]);
  const { id } = database.studies.find(({ name }) => name === study.name);
  expect((await loadStoredStudy(id))?.snapshot).toMatchObject({
    study,
    settings,
    settingsOverride: { source: 'link', userSettings: plainSettings, externalSettings: settings },
  });
});
