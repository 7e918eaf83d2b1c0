import type { Diagnostic } from './diagnostic';
import type { Review } from './review';
import type { Scorecard, Vendor } from './scorecard';
import type { ImportState } from './import-state';

/** A range of a text, in UTF-16 offsets; `end` is exclusive. */
export interface TextRange {
  start: number;
  end: number;
}

/** A range of a recording, in seconds. */
export interface TimeRange {
  startTime: number;
  endTime: number;
}

/** When, by whom and on which audio channel something was spoken. Times are in seconds. */
export interface SegmentAttributes {
  startTime?: number;
  endTime?: number;
  speaker?: string;
  channel?: string;
}

/** A segment with text: a word, cue or turn. */
export interface TranscriptSpan extends TextRange, SegmentAttributes {
  /** The entities that it is part of, as `id:CLASS` separated by spaces. Read it with `parseEntityTags`. */
  entityTags?: string;
}

/** A segment without text, such as a line of an RTTM file. */
export interface WordlessSegment extends SegmentAttributes {
  startTime: number;
  endTime: number;
  speaker: string;
}

/** An interval of a recording, in seconds. Without `channel`, it applies to every channel. */
export interface ScoringRegion extends TimeRange {
  channel?: string;
  /** False excludes the interval, as an ignored stm segment does. True excludes all time outside such regions. */
  isScored: boolean;
}

/** Other wordings that a reference accepts for a range of its text. An empty string makes the range optional. */
export interface Alternation extends TextRange {
  alternatives: string[];
  /** sclite's `(word)`: it stays in the reference, and leaving it out counts as a hit. */
  isOptionalWord?: boolean;
}

export interface Transcript {
  text: string;
  /**
   * Words where the file has word times, else cues or turns. Their text ranges are ordered and disjoint; their times
   * overlap where speakers do.
   */
  spans?: TranscriptSpan[];
  wordlessSegments?: WordlessSegment[];
  /** Only a reference's regions apply. They are part of it so that they follow it when it is paired or replaced. */
  regions?: ScoringRegion[];
  alternations?: Alternation[];
  source?: { file: string; format: string };
  /** Identifies it within `source.file`, so that reading the file again finds it after a rename or a move. */
  sourceKey?: string;
}

export interface Recording {
  id: string;
  /** Read it with `getMetadataValue`: column names are user input. */
  metadata: Record<string, string>;
  reference: Transcript;
  /** One for each of the study's engines, in their order. Null is a missing transcript, which is not an empty one. */
  hypotheses: (Transcript | null)[];
}

export interface Engine {
  /** Unique within a study. */
  name: string;
  /** The user's label for tables and charts. */
  shortName?: string;
  vendor?: Vendor;
  /**
   * True if this column of `hypotheses` holds an additional reference. It is imported, edited and stored as an engine's
   * transcripts are, and a plan moves it to `additionalReferences`.
   */
  isReference?: boolean;
}

/** Studies are immutable: an edit replaces what it changes, and caches rely on the identity of the rest. */
export interface Study {
  name: string;
  engines: Engine[];
  recordings: Recording[];
  /** Warnings from importing the files. */
  warnings: Diagnostic[];
  /** Whether the study is an invented example, which every view of it states. */
  invented?: boolean;
  /** Corrections and notes. They are separate from the recordings, so that editing a note triggers no rescoring. */
  review?: Review;
  scorecard?: Scorecard;
  /** The import state of the study's source files. */
  importState?: ImportState;
}

export function getMetadataValue(recording: Recording, column: string): string {
  return Object.hasOwn(recording.metadata, column) ? recording.metadata[column]! : '';
}

export function getMetadataColumns(recordings: readonly Recording[]): string[] {
  const columns = new Set<string>();
  for (const { metadata } of recordings) for (const column in metadata) columns.add(column);
  return [...columns];
}

export interface PlannedEngine {
  name: string;
  /** The user's short name, or an abbreviation of a long `name`. Read it with `getEngineLabel`. */
  shortName?: string;
  /** The engine's index in the study, which also determines its color. */
  index: number;
}
