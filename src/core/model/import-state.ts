import type { Diagnostic } from './diagnostic';
import type { ReadOptions, TextFieldSummary, TierSummary } from './read-options';
import type { Study, Transcript } from './study';

/** An engine's name, or null for the reference. */
export type TranscriptRole = string | null;

export const COLUMN_ROLES = ['id', 'reference', 'engine', 'engineName', 'metadata', 'unused'] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** The user's options for a file, which override the detected values. */
export interface FileImportOptions extends Omit<ReadOptions, 'readExports'> {
  /** One for each of a table's columns. */
  columns?: ColumnRole[];
  role?: TranscriptRole;
  recording?: string;
  /** Shared by files that each hold one speaker of a transcript: their path without the speaker. */
  mergedPath?: string;
}

export interface MetadataRow {
  /** As written in the table. */
  id: string;
  /** Replaces `id` once the row's recording has been renamed. */
  recordingId?: string;
  metadata: Record<string, string>;
}

/** The outcome of importing a file. */
export interface FileReport {
  path: string;
  status: 'read' | 'ignored' | 'encoding' | 'unreadable';
  format?: string;
  /** Why the file was not imported, or warnings about it. */
  notes: Diagnostic[];
  tiers?: TierSummary[];
  /** The fields to choose from, for JSON in an unknown layout. */
  textFields?: TextFieldSummary[];
  columns?: { name: string; role: ColumnRole; sample: string }[];
  options?: FileImportOptions;
  /** The file that the user gave: this one, or the zip or workbook that contains it. */
  sourceFile?: { path: string; checksum: string };
  /** The source keys of the transcripts that the user removed. */
  removedKeys?: string[];
  /** All rows of a metadata table, so that a recording that is added or renamed later gets its row. */
  metadataRows?: MetadataRow[];
}

/** A transcript that is not scored: its recording has no reference, or another transcript has its id and role. */
export interface UnpairedTranscript {
  id: string;
  role: TranscriptRole;
  transcript: Transcript;
  metadata?: Record<string, string>;
}

/** What a study stores about its source files. */
export interface ImportState {
  files: FileReport[];
  unpairedTranscripts: UnpairedTranscript[];
}

export interface ImportedRow extends Partial<MetadataRow> {
  id: string;
  /** One for each of the table's roles. */
  transcripts: (Transcript | null)[];
}

/** What one file adds to a study. A text file is one row with one role; a metadata table has no roles. */
export interface ImportedTable {
  /** Copied to each of the table's transcripts. */
  source?: Transcript['source'];
  roles: TranscriptRole[];
  rows: ImportedRow[];
}

export interface ImportResult {
  tables: ImportedTable[];
  reports: FileReport[];
}

const EMPTY_IMPORT_STATE: ImportState = { files: [], unpairedTranscripts: [] };

export function getImportState(study: Study): ImportState {
  return study.importState ?? EMPTY_IMPORT_STATE;
}
