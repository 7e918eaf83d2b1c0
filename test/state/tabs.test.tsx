import 'fake-indexeddb/auto';
import * as fc from 'fast-check';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createTestSettings, createTestStudy } from '../support/studies';

const stopCallbacks: (() => void)[] = [];

/** A separate instance of the stores, over the one database. */
async function openTab() {
  vi.resetModules();
  const tab = {
    ...(await import('../../src/state/workspace')),
    ...(await import('../../src/state/notices')),
    ...(await import('../../src/state/open-study')),
    ...(await import('../../src/state/storage/active-study')),
    ...(await import('../../src/state/storage/journal')),
    ...(await import('../../src/state/storage/study-library')),
    ...(await import('../../src/state/storage/tab-sync')),
  };
  stopCallbacks.push(tab.startAutosave(), tab.startTabSync());
  const getOpenStudy = () => tab.useActiveStudy.getState().active;
  return {
    ...tab,
    getOpenStudy,
    getWorkspace: () => tab.useWorkspace.getState(),
    getText: () => tab.useWorkspace.getState().study.recordings[0].reference.text,
    saveStudy: () => getOpenStudy().save(),
    listNames: async () => (await tab.listStudies()).map(({ name }) => name).sort(),
    setName: (name: string) => tab.editWorkspace('', ({ study }) => ({ study: { ...study, name } })),
    setText: (text: string) =>
      tab.editWorkspace('', ({ study }) => ({
        study: { ...study, recordings: study.recordings.with(0, { ...study.recordings[0], reference: { text } }) },
      })),
  };
}

let first: Awaited<ReturnType<typeof openTab>>;
let second: typeof first;
let studyId: string;

async function openSharedStudy() {
  const longText = 'word '.repeat(8000);
  first.openNewStudy(
    {
      ...createTestStudy([
        ['start', 'start'],
        [longText, longText],
      ]),
      name: 'Pilot',
    },
    createTestSettings(),
  );
  await first.saveStudy();
  studyId = first.getOpenStudy().id;
  await second.openSavedStudy(studyId);
}

beforeEach(async () => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  first = await openTab();
  second = await openTab();
  await openSharedStudy();
});
afterEach(() => stopCallbacks.splice(0).forEach((stop) => stop()));

test('tabs take turns editing one study, and unchanged transcripts keep their identity', async () => {
  const { reference } = second.getWorkspace().study.recordings[1];
  first.setText('from the first');
  await first.saveStudy();
  await expect.poll(second.getText).toBe('from the first');
  expect(second.getWorkspace().study.recordings[1].reference).toBe(reference);
  second.setText('from the second');
  await second.saveStudy();
  await expect.poll(first.getText).toBe('from the second');
  first.undo();
  expect(first.getText()).toBe('from the second');
  expect(await first.listNames()).toEqual(['Pilot']);
});

test('a rename from the list survives an edit and an undo in the tab that shows the study', async () => {
  first.startBlankStudy();
  second.setText('edited');
  await first.renameStudy(studyId, 'Renamed');
  await second.saveStudy();
  second.undo();
  await second.saveStudy();
  expect(second.getText()).toBe('start');
  expect(await first.listNames()).toEqual(['Renamed']);
});

test('simultaneous edits are never lost, and fork only if both change the same part', async () => {
  const edits = {
    name: (tab: typeof first, value: string) => tab.setName(value),
    text: (tab: typeof first, value: string) => tab.setText(value),
    settings: (tab: typeof first, value: string) => tab.changeSettings('', { ignored: [value] }),
  };
  const parts = fc.subarray(['name', 'text', 'settings'] as const, { minLength: 1 });
  await fc.assert(
    fc.property(parts, parts, async (firstParts, secondParts) => {
      await openSharedStudy();
      for (const part of firstParts) edits[part](first, 'first');
      for (const part of secondParts) edits[part](second, 'second');
      await first.saveStudy();
      await second.saveStudy();
      await first.getOpenStudy().refresh();
      const hasConflict = firstParts.some((part) => secondParts.includes(part));
      expect(second.getOpenStudy().id !== studyId).toBe(hasConflict);
      for (const tab of [first, second]) {
        const { study, settings } = tab.getWorkspace();
        const actual = { name: study.name, text: tab.getText(), settings: settings.ignored[0] };
        for (const part of tab === first || !hasConflict ? firstParts : []) expect(actual[part]).toContain('first');
        for (const part of tab === second || !hasConflict ? secondParts : []) expect(actual[part]).toContain('second');
      }
    }),
    { numRuns: 25 },
  );
});

test('a deleted study is not shown as saved, until the deletion is undone or the study is edited', async () => {
  const restore = await first.deleteActiveStudy();
  await expect.poll(() => second.getOpenStudy().isDeleted).toBe(true);
  expect(second.getOpenStudy().isStored).toBe(false);
  await restore();
  await expect.poll(() => second.getOpenStudy().isStored).toBe(true);
  expect(second.useNotices.getState().notices).toEqual([]);

  await first.deleteStudy(studyId);
  await expect.poll(() => second.getOpenStudy().isDeleted).toBe(true);
  second.setText('still needed');
  await second.saveStudy();
  expect(await first.listStudies()).toMatchObject([{ name: 'Pilot', previewText: 'still needed' }]);
});

test('the journal of a closing tab reaches the other, and the tab can go on if it stays open', async () => {
  first.setText('last keystroke');
  first.getOpenStudy().journalChanges();
  const [{ name, journal }] = second.listJournals();
  await second.replayJournal(name, journal);
  await expect.poll(second.getText).toBe('last keystroke');
  first.getOpenStudy().journalChanges();
  expect(second.listJournals()).toEqual([]);
  await first.saveStudy();
  expect(await first.listStudies()).toMatchObject([{ head: journal.row.head }]);
  first.setText('stayed open');
  await first.saveStudy();
  expect(await first.listStudies()).toMatchObject([{ name: 'Pilot', previewText: 'stayed open' }]);
});

test('a link that is being viewed stays in use when another tab changes the study', async () => {
  second.applySettingsOverride({ settings: createTestSettings('raw') });
  first.changeSettings('', { ignored: ['mine'] });
  first.setText('changed');
  await first.saveStudy();
  await expect.poll(second.getText).toBe('changed');
  expect(second.getWorkspace().settings).toEqual(createTestSettings('raw'));
  second.setText('changed again');
  await second.saveStudy();
  expect(second.getOpenStudy().snapshot.settingsOverride?.userSettings.ignored).toEqual(['mine']);
});
