import type { ReadOptions, TextFieldSummary, TierSummary } from '../model/read-options';
import type { Diagnostic } from '../model/diagnostic';
import type { Study, Transcript, TimeRange } from '../model/study';
import type { Settings } from '../model/settings';

/** A decoded file, with the values that format detection needs computed once. */
export interface DecodedFile {
  name: string;
  /** Lines end in "\n". */
  text: string;
  /** The first lines that are not blank, trimmed. */
  firstLines: string[];
  /** Undefined unless the whole file is a JSON object or list. */
  json: unknown;
  /** The first JSON objects of an array or a log, or `json` itself. */
  firstMessages: unknown[];
}

/** One of the many transcripts that a trn, stm, ctm or Kaldi file holds. */
export interface Utterance {
  id: string;
  transcript: Transcript;
  /** Replaces `transcript` in a hypothesis, where `(word)` is text and not an optional word. */
  hypothesisTranscript?: Transcript;
  metadata?: Record<string, string>;
  /** Where an stm segment or a ctm's words belong. */
  track?: { recording: string; channel: string };
  time?: TimeRange;
  /** Hypothesis words within `time` are not scored. */
  ignored?: boolean;
}

export interface ParsedTable {
  header: string[];
  /** Null is a missing value, as distinct from an empty string. */
  rows: (string | null)[][];
}

/** JSON data only: the page passes it between workers as JSON. */
export type FileContent = { notes?: Diagnostic[] } & (
  | { kind: 'transcript'; transcript: Transcript; tiers?: TierSummary[]; textFields?: TextFieldSummary[] }
  /** `prose` is set when the ids may be the lines' first words; the other files then resolve the ambiguity. */
  | { kind: 'utterances'; utterances: Utterance[]; prose?: Transcript }
  | { kind: 'table'; table: ParsedTable }
  | { kind: 'entityClasses'; entries: [id: string, entityClass: string][] }
  | { kind: 'study'; study: Study; settings: Settings }
  | { kind: 'settings'; settings: Settings }
);

export interface TranscriptFormat {
  name: string;
  /** Inspects `firstLines` or the shape of `json`, and never scans the whole text. */
  recognizes(source: DecodedFile, options?: ReadOptions): boolean;
  /** Throws an `InputError` whose message gives the line and the cause; the caller adds the file's name. */
  /** A reader of tables may pass the rows read so far to `checkPartialTable`, which throws if they exceed a limit. */
  read(
    source: DecodedFile,
    options: ReadOptions,
    checkPartialTable?: (table: ParsedTable) => void,
  ): FileContent | Promise<FileContent>;
}

/** A zip file whose entries are unpacked on demand. Its declared size is within the limits. */
export interface ZipPackage {
  entryNames: string[];
  /** Returns the decoded text of an entry, or undefined if there is no such entry. */
  readText(entryName: string): string | undefined;
}

/** One of several contents of a package, such as a worksheet. */
export interface PackagePart {
  name: string;
  content: FileContent;
}

/** A binary format that is stored as a zip file, such as Word or Excel. */
export interface PackageFormat {
  name: string;
  recognizes(source: ZipPackage): boolean;
  /** Throws as `TranscriptFormat.read` does. */
  read(source: ZipPackage, options: ReadOptions): FileContent | PackagePart[] | Promise<FileContent | PackagePart[]>;
}

export function toTranscriptContent(transcript: Transcript): FileContent {
  return { kind: 'transcript', transcript };
}

export type { TimeRange };
