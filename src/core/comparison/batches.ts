import type { PlannedRecording } from './comparison';

/** Consecutive recordings that are sent, compared and cached together. */
export interface Batch {
  id: number;
  recordings: PlannedRecording[];
  characterCount: number;
}

type CacheCoverage = 'all' | 'some' | 'none';

/** Large enough to amortize message overhead, small enough to cancel between batches and to recompute after an edit. */
const MAX_BATCH_CHARACTERS = 60_000;

/** Fixed cost per transcript, in characters, which bounds the number of short rows in a batch. */
export const TRANSCRIPT_OVERHEAD = 40;

/** Maximum text size of each worker's alignment cache: about two million words. */
export const MAX_CACHED_CHARACTERS = 12_000_000;

const batchByFirstRecording = new WeakMap<PlannedRecording, Batch>();
const singleRecordingBatches = new WeakMap<PlannedRecording, Batch>();
let nextBatchId = 0;

export function countRecordingCharacters({ reference, hypotheses }: PlannedRecording): number {
  return hypotheses.reduce((sum, { text }) => sum + text.length + TRANSCRIPT_OVERHEAD, reference.text.length);
}

/**
 * Returns how many of `batches` the workers keep aligned. `all` holds for two workers, even if one gets more batches.
 * `none` is where so few would fit that the cache is not worth its memory.
 */
export function getCacheCoverage(batches: readonly Batch[]): CacheCoverage {
  const cacheCount = batches.reduce((sum, { characterCount }) => sum + characterCount, 0) / MAX_CACHED_CHARACTERS;
  return cacheCount <= 1.5 ? 'all' : cacheCount <= 4 ? 'some' : 'none';
}

export function getPlanCacheCoverage({ recordings }: { recordings: PlannedRecording[] }): CacheCoverage {
  return getCacheCoverage(splitIntoBatches(recordings).map(({ batch }) => batch));
}

function findCachedBatch(recordings: PlannedRecording[], offset: number): Batch | undefined {
  const batch = batchByFirstRecording.get(recordings[offset]!);
  return batch?.recordings.every((recording, index) => recording === recordings[offset + index]) ? batch : undefined;
}

function createBatch(recordings: PlannedRecording[], offset: number): Batch {
  const first = recordings[offset]!;
  const batch = { id: nextBatchId++, recordings: [first], characterCount: countRecordingCharacters(first) };
  for (let index = offset + 1; index < recordings.length && !batchByFirstRecording.has(recordings[index]!); index++) {
    const characterCount = batch.characterCount + countRecordingCharacters(recordings[index]!);
    if (characterCount > MAX_BATCH_CHARACTERS) break;
    batch.recordings.push(recordings[index]!);
    batch.characterCount = characterCount;
  }
  batchByFirstRecording.set(first, batch);
  return batch;
}

/** Splits `recordings` into batches, reusing each cached batch whose recordings are unchanged. */
export function splitIntoBatches(recordings: PlannedRecording[]): { batch: Batch; offset: number }[] {
  const batches: { batch: Batch; offset: number }[] = [];
  for (let offset = 0; offset < recordings.length;) {
    const batch = findCachedBatch(recordings, offset) ?? createBatch(recordings, offset);
    batches.push({ batch, offset });
    offset += batch.recordings.length;
  }
  return batches;
}

export function getSingleRecordingBatch(recording: PlannedRecording): Batch {
  const cachedBatch = batchByFirstRecording.get(recording);
  if (cachedBatch?.recordings.length === 1) return cachedBatch;
  const batch = singleRecordingBatches.get(recording) ?? {
    id: nextBatchId++,
    recordings: [recording],
    characterCount: countRecordingCharacters(recording),
  };
  singleRecordingBatches.set(recording, batch);
  return batch;
}
