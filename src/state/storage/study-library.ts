import { showNotice } from '../notices';
import {
  deleteStoredStudy,
  listStudyRows,
  readStudyChunks,
  renameStudyRow,
  writeStudyChunks,
  type StudyRow,
} from './database';
import { createStudyPersistence, getLoadedStudies, deactivateStudy, useActiveStudy } from './active-study';
import { createStudyRow, type StudyPersistence } from './study-persistence';
import { isOpenInAnyTab } from './open-study-locks';
import { loadSnapshot } from './study-snapshot';

export interface StudyListEntry extends StudyRow {
  /** True if the study is only in this tab's memory, or is newer there. */
  isUnsaved: boolean;
}

function findLoadedStudy(id: string): StudyPersistence | undefined {
  return getLoadedStudies().find((persistence) => persistence.id === id);
}

/** Newest first. Without storage, it still lists what is in memory. */
export async function listStudies(): Promise<StudyListEntry[]> {
  const storedRows = await listStudyRows().catch((): StudyRow[] => []);
  const unsavedEntries = getLoadedStudies()
    .filter(({ isDirty }) => isDirty)
    .map((persistence) => ({
      ...createStudyRow(persistence.id, '', persistence.snapshot),
      isUnsaved: persistence.saveError !== null,
    }));
  const otherRows = storedRows.filter((row) => !unsavedEntries.some(({ id }) => id === row.id));
  return [...unsavedEntries, ...otherRows.map((row) => ({ ...row, isUnsaved: false }))];
}

/** Returns null if no study has this `id`. */
export async function loadStoredStudy(id: string): Promise<StudyPersistence | null> {
  return (
    findLoadedStudy(id) ??
    readStudyChunks(id, async (row, readChunk, keys) => {
      if (!row) return null;
      const { snapshot, warning } = await loadSnapshot(row, readChunk);
      if (warning) showNotice({ topic: 'rules-version', tone: 'warning', text: warning });
      return createStudyPersistence(snapshot, { id, heads: [row.head], chunkKeys: keys });
    })
  );
}

/** For a study that is not in the workspace. */
export async function renameStudy(id: string, name: string): Promise<void> {
  const persistence = findLoadedStudy(id);
  if (persistence)
    persistence.updateSnapshot({ ...persistence.snapshot, study: { ...persistence.snapshot.study, name } });
  else await renameStudyRow(id, name);
}

/** Deletes a loaded, inactive study from the database. */
export async function discardStudy(persistence: StudyPersistence): Promise<void> {
  await persistence.discardChanges();
  useActiveStudy.setState(({ pendingSaves }) => ({
    pendingSaves: pendingSaves.filter((other) => other !== persistence),
  }));
  if (persistence.isStored) await deleteStoredStudy(persistence.id);
}

/** Discards a study that has nothing worth keeping, unless another tab has it open. */
export async function discardIfUnused(persistence: StudyPersistence): Promise<void> {
  if (!(await isOpenInAnyTab(persistence.id))) await discardStudy(persistence);
}

/** Restores a deleted study. */
export type RestoreStudy = () => Promise<void>;

export function createStudyRestorer({ id, snapshot }: StudyPersistence): RestoreStudy {
  return () => {
    const persistence = createStudyPersistence(snapshot, { id, heads: [], chunkKeys: [] });
    persistence.updateSnapshot(persistence.snapshot);
    deactivateStudy(persistence);
    return persistence.save();
  };
}

/** Deletes an inactive study. Its storage is freed immediately; the data to restore it is held in memory. */
export async function deleteStudy(id: string): Promise<RestoreStudy> {
  const persistence = findLoadedStudy(id);
  if (persistence) {
    await discardStudy(persistence);
    return createStudyRestorer(persistence);
  }
  // The chunks are not parsed, so that a corrupt study can also be deleted and restored.
  const { row, chunks } = await readStudyChunks(id, async (storedRow, readChunk, keys) => {
    const texts = new Map<string, string>();
    for (const key of keys) texts.set(key, await readChunk(key));
    return { row: storedRow, chunks: [...texts].map(([key, text]) => ({ key, serialize: () => text })) };
  });
  await deleteStoredStudy(id);
  return async () => {
    if (row) await writeStudyChunks(row, chunks, []);
  };
}

/** Deletes the unmodified copies of an example that has been opened again. */
export async function deleteUnmodifiedExampleCopies({ id, snapshot }: StudyPersistence): Promise<void> {
  for (const study of await listStudies())
    if (
      study.isUnmodified &&
      study.name === snapshot.study.name &&
      study.id !== id &&
      !(await isOpenInAnyTab(study.id))
    )
      await deleteStudy(study.id);
}
