import type { Settings } from './settings';

export const LIST_IDS = ['replacements', 'equivalents', 'ignored', 'letters', 'counted', 'loanwords'] as const;
export type ListId = (typeof LIST_IDS)[number];

/** An entry of any list, as a row of a table. */
export type UserListEntry = string[];

export function getListEntries(settings: Settings, list: ListId): UserListEntry[] {
  if (list === 'replacements' || list === 'letters') return settings[list].map(({ from, to }) => [from, to]);
  return list === 'equivalents' || list === 'counted' ? settings[list] : settings[list].map((word) => [word]);
}

export function createListPatch(list: ListId, entries: UserListEntry[]): Partial<Settings> {
  if (list === 'replacements' || list === 'letters')
    return { [list]: entries.map(([from = '', to = '']) => ({ from, to })) };
  return { [list]: list === 'equivalents' || list === 'counted' ? entries : entries.flat() };
}

/** Returns the entry for `cells`, or null if too few are non-empty. */
export function toListEntry(list: ListId, cells: readonly string[]): UserListEntry | null {
  const trimmedCells = cells.map((cell) => cell.trim().replace(/\s+/g, ' '));
  if (list === 'replacements') return trimmedCells[0] && trimmedCells[1] ? trimmedCells.slice(0, 2) : null;
  if (list === 'letters' || list === 'counted')
    return trimmedCells[0] ? [trimmedCells[0], trimmedCells[1] ?? ''] : null;
  const words = [...new Set(trimmedCells.filter(Boolean))];
  return words.length < (list === 'equivalents' ? 2 : 1) ? null : words;
}

/** Keys are unique within a list: a phrase has one replacement, and a set is unordered. */
function getEntryKey(list: ListId, entry: UserListEntry): string {
  return (list === 'equivalents' || list === 'counted' ? entry.toSorted().join('\n') : entry[0]!).normalize();
}

/** Prepends `added` to `existing`. Of entries with the same key, the first is retained. */
export function mergeListEntries(list: ListId, added: UserListEntry[], existing: UserListEntry[]): UserListEntry[] {
  const seenKeys = new Set<string>();
  return [...added, ...existing].filter((entry) => seenKeys.size < seenKeys.add(getEntryKey(list, entry)).size);
}
