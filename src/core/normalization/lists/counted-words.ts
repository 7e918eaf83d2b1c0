import type { TextRange } from '../../model/study';
import { getCauseMask, RULES } from '../rules/registry';
import type { ScoredText } from '../token';
import type { Lexicon } from '../tokens/lexicon';
import { tokenizeRange } from '../tokens/tokenize';

/** The causes that remove words from each text alone, whatever the other text has. */
const REWRITE_MASK = RULES.reduce(
  (mask, { id, kind }) => (kind === 'rewrite' ? mask | getCauseMask(id) : mask),
  getCauseMask('ignored'),
);

export interface RemovedRun extends TextRange {
  rules: bigint;
}

/** Returns the ranges that rewrites removed. Touching tokens, such as the characters of えーと, are one range. */
export function findRemovedRuns({ removed }: ScoredText): RemovedRun[] {
  const runs: RemovedRun[] = [];
  for (const { start, end, rules } of removed) {
    if (!(rules & REWRITE_MASK)) continue;
    const previous = runs.at(-1);
    if (previous?.end === start && previous.rules === rules) previous.end = end;
    else runs.push({ start, end, rules });
  }
  return runs;
}

/** Returns two written forms as a difference is listed: in lower case, unless case is all that differs. */
export function toDifferenceTexts(first: string, second: string): [string, string] {
  const [firstText, secondText] = [first, second].map((text) => text.replace(/\s+/g, ' ').trim()) as [string, string];
  const [firstLower, secondLower] = [firstText.toLowerCase(), secondText.toLowerCase()];
  return firstLower === secondLower ? [firstText, secondText] : [firstLower, secondLower];
}

/** Returns a function that finds the index in `entries` of a difference, in either direction. */
export function createDifferenceLookup(
  entries: readonly string[][],
): (first: string, second: string) => number | undefined {
  const getKey = (first: string, second: string): string => toDifferenceTexts(first, second).sort().join('\n');
  const indexByKey = new Map(entries.map(([first = '', second = ''], index) => [getKey(first, second), index]));
  return (first, second) => indexByKey.get(getKey(first, second));
}

/** Returns an edit that restores the removed words that the `counted` list names without a second form. */
export function createWordRestorer(counted: readonly string[][], lexicon: Lexicon): (text: ScoredText) => ScoredText {
  const findEntry = createDifferenceLookup(counted);
  return (text) => {
    const source = text.transcript.text;
    const runs = findRemovedRuns(text).flatMap((run) => {
      const index = findEntry(source.slice(run.start, run.end), '');
      return index === undefined ? [] : { ...run, index };
    });
    if (runs.length === 0) return text;
    const tokens = [...text.tokens];
    for (const { start, end } of runs) tokenizeRange(lexicon, source, start, end, tokens);
    let runIndex = 0;
    const removed = text.removed.filter(({ start }) => {
      while (runIndex < runs.length && runs[runIndex]!.end <= start) runIndex++;
      return start < (runs[runIndex]?.start ?? Infinity);
    });
    return {
      ...text,
      tokens: tokens.sort((first, second) => first.start - second.start),
      removed,
      appliedEntries: [...text.appliedEntries, ...runs.map(({ index }) => ({ list: 'counted' as const, index }))],
    };
  };
}
