import * as v from 'valibot';
import type { Transcript } from '../../core/model/study';
import { packTranscript, type PackedTranscript } from '../../core/serialization/packed-transcript';
import { studySchema } from '../../core/serialization/study-schema';
import { createRandomId } from './random-id';

/** A part of a stored study. A key's content is immutable, so a save writes only new keys. */
export interface StorageChunk {
  key: string;
  /** Approximate serialized length, computed without serializing. */
  estimatedSize: number;
  serialize(): string;
  /** The chunks whose keys this chunk references. */
  children: StorageChunk[];
  /** The transcript, or the run of items, that it stores. */
  value?: unknown;
}

export interface ChunkReader {
  (key: string): Promise<string>;
  /** Chunks in memory, by key. Their values are reused, so that what another tab did not change keeps its identity. */
  cache?: ReadonlyMap<string, StorageChunk>;
}

/** A long transcript is stored as a separate chunk and referenced by its key. */
export type StoredTranscript = PackedTranscript | string;

/** How the items of one kind of list are stored. */
export interface ListCodec<Item extends object, Stored> {
  getTranscripts(item: Item): (Transcript | null)[];
  /** Approximate serialized length of `item`, excluding its transcripts. */
  estimateSize(item: Item): number;
  pack(item: Item): Stored;
  unpack(stored: Stored, readChunk: ChunkReader): Item | Promise<Item>;
}

/** Small enough to write after a keystroke, large enough that the largest study has only a few thousand. */
const LIST_CHUNK_SIZE = 200_000;
const MIN_TRANSCRIPT_CHUNK_SIZE = 30_000;
const SPAN_SIZE = 30;
const TRANSCRIPT_OVERHEAD = 80;

const transcriptSchema = studySchema.entries.recordings.item.entries.reference;

// Studies are immutable, so an object that has been stored once keeps its key.
const chunksByTranscript = new WeakMap<Transcript, StorageChunk>();
const listChunksByFirstItem = new WeakMap<object, StorageChunk & { items: readonly object[] }>();

export function createStorageChunk(
  getContent: () => unknown,
  estimatedSize: number,
  children: StorageChunk[] = [],
  key: string = createRandomId(),
): StorageChunk {
  return { key, estimatedSize, children, serialize: () => JSON.stringify(getContent()) };
}

/** Returns `chunk` and all of its descendants, without duplicates. */
export function collectChunks(chunk: StorageChunk, collectedChunks: Set<StorageChunk> = new Set()): Set<StorageChunk> {
  for (const child of chunk.children) collectChunks(child, collectedChunks);
  return collectedChunks.add(chunk);
}

function estimateTranscriptSize({ text, spans }: Transcript): number {
  return TRANSCRIPT_OVERHEAD + text.length + SPAN_SIZE * (spans?.length ?? 0);
}

function getTranscriptChunk(transcript: Transcript, key?: string): StorageChunk | undefined {
  if (key === undefined && estimateTranscriptSize(transcript) < MIN_TRANSCRIPT_CHUNK_SIZE)
    return chunksByTranscript.get(transcript);
  const chunk = chunksByTranscript.get(transcript) ?? {
    ...createStorageChunk(() => packTranscript(transcript), estimateTranscriptSize(transcript), [], key),
    value: transcript,
  };
  chunksByTranscript.set(transcript, chunk);
  return chunk;
}

export function serializeTranscript(transcript: Transcript): StoredTranscript {
  return chunksByTranscript.get(transcript)?.key ?? packTranscript(transcript);
}

export async function loadStoredTranscript(stored: StoredTranscript, readChunk: ChunkReader): Promise<Transcript> {
  if (typeof stored !== 'string') return v.parse(transcriptSchema, stored);
  const transcript =
    (readChunk.cache?.get(stored)?.value as Transcript | undefined) ??
    v.parse(transcriptSchema, JSON.parse(await readChunk(stored)));
  getTranscriptChunk(transcript, stored);
  return transcript;
}

/**
 * Creates a chunk of the items from `offset`. With `key`, the chunk was loaded from storage and contains all of `list`.
 */
function createListChunk<Item extends object>(
  codec: ListCodec<Item, unknown>,
  list: readonly Item[],
  offset: number,
  key?: string,
): StorageChunk & { items: Item[] } {
  const items: Item[] = [];
  const children: StorageChunk[] = [];
  let estimatedSize = 0;
  do {
    const item = list[offset + items.length]!;
    items.push(item);
    estimatedSize += codec.estimateSize(item);
    for (const transcript of codec.getTranscripts(item)) {
      if (!transcript) continue;
      const chunk = getTranscriptChunk(transcript);
      if (chunk) children.push(chunk);
      estimatedSize += chunk ? TRANSCRIPT_OVERHEAD : estimateTranscriptSize(transcript);
    }
  } while (
    offset + items.length < list.length &&
    (key !== undefined || (estimatedSize < LIST_CHUNK_SIZE && !listChunksByFirstItem.has(list[offset + items.length]!)))
  );
  const listChunk = {
    ...createStorageChunk(() => items.map((item) => codec.pack(item)), estimatedSize, children, key),
    items,
    value: items,
  };
  listChunksByFirstItem.set(items[0]!, listChunk);
  return listChunk;
}

/** Splits `list` into chunks of consecutive items, reusing every cached chunk whose items are unchanged. */
export function splitListIntoChunks<Item extends object>(
  codec: ListCodec<Item, unknown>,
  list: readonly Item[],
): StorageChunk[] {
  const listChunks: StorageChunk[] = [];
  for (let offset = 0; offset < list.length;) {
    const cachedChunk = listChunksByFirstItem.get(list[offset]!);
    const listChunk = cachedChunk?.items.every((item, index) => item === list[offset + index])
      ? cachedChunk
      : createListChunk(codec, list, offset);
    listChunks.push(listChunk);
    offset += listChunk.items.length;
  }
  return listChunks;
}

export async function loadChunkedList<Item extends object, Stored>(
  codec: ListCodec<Item, Stored>,
  keys: string[],
  readChunk: ChunkReader,
): Promise<Item[]> {
  const listChunks: Item[][] = [];
  for (const key of keys) {
    const cachedItems = readChunk.cache?.get(key)?.value as Item[] | undefined;
    const items = cachedItems ?? [];
    if (!cachedItems)
      for (const stored of JSON.parse(await readChunk(key)) as Stored[])
        items.push(await codec.unpack(stored, readChunk));
    listChunks.push(createListChunk(codec, items, 0, key).items);
  }
  return listChunks.flat();
}
