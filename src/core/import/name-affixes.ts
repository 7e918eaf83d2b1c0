import { getFuzzyKey } from './ids';
import { forEachIncrementally, type IncrementalTask } from './incremental-task';

/** The words that most names of a set share at each end. */
interface SharedAffixes {
  prefix: string[];
  /** Last word first. */
  suffix: string[];
}

const MAX_AFFIX_WORDS = 6;
const MAX_SAMPLED_NAMES = 200;
/** Below 1, so that one unrelated file does not hide a directory's pattern. */
const MIN_SHARED_FRACTION = 2 / 3;
/** With more ids than this, an affix is stripped whole or not at all. */
const MAX_IDS_WITH_PARTIAL_AFFIXES = 2000;

/** Returns the lower-case words and numbers of `name`. */
export const splitName = (name: string): string[] => getFuzzyKey(name).match(/\p{N}+|[\p{L}\p{M}]+/gu) ?? [];

export function sampleEvenly<Item>(items: readonly Item[], maxCount: number): Item[] {
  const count = Math.min(items.length, maxCount);
  return Array.from({ length: count }, (_, index) => items[Math.floor((index * items.length) / count)]!);
}

function findSharedStart(wordLists: string[][]): string[] {
  const sharedWords: string[] = [];
  for (let matchingLists = wordLists; sharedWords.length < MAX_AFFIX_WORDS;) {
    const index = sharedWords.length;
    const groups = Map.groupBy(matchingLists, (words) => words[index]);
    const [word, lists = []] = [...groups].sort(([, first], [, second]) => second.length - first.length)[0] ?? [];
    if (word === undefined || lists.length < Math.max(2, MIN_SHARED_FRACTION * wordLists.length)) break;
    sharedWords.push(word);
    matchingLists = lists;
  }
  return sharedWords;
}

function findSharedAffixes(names: readonly string[]): SharedAffixes {
  const wordLists = sampleEvenly(names, MAX_SAMPLED_NAMES).map(splitName);
  return { prefix: findSharedStart(wordLists), suffix: findSharedStart(wordLists.map((words) => words.toReversed())) };
}

/** Lists the ways to strip part of `affixes`, shortest first. A subset of names shares more than the whole set does. */
function listPartialAffixes({ prefix, suffix }: SharedAffixes, isWholeOnly: boolean = false): SharedAffixes[] {
  const listStarts = (words: string[]): string[][] =>
    Array.from({ length: words.length + 1 }, (_, length) => words.slice(0, length)).filter(
      ({ length }) => !isWholeOnly || length === 0 || length === words.length,
    );
  return listStarts(prefix)
    .flatMap((prefixStart) => listStarts(suffix).map((suffixStart) => ({ prefix: prefixStart, suffix: suffixStart })))
    .sort((first, second) => first.prefix.length + first.suffix.length - second.prefix.length - second.suffix.length);
}

/** Returns `words` without the affixes as a key, or '' if it lacks them. */
function stripAffixes(words: string[], { prefix, suffix }: SharedAffixes): string {
  const hasAffixes =
    prefix.every((word, index) => words[index] === word) &&
    suffix.every((word, index) => words.at(-1 - index) === word);
  return hasAffixes ? words.slice(prefix.length, words.length - suffix.length).join(' ') : '';
}

export interface AffixMatches {
  /** For each name, the index of its id. */
  indexes: (number | undefined)[];
  /** Whether only numbers are left of the matched names, which unrelated sets also have in common. */
  isNumeric: boolean;
}

/**
 * Matches `names` to `ids` one to one, ignoring the words that each set shares at either end: `visit1_output` matches
 * `visit1_pure_text`. Strips as little as gives the most matches.
 */
export function* matchByAffixes(names: readonly string[], ids: readonly string[]): IncrementalTask<AffixMatches> {
  const idAffixes = listPartialAffixes(findSharedAffixes(ids), ids.length > MAX_IDS_WITH_PARTIAL_AFFIXES);
  // Null marks a key that several ids have.
  const indexByKey = new Map<string, number | null>();
  yield* forEachIncrementally(ids, (id, index) => {
    const words = splitName(id);
    for (const key of idAffixes.map((affixes) => stripAffixes(words, affixes)))
      if (key) indexByKey.set(key, (indexByKey.has(key) ? indexByKey.get(key) : index) === index ? index : null);
  });
  const sampledWords = sampleEvenly(names, MAX_SAMPLED_NAMES).map(splitName);
  const { affixes: nameAffixes } = listPartialAffixes(findSharedAffixes(names))
    .map((affixes) => ({
      affixes,
      matchCount: sampledWords.filter((words) => typeof indexByKey.get(stripAffixes(words, affixes)) === 'number')
        .length,
    }))
    .reduce((best, candidate) => (candidate.matchCount > best.matchCount ? candidate : best));

  const matches: AffixMatches = { indexes: [], isNumeric: true };
  const usedIndexes = new Set<number | undefined>();
  yield* forEachIncrementally(names, (name) => {
    const key = stripAffixes(splitName(name), nameAffixes);
    const index = indexByKey.get(key) ?? undefined;
    matches.indexes.push(usedIndexes.has(index) ? undefined : index);
    usedIndexes.add(index);
    if (index !== undefined && /\p{L}/u.test(key)) matches.isNumeric = false;
  });
  return matches;
}
