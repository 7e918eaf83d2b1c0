import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/core/model/settings';
import { createTestSettings, createTestStudy } from '../support/studies';

async function openPage() {
  vi.resetModules();
  const page = {
    ...(await import('../../src/state/workspace')),
    ...(await import('../../src/state/notices')),
    ...(await import('../../src/state/open-study')),
    ...(await import('../../src/state/settings-override')),
    ...(await import('../../src/state/storage/active-study')),
    ...(await import('../../src/state/storage/study-library')),
  };
  const stopAutosave = page.startAutosave();
  const saveAndListStudies = async () => {
    await Promise.all(page.getLoadedStudies().map((persistence) => persistence.save()));
    return page.listStudies();
  };
  return {
    ...page,
    stopAutosave,
    saveAndListStudies,
    getSettings: () => page.useWorkspace.getState().settings,
    getActiveStudyId: () => page.useActiveStudy.getState().active.id,
  };
}

let page: Awaited<ReturnType<typeof openPage>>;
beforeEach(async () => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  sessionStorage.clear();
  page = await openPage();
});
afterEach(async () => {
  page.stopAutosave();
  await page.saveAndListStudies();
});

const createNamedStudy = (name: string) => ({ ...createTestStudy([[name, name]]), name });
const example = { ...createNamedStudy('Example'), invented: true };
const exampleSettings = { ...DEFAULT_SETTINGS, keywordGroups: [{ name: 'Invented', terms: ['enzyme'], event: false }] };
const studySpecificSettings = {
  language: 'te',
  excludedEngines: ['A'],
  excludedRecordings: ['r1'],
  filters: [{ column: 'c', values: ['x'] }],
};
const sharedSettings = createTestSettings('basic', { ...studySpecificSettings, ignored: ['theirs'] });

test('a new study inherits rules and lists, but not language, exclusions or filters', () => {
  page.openNewStudy(createNamedStudy('Old'));
  page.changeSettings('', { ...studySpecificSettings, rules: ['case'], ignored: ['mine'] });
  page.openNewStudy(createNamedStudy('New'));
  expect(page.getSettings()).toEqual({ ...DEFAULT_SETTINGS, rules: ['case'], ignored: ['mine'] });
});

test('settings made before there was any text apply to the files that follow', async () => {
  page.changeSettings('', { language: 'te', ignored: ['mine'] });
  await page.saveAndListStudies();
  page.openNewStudy(createNamedStudy('New'));
  expect(page.getSettings()).toMatchObject({ language: 'te', ignored: ['mine'] });
  await expect.poll(async () => (await page.saveAndListStudies()).map(({ name }) => name)).toEqual(['New']);
});

test('the open study is kept, and undo does not reach back into it', async () => {
  page.openNewStudy(createNamedStudy('Old'));
  const oldStudyId = page.getActiveStudyId();
  page.editWorkspace('', ({ study }) => ({ study: { ...study, name: 'Old, edited' } }));
  page.openNewStudy(createNamedStudy('New'));
  page.undo();
  expect((await page.saveAndListStudies()).map(({ name }) => name).sort()).toEqual(['New', 'Old, edited']);
  await page.openSavedStudy(oldStudyId);
  expect(page.useWorkspace.getState()).toMatchObject({ study: { name: 'Old, edited' }, past: [], future: [] });
});

test('examples neither accumulate nor propagate their keywords, and the lists survive them', async () => {
  page.changeSettings('', { ignored: ['mine'] });
  for (let attempt = 0; attempt < 3; attempt++) {
    page.openNewStudy(example, exampleSettings);
    page.changeSettings('', { rules: ['case'] });
    await page.saveAndListStudies();
  }
  await expect.poll(async () => (await page.saveAndListStudies()).filter(({ invented }) => invented).length).toBe(1);
  page.openNewStudy(createNamedStudy('Real'));
  expect(page.getSettings()).toEqual({ ...DEFAULT_SETTINGS, rules: ['case'], ignored: ['mine'] });
});

test('a modified example is kept', async () => {
  page.openNewStudy(example, exampleSettings);
  page.changeSettings('', { ignored: ['mine'] });
  await page.saveAndListStudies();
  page.openNewStudy(example, exampleSettings);
  await page.saveAndListStudies();
  expect(await page.saveAndListStudies()).toHaveLength(2);
});

test('files dropped after a link get all of its settings, and the study that was open keeps its own', async () => {
  page.openNewStudy(createNamedStudy('Mine'), createTestSettings('standard', { ignored: ['mine'] }));
  const userStudyId = page.getActiveStudyId();
  page.applySettingsOverride({ settings: sharedSettings });
  page.openNewStudy(createNamedStudy('Theirs'));
  expect(page.getSettings()).toEqual(sharedSettings);
  page.resolveSettingsOverride('merge');
  expect(page.getSettings()).toEqual({ ...sharedSettings, ignored: ['mine', 'theirs'] });

  await page.saveAndListStudies();
  await page.openSavedStudy(userStudyId);
  expect(page.getSettings()).toEqual(createTestSettings('standard', { ignored: ['mine'] }));
});

const getWarning = () => page.useNotices.getState().notices.find(({ tone }) => tone === 'warning');

test.each([
  ['new'],
  ['example'],
  ['new', 'new'],
  ['new', 'example'],
  ['example', 'new'],
  ['example', 'example', 'new', 'example'],
])('a link’s settings wait for files through: %s %s', async (...steps) => {
  page.applySettingsOverride({ settings: sharedSettings });
  for (const step of steps) {
    if (step === 'new') page.startBlankStudy();
    else page.openNewStudy(example, { ...exampleSettings, rules: page.getSettings().rules });
  }
  page.openNewStudy(createNamedStudy('Theirs'));
  await vi.dynamicImportSettled();
  expect(page.getSettings()).toEqual(sharedSettings);
  expect(getWarning()).toBeUndefined();
});

test('a later study says which of a link’s settings it lacks, and can apply them', async () => {
  page.applySettingsOverride({ settings: sharedSettings });
  page.openNewStudy(createNamedStudy('Theirs'));
  page.changeSettings('', { excludedEngines: [] });
  page.startBlankStudy();
  await vi.dynamicImportSettled();
  expect(getWarning()?.text).toContain('Only recordings where c is one of x');
  expect(getWarning()?.text).not.toContain('Engines set aside');
  getWarning()?.action?.run();
  expect(page.getSettings()).toEqual({ ...sharedSettings, excludedEngines: [] });
});

test('a study file says that it displaces a link’s settings', () => {
  page.applySettingsOverride({ settings: sharedSettings });
  page.openNewStudy(createNamedStudy('Imported'), DEFAULT_SETTINGS);
  getWarning()?.action?.run();
  expect(page.getSettings()).toEqual(sharedSettings);
});

test('lists survive a second link, with what was added under the first', async () => {
  page.openNewStudy(createNamedStudy('Mine'), createTestSettings('standard', { ignored: ['mine'] }));
  page.applySettingsOverride({ settings: sharedSettings });
  page.changeSettings('', { ignored: ['theirs', 'added'] });
  page.applySettingsOverride({ settings: createTestSettings('raw') });
  expect(page.getSettings()).toEqual(createTestSettings('raw'));
  page.resolveSettingsOverride('restore');
  expect(page.getSettings()).toEqual(createTestSettings('standard', { ignored: ['added', 'mine'] }));
});

test('deleting the open study can be undone', async () => {
  page.openNewStudy(createNamedStudy('Mine'));
  await page.saveAndListStudies();
  const restore = await page.deleteActiveStudy();
  expect(await page.saveAndListStudies()).toEqual([]);
  await restore();
  expect(await page.saveAndListStudies()).toMatchObject([{ name: 'Mine', previewText: 'Mine' }]);
});
