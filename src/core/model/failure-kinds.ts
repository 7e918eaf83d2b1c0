/** The ways in which an engine can fail to usefully transcribe a recording. */
export type FailureKind =
  | 'missing'
  | 'jobFailed'
  | 'empty'
  | 'omission'
  | 'invention'
  | 'loop'
  | 'wrongLanguage'
  | 'wrongScript'
  | 'unrelated';

/** A recording that an engine did not usefully transcribe. An engine has at most one failure on a recording. */
export interface Failure {
  engine: string;
  /** The recording's id. */
  recording: string;
  kind: FailureKind;
  /** The words dropped, invented or repeated, for those kinds. */
  words?: number;
  /** A BCP 47 tag for `wrongLanguage`, if the language is known. */
  language?: string;
  /** A Unicode script name for `wrongScript`. */
  script?: string;
  /** Set if no engine matches the reference, so that the files may be wrongly paired. */
  isPairingSuspect?: boolean;
}
