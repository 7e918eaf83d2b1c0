// The JSON output and the library's results. These types are published, so they must not refer to any package.
import type { Diagnostic } from '../model/diagnostic';
import type { Failure } from '../model/failure-kinds';
import type { MetricId, SpeakerMetricId } from '../model/metric-ids';
import { DEFAULT_SETTINGS } from '../model/settings';

// The compiler writes an inferred type out in full, which keeps the schema library out of the declarations.
const inferredSettings = { ...DEFAULT_SETTINGS };

/** Everything that decides a score, as a link or a settings file holds it. */
export type ResolvedSettings = typeof inferredSettings;

/** Fractions by metric id. A value is null where the metric is not defined, and absent if it was not computed. */
export type MetricValues = Partial<Record<MetricId, number | null>>;

/** Counts of the word alignment. */
export interface ResultCounts {
  referenceWords: number;
  hits: number;
  substitutions: number;
  deletions: number;
  insertions: number;
  /** Hypothesis words at the reference's unintelligible-speech tags, which are not scored. Absent if there are none. */
  absorbedWords?: number;
  /** Each of the following is present if its metric was computed. */
  negationErrors?: number;
  negations?: number;
  numberErrors?: number;
  numbers?: number;
  nameErrors?: number;
  names?: number;
  droppedWords?: number;
  inventedWords?: number;
  loopWords?: number;
}

export interface Measurements {
  metrics: MetricValues;
  counts: ResultCounts;
}

export interface ResultLanguage {
  /** A BCP 47 tag. */
  tag: string;
  /** False if detection could not confirm it. Rules that delete words are then disabled. */
  sure: boolean;
}

/** A scored word. Words that come from one written form, such as "do not" from "don't", share its range. */
export interface ResultToken {
  /** The word after normalization. */
  text: string;
  /** The source text from `start` to `end`. A word of another branch has its own text, and the range that it replaces. */
  written: string;
  /** A UTF-16 offset in the transcript's text. */
  start: number;
  /** Exclusive. */
  end: number;
}

export interface AlignmentOperation {
  type: 'hit' | 'substitution' | 'deletion' | 'insertion';
  /** Null for an insertion. */
  reference: ResultToken | null;
  /** Null for a deletion. */
  hypothesis: ResultToken | null;
}

/** A 95% confidence interval. */
export interface ResultInterval {
  low: number;
  high: number;
}

/** Null is the side of an unmatched speaker. */
export interface ResultSpeakerPair {
  reference: string | null;
  hypothesis: string | null;
}

export interface RecordingResult extends Measurements {
  id: string;
  /** Present if a speaker metric is computed. Unless `texts` is set, speakers are "#1", "#2"… in order of appearance. */
  speakerMappings?: Partial<Record<SpeakerMetricId, ResultSpeakerPair[]>>;
  /** The engine's path through the scored reference, if `texts` is set. */
  reference?: string;
  /** The scored hypothesis, if `texts` is set. */
  hypothesis?: string;
  /** Present if `alignment` is set. */
  alignment?: AlignmentOperation[];
}

/** An engine's figures, pooled over the recordings. */
export interface EngineResult extends Measurements {
  name: string;
  /** By primary metric and critical error rate. Null with too little text. */
  intervals: Partial<Record<MetricId, ResultInterval | null>>;
  recordings: RecordingResult[];
}

/** A paired test of two engines on the ranking metric. */
export interface EnginePairResult {
  better: string;
  worse: string;
  difference: number;
  interval: ResultInterval;
  /** Of the test on the pooled difference, for this pair alone. */
  p: number;
  /** The independent units on which `better` is ahead of, behind and equal to `worse`. */
  wins: number;
  losses: number;
  ties: number;
  /** Of the sign test on `wins` and `losses`, for this pair alone. */
  signP: number;
  /** The lower p-value of the tests that favor `better`, corrected for two tests and for every pair. */
  adjustedP: number;
  distinct: boolean;
  /** Whether the corrected sign test favors `worse`. */
  reversed: boolean;
}

export interface VerdictResult {
  /** The id of the ranking metric. */
  metric: string;
  sentences: string[];
  /** Describes the independent units of the tests. */
  basis: string;
  /** Engine names, best first. */
  ranking: string[];
  /** The leader and the engines that no test separates from it, best first. */
  shortlist: string[];
  pairs: EnginePairResult[];
}

export interface KeywordResult {
  name: string;
  /** Occurrences in the reference. */
  said: number;
  engines: {
    name: string;
    hits: number;
    misses: number;
    falseAlarms: number;
    precision: number | null;
    recall: number | null;
    f1: number | null;
    /** For a group. Null with too little data. */
    recallInterval?: ResultInterval | null;
  }[];
}

interface WordErrorResult {
  errors: number;
  referenceWords: number;
  wer: number | null;
}

/** A reference is named as its column or directory is. The first reference's name is null. */
export interface ReferencesResult {
  /** Each engine against one reference, over the recordings that have it. */
  alone: { name: string | null; recordingCount: number; engines: (WordErrorResult & { name: string })[] }[];
  /** `second` scored as a hypothesis against `first`. */
  disagreements: (WordErrorResult & { first: string | null; second: string })[];
  /** Long passages that one reference lacks. `offset` is in the first reference's text. */
  missingPassages: {
    recording: string;
    presentIn: string | null;
    missingFrom: string | null;
    wordCount: number;
    offset: number;
  }[];
}

/** The result of `scoreStudy`, which `hearsay score --format json` prints. */
export interface StudyResult {
  /** Hearsay's version. */
  version: string;
  /** The SHA-256 of the transcripts with their times and speakers, in hexadecimal. */
  fingerprint: string;
  settings: ResolvedSettings;
  /** The language of most recordings. */
  language: ResultLanguage;
  /** Every language, the most frequent first. */
  languages: (ResultLanguage & { recordingCount: number })[];
  /** The messages of `diagnostics`. */
  warnings: string[];
  /** They have an `excerpt` only if `texts` is set. */
  diagnostics: Diagnostic[];
  /** What was not scored, by recording id and engine name. */
  coverage: {
    missing: { engine: string; recordings: string[] }[];
    /** Engines that are not scored because they lack over half the transcripts, with the recordings that they lack. */
    sparseEngines: { engine: string; recordings: string[] }[];
    excludedRecordings: string[];
    filteredOut: string[];
    excludedEngines: string[];
  };
  /** The number of corrections made to the references. */
  corrections: number;
  verdict: VerdictResult;
  /** The recordings that an engine did not usefully transcribe. */
  failures: Failure[];
  /** For each class of the references' entity tags, the entities and those with a wrong word. */
  entityClasses: { entityClass: string; engines: { name: string; entities: number; errors: number }[] }[];
  /** Null without keywords. */
  keywords: { groups: KeywordResult[]; terms: KeywordResult[]; events: KeywordResult[]; neverSaid: string[] } | null;
  /** Null unless engines are scored against several references. */
  references: ReferencesResult | null;
  /** Null unless a price, weight or must-have has been entered. */
  scorecard: ScorecardResult | null;
  /** In the study's order. */
  engines: EngineResult[];
}

export interface ScorecardResult {
  currency: string;
  /** `maxPoints` is 0 for a criterion that is not counted. */
  criteria: { id: string; name: string; weight: number; maxPoints: number; limit: number | null }[];
  /** Best first. An engine that fails a must-have comes last, and has no rank or points. */
  engines: {
    name: string;
    rank: number | null;
    total: number | null;
    /** By criterion id. */
    points: Record<string, number | undefined>;
    values: Record<string, number | null>;
    failedRequirements: string[];
    unconfirmedRequirements: string[];
  }[];
}
