import type { Settings } from './settings';

/** The distinct terms of some groups. */
export interface TermIndex {
  terms: string[];
  /** For each term, the indexes in `settings.keywordGroups` of the groups that list it. */
  groupsByTerm: number[][];
}

/** Spellings of a term that differ only in case are one term. */
export function getTermKey(term: string): string {
  return term.normalize().toLowerCase();
}

/** Indexes the keywords or, if `isEvent`, the events' phrases. */
export function indexTerms({ keywordGroups }: Settings, isEvent: boolean): TermIndex {
  const positionByKey = new Map<string, number>();
  const index: TermIndex = { terms: [], groupsByTerm: [] };
  keywordGroups.forEach((group, groupIndex) => {
    if (group.event !== isEvent) return;
    for (const term of group.terms) {
      const position = positionByKey.getOrInsertComputed(getTermKey(term), () => index.terms.push(term) - 1);
      const groups = (index.groupsByTerm[position] ??= []);
      if (groups.at(-1) !== groupIndex) groups.push(groupIndex);
    }
  });
  return index;
}

export function hasKeywords({ keywordGroups }: Settings): boolean {
  return keywordGroups.some(({ terms, event }) => !event && terms.length > 0);
}
