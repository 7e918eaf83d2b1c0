import type {
  AlignmentOperation,
  Measurements,
  ResolvedSettings,
  ResultLanguage,
  ResultToken,
} from '../core/export/result-types';
import type { GateOptions } from '../core/gate/gate-types';
import type { Diagnostic } from '../core/model/diagnostic';
import type { MetricId } from '../core/model/metric-ids';
import type { PresetId } from '../core/model/presets';
import type { RuleId } from '../core/model/rule-ids';

/** A transcript. One that was read from a file also carries its times, speakers and alternatives. */
export interface TranscriptData {
  /** To change the text of a parsed transcript, replace the whole object, since its other fields hold offsets. */
  text: string;
  /** Ranges of `text` in UTF-16 offsets, with times in seconds. */
  spans?: { start: number; end: number; startTime?: number; endTime?: number; speaker?: string }[];
}

export interface RecordingData {
  /** Unique within the study. */
  id: string;
  metadata?: Record<string, string>;
  reference: TranscriptData;
  /** One for each engine, in order. Null is a missing transcript, which is not an empty one. */
  hypotheses: (TranscriptData | null)[];
}

/** Recordings with a reference and each engine's hypothesis. It is plain data, and may be written by hand. */
export interface StudyData {
  name?: string;
  /** Names are unique. */
  engines: { name: string }[];
  recordings: RecordingData[];
  /** Problems found on import. They are repeated in every result. */
  warnings?: Diagnostic[];
  /** A study file's settings. They apply unless options override them. */
  settings?: ResolvedSettings;
}

/** A reference and a hypothesis, or two arrays of equal length with an element for each recording. */
export type TranscriptPairs =
  | { reference: string | TranscriptData; hypothesis: string | TranscriptData }
  | { reference: readonly (string | TranscriptData)[]; hypothesis: readonly (string | TranscriptData)[] };

export interface FileData {
  /** A name or a relative path with "/" separators. Files are paired by it. */
  path: string;
  content: string | Uint8Array | ArrayBuffer | Blob;
}

/** Runs scoring on other threads. `createThreadRunner` in `hearsay/node` creates one. */
export interface ThreadRunner {
  /** Stops the threads. Calls in progress are rejected. */
  close(): void;
}

export interface ControlOptions {
  /** Aborts the call, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Receives the completed fraction. It never decreases, and is 1 on success. */
  onProgress?: (fraction: number) => void;
}

export interface RuleOptions extends ControlOptions {
  /** Any settings, such as word lists or the result of `parseSettings`. The other options override them. */
  settings?: Partial<ResolvedSettings>;
  /** A set of rules; `standard` by default. Cannot be combined with `rules`. */
  preset?: PresetId;
  /** Exactly these rules. */
  rules?: readonly RuleId[];
  /** A BCP 47 tag or an English name. Detected from the references if absent. */
  language?: string;
}

export interface ScoreOptions extends RuleOptions {
  /** The metrics to compute; all that apply by default. */
  metrics?: readonly MetricId[];
  /** Terms to spot, for the keyword metrics. */
  keywords?: readonly string[];
  /** Scoring runs on the calling thread if absent. */
  runner?: ThreadRunner;
}

export interface StudyOptions extends ScoreOptions {
  /** Names of engines to exclude, in addition to those in the settings. */
  excludeEngines?: readonly string[];
  /** Whether a recording that an engine lacks is left out for every engine (the default) or counted as deleted. */
  missing?: 'leaveOut' | 'countAsDeleted';
  /** The metric that ranks the engines. It is computed even if `metrics` omits it. */
  rankBy?: MetricId;
}

export interface CompareOptions extends GateOptions, Omit<StudyOptions, 'metrics' | 'excludeEngines'> {}

export interface ScoreStudyOptions extends StudyOptions {
  /** Adds the scored texts to each recording, and excerpts to the diagnostics. */
  texts?: boolean;
  /** Adds the word alignment to each recording. */
  alignment?: boolean;
}

export interface ExportReportOptions<Format extends string = string> extends ScoreStudyOptions {
  /** A `--format` of the command, other than `png` and `charts`. */
  format: Format;
  /** For `csv`: the table; `engines` by default. */
  table?: string;
  /** For `svg`: the chart; `spread` by default. */
  chart?: string;
  /** For `html` and `sum`: lets the output quote the transcripts and name the speakers. */
  quote?: boolean;
  /** For `html`: adds diffs, and implies `quote`. */
  diffs?: 'worst' | 'all';
  /** For `html`: adds the ranking rule by rule. */
  ladder?: boolean;
}

/** Bytes for a binary format, and text for the others. */
export type ReportContent<Format extends string> = string extends Format
  ? string | Uint8Array
  : Format extends 'xlsx' | 'trn'
    ? Uint8Array
    : string;

export interface ParseOptions extends ControlOptions {
  /** The encoding of files that are not UTF-8 and have no byte order mark. */
  encoding?: string;
  /** The tiers to read from TextGrid and ELAN files. */
  tiers?: readonly string[];
  /** For JSON in an unknown layout: paths of the transcript, such as `items[].words`. Each file's first is read. */
  textFields?: readonly string[];
}

export interface ImportOptions<File = FileData> extends ParseOptions {
  /** The study's name, unless a study file supplies one. */
  name?: string;
  /** A table with an id column and any others. */
  metadata?: File;
}

/** Figures pooled over all pairs. */
export interface TranscriptScores extends Measurements {
  language: ResultLanguage;
  diagnostics: Diagnostic[];
}

export interface TranscriptAlignment {
  /** In reading order. Their totals equal the `counts` of `scoreTranscripts`. */
  operations: AlignmentOperation[];
  language: ResultLanguage;
  diagnostics: Diagnostic[];
}

export interface NormalizedText {
  /** The words joined by spaces, or by nothing in a script without spaces. */
  text: string;
  tokens: ResultToken[];
  language: ResultLanguage;
}

export interface ParsedTranscript extends TranscriptData {
  /** The name of the detected format. */
  format: string;
  diagnostics: Diagnostic[];
}

export interface SettingsResult {
  settings: ResolvedSettings;
  /** Reports a link or a file that was made with other word lists, or that omits settings. */
  diagnostics: Diagnostic[];
}
