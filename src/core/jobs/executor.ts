import { LRUCache } from 'lru-cache';
import type { LanguageChoice } from '../languages/language';
import type { Settings } from '../model/settings';
import { getComparisonKey, createComparer, MAX_CACHED_SETTINGS } from '../comparison/comparer';
import type { ComparedRecording, PlannedRecording } from '../comparison/comparison';
import { loadAnalysis, loadTask } from './registry';
import { restrictSettings } from './restrict-settings';

export interface BatchRequest {
  /** Equal ids mean equal recordings. */
  id: string;
  characterCount: number;
  /** Omitted when the worker may have them cached, because copying them blocks the main thread. */
  recordings?: PlannedRecording[];
  settings: Settings;
  language: LanguageChoice;
  discardsAlignments?: boolean | undefined;
  isTrial?: boolean | undefined;
}

/** The worker's side of a `Runner`. */
export interface Executor {
  run(name: string, input: unknown): Promise<unknown>;
  /** Returns null if `batch` has no `recordings` and is not cached. */
  analyze(name: string, batch: BatchRequest, parameters: unknown): Promise<{ result: unknown } | null>;
}

/** Creates an executor that caches the alignments of up to `maxCachedCharacters` of text for later analyses. */
export function createExecutor(maxCachedCharacters: number): Executor {
  const compareRecordings = createComparer();
  const compareUnderTrialSettings = createComparer();
  const comparisonCache = new LRUCache<string, ComparedRecording[]>({ maxSize: maxCachedCharacters });
  const recentSettingsKeys = new LRUCache<string, true>({
    max: MAX_CACHED_SETTINGS,
    dispose(_, evictedKey) {
      for (const key of Array.from(comparisonCache.keys())) if (key.endsWith(evictedKey)) comparisonCache.delete(key);
    },
  });

  async function getComparisons(batch: BatchRequest): Promise<ComparedRecording[] | undefined> {
    const { id, characterCount, recordings, settings, language } = batch;
    const settingsKey = getComparisonKey(settings, language);
    if (!recentSettingsKeys.get(settingsKey)) recentSettingsKeys.set(settingsKey, true);
    const key = `${id} ${settingsKey}`;
    const compared =
      comparisonCache.get(key) ?? (recordings && (await compareRecordings(recordings, settings, language)));
    if (compared && !batch.discardsAlignments) comparisonCache.set(key, compared, { size: characterCount + 1 });
    return compared;
  }

  return {
    run: async (name, input) => (await loadTask(name))(input as never),
    async analyze(name, batch, parameters) {
      const { job, implementation } = await loadAnalysis(name);
      const { settings, language } = batch;
      const recordings = batch.isTrial
        ? batch.recordings && (await compareUnderTrialSettings(batch.recordings, settings, language))
        : await getComparisons(batch);
      if (!recordings) return null;
      const comparedBatch = { recordings, settings: restrictSettings(settings, job), language };
      return { result: implementation(comparedBatch, parameters as never) };
    },
  };
}
