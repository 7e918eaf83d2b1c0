import { getImportState, type UnpairedTranscript } from '../model/import-state';
import type { Study } from '../model/study';
import { updatePairing } from './edits';
import type { IncrementalTask } from './incremental-task';

/** A transcript whose id matches no recording, and the recording whose reference its text resembles. */
export interface ProposedPair {
  entry: UnpairedTranscript;
  recordingId: string;
}

const MAX_COMPARED_CHARACTERS = 1500;
/** Bounds the index at about 100 MB. */
const MAX_INDEXED_CHARACTERS = 10_000_000;
/** A word pair that more references have identifies none of them. */
const MAX_REFERENCES_PER_PAIR = 50;
const MIN_SIMILARITY = 0.25;
/** The best reference must be this many times as similar as the next. */
const MIN_LEAD = 1.25;

/** A word, or a character of a script without spaces. */
const UNIT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{M}\p{N}]+/gu;

function getWordPairs(text: string): Set<string> {
  const words = text.slice(0, MAX_COMPARED_CHARACTERS).normalize('NFKC').toLowerCase().match(UNIT) ?? [];
  return new Set(words.length === 0 ? [] : [...words, ''].map((word, index) => `${words[index - 1] ?? ''} ${word}`));
}

export function listUnreferenced(study: Study): UnpairedTranscript[] {
  const { unpairedTranscripts } = getImportState(study);
  const ids = new Set(unpairedTranscripts.length > 0 ? study.recordings.map(({ id }) => id) : []);
  return unpairedTranscripts.filter(({ id, role }) => role !== null && !ids.has(id));
}

/** Proposes a recording for each transcript without a reference, where one that lacks its engine is clearly closest. */
export function* proposePairs(study: Study): IncrementalTask<ProposedPair[]> {
  const { recordings, engines } = study;
  const entries = listUnreferenced(study);
  const characterCount = recordings.reduce(
    (sum, { reference }) => sum + Math.min(reference.text.length, MAX_COMPARED_CHARACTERS),
    0,
  );
  if (entries.length === 0 || characterCount > MAX_INDEXED_CHARACTERS) return [];
  const indexesByPair = new Map<string, number[]>();
  const pairCounts: number[] = [];
  for (const [index, { reference }] of recordings.entries()) {
    const pairs = getWordPairs(reference.text);
    pairCounts.push(pairs.size);
    for (const pair of pairs) indexesByPair.getOrInsertComputed(pair, () => []).push(index);
    yield;
  }

  const bestBySlot = new Map<string, ProposedPair & { similarity: number }>();
  for (const entry of entries) {
    yield;
    const pairs = getWordPairs(entry.transcript.text);
    const sharedCounts = new Map<number, number>();
    for (const pair of pairs) {
      const indexes = indexesByPair.get(pair) ?? [];
      if (indexes.length <= MAX_REFERENCES_PER_PAIR)
        for (const index of indexes) sharedCounts.set(index, (sharedCounts.get(index) ?? 0) + 1);
    }
    const [best, next] = Array.from(sharedCounts, ([index, count]) => ({
      index,
      similarity: (2 * count) / (pairs.size + pairCounts[index]!),
    })).sort((first, second) => second.similarity - first.similarity);
    if (!best || best.similarity < Math.max(MIN_SIMILARITY, MIN_LEAD * (next?.similarity ?? 0))) continue;
    const { id, hypotheses } = recordings[best.index]!;
    const slot = `${best.index} ${entry.role}`;
    const isFree = !hypotheses[engines.findIndex(({ name }) => name === entry.role)];
    if (isFree && best.similarity > (bestBySlot.get(slot)?.similarity ?? 0))
      bestBySlot.set(slot, { entry, recordingId: id, similarity: best.similarity });
  }
  return Array.from(bestBySlot.values(), ({ entry, recordingId }) => ({ entry, recordingId }));
}

export function applyProposedPairs(study: Study, pairs: ProposedPair[]): IncrementalTask<Study> {
  const idByTranscript = new Map(pairs.map(({ entry, recordingId }) => [entry.transcript, recordingId]));
  return updatePairing(study, (entry) =>
    idByTranscript.has(entry.transcript) ? { ...entry, id: idByTranscript.get(entry.transcript)! } : entry,
  );
}
