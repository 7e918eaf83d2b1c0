import { deleteDB, openDB, unwrap, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import * as v from 'valibot';
import { InputError } from '../../core/utils/input-error';
import { renameKeys } from '../../core/serialization/migrations';
import type { StorageChunk, ChunkReader } from './chunks';
import { createRandomId } from './random-id';

/** A study's summary, as displayed in the study list. */
export interface StudyRow {
  id: string;
  name: string;
  /** The key of the head chunk. Every save generates a new one, so it also serves as a revision id. */
  head: string;
  savedAt: number;
  recordings: number;
  engines: string[];
  /** The first words of the first reference. */
  previewText: string;
  invented: boolean;
  /** True for an unmodified example. */
  isUnmodified: boolean;
}

/** The latest time that a `Date` can hold. */
const MAX_TIMESTAMP = 8.64e15;

/** A row only summarizes its study, so a damaged field gets a fallback and the study can still be listed. */
const rowFieldsSchema = v.object({
  id: v.string(),
  name: v.fallback(v.string(), 'Study with a damaged name'),
  head: v.fallback(v.string(), ''),
  savedAt: v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_TIMESTAMP)), 0),
  recordings: v.fallback(v.number(), 0),
  engines: v.fallback(v.array(v.string()), []),
  previewText: v.fallback(v.string(), ''),
  invented: v.fallback(v.boolean(), false),
  isUnmodified: v.fallback(v.boolean(), false),
} satisfies Record<keyof StudyRow, v.GenericSchema>);

/** Also reads a version 1 row, which is rewritten at the study's next save. */
export const studyRowSchema = v.pipe(
  v.unknown(),
  v.transform((row) => renameKeys(row, { opening: 'previewText', untouched: 'isUnmodified' })),
  rowFieldsSchema,
);

/** Returns undefined unless `storedRow` is an object with an id. */
function parseRow(storedRow: unknown): StudyRow | undefined {
  const result = v.safeParse(studyRowSchema, storedRow);
  return result.success ? result.output : undefined;
}

interface DatabaseSchema extends DBSchema {
  studies: { key: string; value: StudyRow };
  chunks: { key: [study: string, chunk: string]; value: string };
}

type StoreNames = ['studies', 'chunks'];
type WriteTransaction = IDBPTransaction<DatabaseSchema, StoreNames, 'readwrite'>;

const DATABASE_NAME = 'hearsay';
const DATABASE_VERSION = 2;
const STORE_NAMES: StoreNames = ['studies', 'chunks'];

let connection: Promise<IDBPDatabase<DatabaseSchema>> | undefined;
let onErased = (): void => {};

/** `listener` is called when any tab erases the database. */
export function setEraseListener(listener: () => void): void {
  onErased = listener;
}

const CHANNEL_NAME = 'hearsay-studies';

/** Calls `listener` after any tab, this one included, changes a stored study. Returns a function that unsubscribes. */
export function subscribeToStudyChanges(listener: (studyId: string) => void): () => void {
  const channel = new BroadcastChannel(CHANNEL_NAME);
  channel.addEventListener('message', ({ data }: MessageEvent<string>) => listener(data));
  return () => channel.close();
}

function broadcastChange(studyId: string): void {
  const channel = new BroadcastChannel(CHANNEL_NAME);
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a channel has no target origin
  channel.postMessage(studyId);
  channel.close();
}

async function connectToDatabase(): Promise<IDBPDatabase<DatabaseSchema>> {
  try {
    const database = await (connection ??= openDB<DatabaseSchema>(DATABASE_NAME, DATABASE_VERSION, {
      upgrade(newDatabase, oldVersion, _, transaction) {
        if (oldVersion === 1) {
          unwrap(transaction).objectStore('pieces').name = 'chunks';
          return;
        }
        newDatabase.createObjectStore('studies', { keyPath: 'id' });
        newDatabase.createObjectStore('chunks');
      },
      blocking(_, requestedVersion, event) {
        (event.target as IDBDatabase).close();
        connection = undefined;
        if (requestedVersion === null) onErased();
      },
      terminated: () => (connection = undefined),
    }));
    return database;
  } catch (error) {
    connection = undefined;
    throw error;
  }
}

/** An array sorts after every string. */
const getChunkKeyRange = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

/** Runs `runRequests` in one atomic transaction. */
async function runWriteTransaction<Result>(
  studyId: string,
  runRequests: (transaction: WriteTransaction) => Promise<Result>,
): Promise<Result> {
  const transaction = (await connectToDatabase()).transaction(STORE_NAMES, 'readwrite');
  try {
    const [result] = await Promise.all([runRequests(transaction), transaction.done]);
    broadcastChange(studyId);
    return result;
  } catch (error) {
    // A request's error only reports the abort; the transaction's error has the cause.
    if (transaction.error) throw transaction.error;
    transaction.abort();
    throw error;
  }
}

export async function listStudyRows(): Promise<StudyRow[]> {
  return (await (await connectToDatabase()).getAll('studies'))
    .flatMap((row) => parseRow(row) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);
}

/**
 * Saves a study. Returns false if its stored head is not in `expectedHeads`, which means that another tab has saved it.
 * `chunks` are written one at a time, so that the main thread stays responsive.
 */
export function writeStudyChunks(
  row: StudyRow,
  chunks: Iterable<Pick<StorageChunk, 'key' | 'serialize'>>,
  expectedHeads: string[],
): Promise<boolean> {
  return runWriteTransaction(row.id, async (transaction) => {
    const studies = transaction.objectStore('studies');
    const store = transaction.objectStore('chunks');
    const storedRow = parseRow(await studies.get(row.id));
    if (storedRow && !expectedHeads.includes(storedRow.head)) return false;
    const unusedKeys = new Set((await store.getAllKeys(getChunkKeyRange(row.id))).map(([, key]) => key));
    for (const chunk of chunks)
      if (!unusedKeys.delete(chunk.key)) await store.put(chunk.serialize(), [row.id, chunk.key]);
    await Promise.all([...[...unusedKeys].map((key) => store.delete([row.id, key])), studies.put(row)]);
    return true;
  });
}

/** `consume` reads a consistent snapshot of the study, provided that it awaits only `readChunk`. */
export async function readStudyChunks<Result>(
  id: string,
  consume: (row: StudyRow | undefined, readChunk: ChunkReader, keys: string[]) => Promise<Result>,
): Promise<Result> {
  const transaction = (await connectToDatabase()).transaction(STORE_NAMES);
  const store = transaction.objectStore('chunks');
  const readChunk: ChunkReader = async (key) => {
    const text = await store.get([id, key]);
    if (text === undefined) throw new InputError('A part of it is missing from the browser’s storage.');
    return text;
  };
  const runRequests = async (): Promise<Result> => {
    const row = parseRow(await transaction.objectStore('studies').get(id));
    return consume(
      row,
      readChunk,
      (await store.getAllKeys(getChunkKeyRange(id))).map(([, key]) => key),
    );
  };
  const [result] = await Promise.all([runRequests(), transaction.done]);
  return result;
}

/** The head gets a new key, as at any save, so that a tab with the old name cannot overwrite the new one. */
export function renameStudyRow(id: string, name: string): Promise<void> {
  return runWriteTransaction(id, async (transaction) => {
    const studies = transaction.objectStore('studies');
    const store = transaction.objectStore('chunks');
    const row = parseRow(await studies.get(id));
    if (!row) return;
    const head = createRandomId();
    const headText = await store.get([id, row.head]);
    if (headText !== undefined) await Promise.all([store.put(headText, [id, head]), store.delete([id, row.head])]);
    await studies.put({ ...row, name, head });
  });
}

export function deleteStoredStudy(id: string): Promise<void> {
  return runWriteTransaction(id, async (transaction) => {
    await Promise.all([
      transaction.objectStore('studies').delete(id),
      transaction.objectStore('chunks').delete(getChunkKeyRange(id)),
    ]);
  });
}

export async function eraseDatabase(): Promise<void> {
  await deleteDB(DATABASE_NAME);
}
