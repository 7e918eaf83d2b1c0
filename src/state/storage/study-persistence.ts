import { getErrorMessage } from '../../core/utils/input-error';
import { truncateText } from '../../core/utils/format';
import { flushPendingEdits } from '../pending-edits';
import { readStudyChunks, writeStudyChunks, type StudyRow } from './database';
import { deleteJournal, writeJournal } from './journal';
import { mergeSnapshots } from './merge-snapshots';
import { collectChunks, type StorageChunk } from './chunks';
import { createRandomId } from './random-id';
import { loadSnapshot, serializeSnapshot, type StudySnapshot } from './study-snapshot';

/** Delay from the first unsaved change to the save, which batches a burst of keystrokes. */
const SAVE_DELAY_MILLISECONDS = 300;
const PREVIEW_LENGTH = 80;

export interface PersistenceListener {
  onChange(persistence: StudyPersistence): void;
  /** Another tab's changes were merged into `persistence.snapshot`, which was `previousSnapshot`. */
  merged?(persistence: StudyPersistence, previousSnapshot: StudySnapshot): void;
  /** Another tab deleted the study, which had no unsaved changes here. */
  deleted?(persistence: StudyPersistence): void;
  /** Another tab saved a conflicting change, so this one has gone on as a copy under a new id and name. */
  onFork(persistence: StudyPersistence, previousName: string): void;
}

/** A study's state in the database. */
export interface StudyStorageState {
  id: string;
  /** The stored heads that this tab loaded or wrote. */
  heads: string[];
  chunkKeys: string[];
  /** Its journal's name, if it was recovered from one. */
  journalName?: string;
}

export function describeStorageError(error: unknown): string {
  const name = error instanceof Error || error instanceof DOMException ? error.name : '';
  if (name === 'QuotaExceededError') return 'The browser’s storage is full.';
  if (name === 'VersionError') return 'A newer version of Hearsay has taken over the browser’s storage.';
  return name === 'InputError' ? getErrorMessage(error) : 'The browser’s storage is not available.';
}

export function createStudyRow(id: string, head: string, { study, isUnmodified }: StudySnapshot): StudyRow {
  return {
    id,
    head,
    name: study.name,
    savedAt: Date.now(),
    recordings: study.recordings.length,
    engines: study.engines.map(({ name }) => name),
    previewText: truncateText(study.recordings[0]?.reference.text ?? '', PREVIEW_LENGTH),
    invented: study.invented ?? false,
    isUnmodified: isUnmodified ?? false,
  };
}

/** A study loaded in this tab, with its save state. */
export class StudyPersistence {
  id: string;
  snapshot: StudySnapshot;
  /** Has changes that are not in the database. */
  isDirty = false;
  /** The error message of the latest save, or null if it succeeded. */
  saveError: string | null = null;
  /** Another tab deleted it. The next change stores it again. */
  isDeleted = false;
  readonly journalName: string;

  /** The snapshot as last read from or written to the database: the base of a three-way merge. */
  #baseSnapshot: StudySnapshot | null;
  /** A save and a journal of the same snapshot share one head key, so that other tabs see one change. */
  readonly #headsBySnapshot = new WeakMap<StudySnapshot, StorageChunk>();
  #journaledSnapshot: StudySnapshot | undefined;
  #heads: string[];
  #storedKeys: Set<string>;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #saveQueue: Promise<void> = Promise.resolve();
  readonly #listener: PersistenceListener;

  constructor(snapshot: StudySnapshot, listener: PersistenceListener, storageState?: StudyStorageState) {
    this.snapshot = snapshot;
    this.id = storageState?.id ?? createRandomId();
    this.#heads = storageState?.heads ?? [];
    this.#storedKeys = new Set(storageState?.chunkKeys);
    this.#baseSnapshot = this.#heads.length > 0 && !storageState?.journalName ? snapshot : null;
    this.journalName = storageState?.journalName ?? createRandomId();
    this.#listener = listener;
  }

  /** True if the study is in the database or a save is pending. */
  get isStored(): boolean {
    return this.isDirty || this.#heads.length > 0;
  }

  updateSnapshot(snapshot: StudySnapshot): void {
    this.snapshot = snapshot;
    this.isDirty = true;
    this.#timer ??= setTimeout(() => void this.save(), SAVE_DELAY_MILLISECONDS);
    this.#listener.onChange(this);
  }

  /** Saves any changes now. Never rejects: see `saveError`. */
  save(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return (this.#saveQueue = this.#saveQueue.then(async () => {
      if (!this.isDirty) return;
      try {
        // A stored version that cannot be read counts as a conflict, and is left as it is.
        while (!(await this.#writeSnapshot())) if (!(await this.#mergeStored().catch(() => false))) this.#fork();
        this.saveError = null;
      } catch (error) {
        this.saveError = describeStorageError(error);
      }
      this.#listener.onChange(this);
    }));
  }

  /** Takes over what other tabs have saved. With unsaved changes it does nothing: the next save merges them. */
  refresh(): Promise<void> {
    const refreshed = this.#saveQueue.then(async () => {
      if (!this.isDirty && (this.isStored || this.isDeleted)) await this.#mergeStored();
    });
    this.#saveQueue = refreshed.catch(() => {});
    return refreshed;
  }

  /** Discards unsaved changes, and waits for any save in progress. */
  async discardChanges(): Promise<void> {
    this.isDirty = false;
    await this.save();
    this.isDirty = false;
    this.saveError = null;
    deleteJournal(this.journalName);
  }

  /** Writes any unsaved changes to the journal for the next page load. Returns false if that fails. */
  journalChanges(): boolean {
    // A closing page calls this twice, and another tab may have replayed the first journal by then.
    if (!this.isDirty || this.#journaledSnapshot === this.snapshot) return true;
    const head = this.#getHead(this.snapshot);
    const row = createStudyRow(this.id, head.key, this.snapshot);
    const chunks = [...collectChunks(head)];
    // Another tab may replay the journal, and this page may stay open after all.
    this.#expectHead(head.key, chunks);
    const isWritten = writeJournal(this.journalName, row, this.#heads, chunks, (key) => this.#storedKeys.has(key));
    if (isWritten) this.#journaledSnapshot = this.snapshot;
    return isWritten;
  }

  #getHead(snapshot: StudySnapshot): StorageChunk {
    return this.#headsBySnapshot.getOrInsertComputed(snapshot, serializeSnapshot);
  }

  /** Records that the database may hold either its earlier state or `headKey`. A journal must suit both. */
  #expectHead(headKey: string, chunks: StorageChunk[]): void {
    this.#heads = [...this.#heads, headKey];
    this.#storedKeys = new Set(chunks.map(({ key }) => key)).intersection(this.#storedKeys);
  }

  async #writeSnapshot(): Promise<boolean> {
    // Abandoned during a merge.
    if (!this.isDirty) return true;
    const { snapshot } = this;
    const head = this.#getHead(snapshot);
    const chunks: StorageChunk[] = [...collectChunks(head)];
    this.#expectHead(head.key, chunks);
    if (!(await writeStudyChunks(createStudyRow(this.id, head.key, snapshot), chunks, this.#heads))) return false;
    this.#heads = [head.key];
    this.#storedKeys = new Set(chunks.map(({ key }) => key));
    this.#baseSnapshot = snapshot;
    if (this.#journaledSnapshot === snapshot) this.#journaledSnapshot = undefined;
    this.isDeleted = false;
    this.isDirty &&= this.snapshot !== snapshot;
    if (!this.isDirty) deleteJournal(this.journalName);
    return true;
  }

  /** Merges the stored version into `snapshot`. Returns false, and changes nothing, on a conflict. */
  async #mergeStored(): Promise<boolean> {
    const stored = await readStudyChunks(this.id, async (row, read, keys) => {
      if (!row) return 'missing';
      if (this.#heads.includes(row.head)) return 'current';
      const cache = new Map([...collectChunks(serializeSnapshot(this.snapshot))].map((chunk) => [chunk.key, chunk]));
      return { ...(await loadSnapshot(row, Object.assign(read, { cache }))), head: row.head, keys };
    });
    if (stored === 'current') return true;
    if (stored === 'missing') {
      this.#markDeleted();
      return true;
    }
    // Text that is still being typed is a local change too.
    flushPendingEdits();
    const previousSnapshot = this.snapshot;
    const merged = mergeSnapshots(this.#baseSnapshot, previousSnapshot, stored.snapshot);
    if (!merged) return false;
    this.snapshot = merged;
    this.#baseSnapshot = stored.snapshot;
    this.#heads = [stored.head];
    this.#storedKeys = new Set(stored.keys);
    this.isDeleted = false;
    this.#listener.merged?.(this, previousSnapshot);
    return true;
  }

  #markDeleted(): void {
    this.#heads = [];
    this.#storedKeys = new Set();
    if (this.isDirty || this.isDeleted) return;
    this.isDeleted = true;
    this.#listener.deleted?.(this);
  }

  #fork(): void {
    const { study } = this.snapshot;
    this.id = createRandomId();
    this.#baseSnapshot = null;
    this.#heads = [];
    this.#storedKeys = new Set();
    this.snapshot = { ...this.snapshot, study: { ...study, name: `${study.name} (copy)` } };
    this.#listener.onFork(this, study.name);
  }
}
