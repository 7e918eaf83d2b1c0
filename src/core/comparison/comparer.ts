import { LRUCache } from 'lru-cache';
import type { LanguageChoice } from '../languages/language';
import { createNormalizer, NORMALIZATION_FIELDS, type Normalizer } from '../normalization/normalizer';
import type { Settings } from '../model/settings';
import { compareRecording, type ComparedRecording, type PlannedRecording } from './comparison';
import { createDifferenceCounter } from './counted-differences';

export type Comparer = (
  recordings: PlannedRecording[],
  settings: Settings,
  language: LanguageChoice,
) => Promise<ComparedRecording[]>;

/** The current settings and the previous ones, which users often restore. */
export const MAX_CACHED_SETTINGS = 2;

/** The settings that tokens and alignments depend on. */
export const COMPARISON_FIELDS = NORMALIZATION_FIELDS;

/** Equal keys give equal tokens and alignments. */
export function getComparisonKey(settings: Settings, language: LanguageChoice): string {
  return JSON.stringify([language, COMPARISON_FIELDS.map((field) => settings[field])]);
}

function hasLatinLetter({ reference, hypotheses, additionalReferences = [] }: PlannedRecording): boolean {
  const transcripts = [reference, ...hypotheses, ...additionalReferences.map(({ transcript }) => transcript)];
  return transcripts.some(({ text }) => /[a-zａ-ｚ]/i.test(text));
}

/** Creates a comparer that uses each recording's language and caches the latest normalizers with their word caches. */
export function createComparer(): Comparer {
  const normalizers = new LRUCache<string, Map<string, Normalizer>>({ max: MAX_CACHED_SETTINGS });

  return async (recordings, settings, language) => {
    const key = getComparisonKey(settings, language);
    const normalizersByLanguage = normalizers.get(key) ?? new Map<string, Normalizer>();
    normalizers.set(key, normalizersByLanguage);
    const hasLatinLetters = recordings.some(hasLatinLetter);
    const countDifferences = settings.counted.length > 0 && createDifferenceCounter(settings.counted);
    const comparedRecordings: ComparedRecording[] = [];
    for (const recording of recordings) {
      const choice = recording.language ?? language;
      const normalizerKey = `${choice.tag} ${choice.sure} ${hasLatinLetters}`;
      if (!normalizersByLanguage.has(normalizerKey))
        normalizersByLanguage.set(normalizerKey, await createNormalizer(settings, choice, hasLatinLetters));
      const compared = compareRecording(recording, normalizersByLanguage.get(normalizerKey)!);
      if (countDifferences) compared.comparisons = compared.comparisons.map(countDifferences);
      comparedRecordings.push(compared);
    }
    return comparedRecordings;
  };
}
