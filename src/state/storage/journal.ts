import * as v from 'valibot';
import { renameKeys } from '../../core/serialization/migrations';
import { readStudyChunks, studyRowSchema, writeStudyChunks, type StudyRow } from './database';
import { collectChunks, type StorageChunk } from './chunks';
import { loadSnapshot, serializeSnapshot, type StudySnapshot } from './study-snapshot';
import { getStorageKey, readStorageItem, writeStorageItem, listStorageItemNames } from './web-storage';

/** Changes that were not yet saved when a page closed. IndexedDB cannot be written by then; localStorage can. */
export interface Journal {
  row: StudyRow;
  /** The stored heads that these changes may replace. */
  expectedHeads: string[];
  /** Chunk texts by key. All other chunks are in the database. */
  chunks: Record<string, string>;
}

const journalSchema = v.object({
  row: studyRowSchema,
  expectedHeads: v.array(v.string()),
  chunks: v.record(v.string(), v.string()),
});

const VERSION_1_KEYS = { after: 'expectedHeads', pieces: 'chunks' };

const JOURNAL_KEY_PREFIX = 'unsaved:';

/** A study below this size is journaled in full, so recovery does not need the database. */
const MAX_FULL_JOURNAL_SIZE = 500_000;
/** Browsers give localStorage about five million characters. */
const MAX_JOURNAL_SIZE = 5_000_000;

const sumChunkSizes = (chunks: StorageChunk[]): number =>
  chunks.reduce((sum, { estimatedSize }) => sum + estimatedSize, 0);

/** Returns whether the journal fit in localStorage. */
export function writeJournal(
  name: string,
  row: StudyRow,
  expectedHeads: string[],
  allChunks: StorageChunk[],
  isStored: (key: string) => boolean,
): boolean {
  const chunks =
    sumChunkSizes(allChunks) < MAX_FULL_JOURNAL_SIZE ? allChunks : allChunks.filter(({ key }) => !isStored(key));
  if (sumChunkSizes(chunks) > MAX_JOURNAL_SIZE) return false;
  const journal: Journal = {
    row,
    expectedHeads,
    chunks: Object.fromEntries(chunks.map((chunk) => [chunk.key, chunk.serialize()])),
  };
  return writeStorageItem('localStorage', JOURNAL_KEY_PREFIX + name, journal);
}

export function deleteJournal(name: string): void {
  writeStorageItem('localStorage', JOURNAL_KEY_PREFIX + name, null);
}

export function isJournalKey(storageKey: string | null): boolean {
  return storageKey?.startsWith(getStorageKey(JOURNAL_KEY_PREFIX)) ?? false;
}

function readJournal(name: string): Journal | null {
  const storedJournal = readStorageItem('localStorage', JOURNAL_KEY_PREFIX + name);
  const result = v.safeParse(journalSchema, renameKeys(storedJournal, VERSION_1_KEYS));
  return result.success ? result.output : null;
}

function listJournalNames(): string[] {
  return listStorageItemNames('localStorage').flatMap((name) =>
    name.startsWith(JOURNAL_KEY_PREFIX) ? name.slice(JOURNAL_KEY_PREFIX.length) : [],
  );
}

export function listJournals(): { name: string; journal: Journal }[] {
  return listJournalNames().flatMap((name) => {
    const journal = readJournal(name);
    return journal ? { name, journal } : [];
  });
}

/** Removes the journals that cannot be parsed, and returns their count. */
export function dropDamagedJournals(): number {
  const damagedNames = listJournalNames().filter((name) => !readJournal(name));
  for (const name of damagedNames) deleteJournal(name);
  return damagedNames.length;
}

/** Saves `journal` under its own head key, so that several tabs may do so. On a conflict, leaves it in storage. */
export async function replayJournal(name: string, journal: Journal): Promise<void> {
  const { row, expectedHeads } = journal;
  const head = { ...serializeSnapshot(await loadJournalSnapshot(journal)), key: row.head };
  if ((await writeStudyChunks(row, collectChunks(head), expectedHeads)) && readJournal(name)?.row.head === row.head)
    deleteJournal(name);
}

export async function loadJournalSnapshot({ row, chunks }: Journal): Promise<StudySnapshot> {
  // A full journal is loaded without the database, whose failure may be why the study was not saved.
  const journalOnlyResult = await loadSnapshot(row, async (key) => chunks[key] ?? '').catch(() => null);
  const result =
    journalOnlyResult ??
    (await readStudyChunks(row.id, (_, readChunk) => loadSnapshot(row, async (key) => chunks[key] ?? readChunk(key))));
  return result.snapshot;
}
