import type { FoldRules, NumberRules } from './data';

export function splitWordList(list: string = ''): string[] {
  return list.split(/\s+/).filter(Boolean);
}

/** The groups of `a=b, c=d e`. */
export function parseEquivalenceGroups(list: string = ''): string[][] {
  return list
    .split(',')
    .map((group) => group.split('=').map((member) => member.trim()))
    .filter(([first]) => first);
}

export function applyFolds(text: string, folds: FoldRules = []): string {
  for (const [from, to] of folds) text = text.replace(from, to);
  return text;
}

/** Rules for the numbers `from`, `from + step`… out of a list of words, with `_` for a space. */
export function createNumberRules(
  list: string,
  from: number = 0,
  step: number = 1,
  toTemplate?: (word: string) => string,
): NumberRules {
  const words = splitWordList(list).map((word) => word.replaceAll('_', ' '));
  return Object.fromEntries(words.map((word, index) => [from + index * step, toTemplate ? toTemplate(word) : word]));
}

/** Rules for twenty to ninety. */
export function createTensRules(list: string, toTemplate: (word: string) => string): NumberRules {
  return createNumberRules(list, 20, 10, toTemplate);
}
