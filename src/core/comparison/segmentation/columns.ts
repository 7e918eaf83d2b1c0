import type { Recording } from '../../model/study';

const COLUMN_NAME_PATTERNS = {
  recording: /^recording(?:[ _-]?id)?$/i,
  testSet: /^(?:(?:test|data|sub)[ _-]?)?set$|^corpus$/i,
  language: /^(?:lang|language|locale)(?:[ _-]?(?:code|id|tag))?$/i,
  // Common Voice calls a speaker a client.
  speaker: /^(?:speaker(?:[ _-]?id)?|client_id)$/i,
};

/** Finds the metadata column that identifies a row's recording, test set, language or speaker, according to `role`. */
export function findMetadataColumn(rows: readonly Recording[], role: keyof typeof COLUMN_NAME_PATTERNS): string | null {
  const seenColumns = new Set<string>();
  for (const { metadata } of rows) {
    for (const column in metadata)
      if (seenColumns.size < seenColumns.add(column).size && COLUMN_NAME_PATTERNS[role].test(column)) return column;
  }
  return null;
}
