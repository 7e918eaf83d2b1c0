/**
 * A read-only multimap in one string: a line of `key value value…` for each key, sorted by code unit. It is searched
 * in place, so loading it builds no index and it takes no more memory than its text.
 */
export type SortedTable = string;

/** Keys and values must not contain a space or a line break. */
export function createSortedTable(entries: Iterable<readonly [string, string]>): SortedTable {
  const valuesByKey = new Map<string, Set<string>>();
  for (const [key, value] of entries) valuesByKey.getOrInsertComputed(key, () => new Set()).add(value);
  const keys = [...valuesByKey.keys()].sort();
  return keys.map((key) => `${key} ${[...valuesByKey.get(key)!].join(' ')}\n`).join('');
}

/** Returns the offset of the first line whose key is not less than `key`, or the table's length. */
function findLineStart(table: SortedTable, key: string): number {
  let [low, high] = [0, table.length];
  while (low < high) {
    const lineStart = table.lastIndexOf('\n', ((low + high) >> 1) - 1) + 1;
    const keyEnd = table.indexOf(' ', lineStart);
    if (table.slice(lineStart, keyEnd) < key) low = table.indexOf('\n', keyEnd) + 1;
    else high = lineStart;
  }
  return low;
}

/** Returns the values of `key`, or an empty array. */
export function findValues(table: SortedTable, key: string): string[] {
  const lineStart = findLineStart(table, key);
  const valuesStart = lineStart + key.length + 1;
  if (table.indexOf(' ', lineStart) !== valuesStart - 1 || !table.startsWith(key, lineStart)) return [];
  return table.slice(valuesStart, table.indexOf('\n', valuesStart)).split(' ');
}

/** Whether a key starts with `prefix`, which must not contain a space. */
export function hasKeyPrefix(table: SortedTable, prefix: string): boolean {
  return table.startsWith(prefix, findLineStart(table, prefix));
}
