import { getMetadataValue, type Recording } from './study';

/** Equal for values that differ only in case, Unicode form or whitespace. */
export function getGroupKey(value: string): string {
  return value.trim().replace(/\s+/g, ' ').normalize('NFC').toLowerCase();
}

/** Replaces each value by the first spelling that has the same group key. */
export function unifySpellings(values: readonly string[]): string[] {
  const labelsByKey = new Map<string, string>();
  const labelsByValue = new Map<string, string>();
  const findLabel = (value: string): string => labelsByKey.getOrInsert(getGroupKey(value), value.trim());
  return values.map((value) => labelsByValue.getOrInsertComputed(value, findLabel));
}

/** The label of each recording's group in `column`. It is empty for a recording without a value. */
export function getGroupLabels(recordings: readonly Recording[], column: string): string[] {
  return unifySpellings(recordings.map((recording) => getMetadataValue(recording, column)));
}
