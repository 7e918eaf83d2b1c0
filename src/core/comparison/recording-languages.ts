import { detectTestSetsJob } from '../languages/detection/jobs';
import { findLanguage } from '../languages/find-language';
import type { LanguageChoice } from '../languages/language';
import type { Settings } from '../model/settings';
import { getMetadataValue, type Recording } from '../model/study';
import { memoizeByString } from '../utils/memoize';
import type { Runner } from './runner';
import { findMetadataColumn } from './segmentation/columns';

/** A recording of a study in several languages. */
export interface LocalizedRecording extends Recording {
  /** Absent if the whole study has one language. */
  language?: LanguageChoice;
}

export interface PlanLanguage extends LanguageChoice {
  recordingCount: number;
}

/** Bounds the text that is sent for detection, in total and for each reference. */
const [MAX_TOTAL_LENGTH, MIN_OPENING_LENGTH, MAX_OPENING_LENGTH] = [200_000, 160, 4000];
/** Fewer recordings are no test set: they are detected together with the other small groups. */
const MIN_TEST_SET_SIZE = 5;

/** Groups recording indexes by their test set's column, else by their reference's file, else by its directory. */
function groupByTestSet(recordings: readonly Recording[]): number[][] {
  const column = findMetadataColumn(recordings, 'testSet');
  const getFile = ({ reference }: Recording): string => reference.source?.file ?? '';
  const keyGetters = [
    (recording: Recording): string => (column === null ? getFile(recording) : getMetadataValue(recording, column)),
    (recording: Recording): string => getFile(recording).replace(/[^/]*$/, ''),
  ];
  const testSets: number[][] = [];
  let ungrouped = [...recordings.keys()];
  for (const getKey of keyGetters) {
    const groups = [...Map.groupBy(ungrouped, (index) => getKey(recordings[index]!)).values()];
    for (const group of groups) if (group.length >= MIN_TEST_SET_SIZE) testSets.push(group);
    ungrouped = groups.filter(({ length }) => length < MIN_TEST_SET_SIZE).flat();
  }
  return ungrouped.length > 0 ? [...testSets, ungrouped] : testSets;
}

async function detectLanguages(
  runner: Runner,
  recordings: readonly Recording[],
  isSpacingOnly: boolean,
): Promise<LanguageChoice[]> {
  const length = Math.max(MIN_OPENING_LENGTH, Math.min(MAX_OPENING_LENGTH, MAX_TOTAL_LENGTH / recordings.length));
  const indexSets = groupByTestSet(recordings);
  const testSets = indexSets.map((indexes) =>
    indexes.map((index) => recordings[index]!.reference.text.slice(0, length)),
  );
  const results = await runner.run(detectTestSetsJob, { testSets, isSpacingOnly });
  const choices = Array<LanguageChoice>(recordings.length);
  results.forEach(({ language, exceptions }, setIndex) =>
    indexSets[setIndex]!.forEach((index, position) => (choices[index] = exceptions.get(position) ?? language)),
  );
  return choices;
}

const areChoicesEqual = (first: LanguageChoice, second: LanguageChoice): boolean =>
  first.tag === second.tag && first.sure === second.sure;

/**
 * Gives each recording its language: its cell in the language column, else the one set, else the one detected. If all
 * have the same, that is `language` and `recordings` is returned unchanged. Unless a language is set, a `language` or `locale` column is the language column.
 */
export async function assignLanguages(
  runner: Runner,
  recordings: Recording[],
  settings: Settings,
): Promise<{ recordings: LocalizedRecording[]; language: LanguageChoice }> {
  const tag = settings.language;
  const languageColumn = settings.languageColumn ?? (tag === null ? findMetadataColumn(recordings, 'language') : null);
  const setChoice = { tag: tag ?? 'en', sure: tag !== null };
  if (tag !== null && languageColumn === null) return { recordings, language: setChoice };
  const isSpacingOnly = settings.rules.length === 0;
  const detected =
    tag === null
      ? await runner.share(recordings, `languages ${isSpacingOnly}`, (sharedRunner) =>
          detectLanguages(sharedRunner, recordings, isSpacingOnly),
        )
      : [];
  const parseLanguage = memoizeByString(findLanguage);
  const choices = recordings.map((recording, index) => {
    const columnTag = languageColumn !== null && parseLanguage(getMetadataValue(recording, languageColumn));
    return columnTag ? { tag: columnTag, sure: true } : (detected[index] ?? setChoice);
  });
  const [language = setChoice] = choices;
  if (choices.every((choice) => areChoicesEqual(choice, language))) return { recordings, language };
  const cache = runner.recordingCache.localizedByRecording;
  const localized = recordings.map((recording, index) => {
    const cached = cache.get(recording);
    if (!cached || !areChoicesEqual(cached.language!, choices[index]!))
      cache.set(recording, { ...recording, language: choices[index]! });
    return cache.get(recording)!;
  });
  return { recordings: localized, language };
}

/** Returns the languages of `recordings`, the most frequent first. It is `fallback` for those without their own. */
export function countLanguages(recordings: readonly LocalizedRecording[], fallback: LanguageChoice): PlanLanguage[] {
  const languages: PlanLanguage[] = [];
  for (const { language = fallback } of recordings) {
    const counted = languages.find((other) => areChoicesEqual(other, language));
    if (counted) counted.recordingCount++;
    else languages.push({ ...language, recordingCount: 1 });
  }
  return languages.length > 0
    ? languages.sort((first, second) => second.recordingCount - first.recordingCount)
    : [{ ...fallback, recordingCount: 0 }];
}

export function findMainLanguage(recordings: readonly LocalizedRecording[], fallback: LanguageChoice): LanguageChoice {
  const { tag, sure } = countLanguages(recordings, fallback)[0]!;
  return { tag, sure };
}
