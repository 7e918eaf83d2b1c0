import type { Chart } from '../charts/chart';
import type { Scores } from '../metrics/scores';
import type { Runner } from '../comparison/runner';
import type { Study } from '../model/study';

/** The data to export, and the services that the page or the command line provides. */
export interface ExportContext {
  runner: Runner;
  /** Its metrics are the ones to export. The word error rate's counts are always included. */
  scores: Scores;
  /** May be newer than the plan's study in its name, notes and scorecard, which trigger no rescoring. */
  study: Study;
  /** Where the app is served, for the settings link. */
  appUrl: string;
  toPng: (chart: Chart) => Promise<Uint8Array>;
  /** A native SHA-256, where the platform has an incremental one. */
  createSha256?: () => { update(bytes: Uint8Array): unknown; digest(): Uint8Array };
  terminal?: { width: number; styled: boolean };
}

export const TABLE_IDS = [
  'engines',
  'recordings',
  'frequent',
  'errors',
  'critical',
  'failures',
  'entities',
  'forgiven',
  'keywords',
  'scorecard',
  'labels',
  'sample',
] as const;
export type TableId = (typeof TABLE_IDS)[number];

export const DIFF_CHOICES = ['worst', 'all'] as const;

export interface ExportOptions {
  table?: TableId;
  /** A chart's id, for the formats that hold one chart. */
  chart?: string;
  /** Adds the scored texts to JSON. */
  texts?: boolean;
  /** Adds the word alignments to JSON. */
  alignment?: boolean;
  /** Lets the report hold words of the transcripts. */
  quote?: boolean;
  /** Which diffs the report includes, if `quote` is set. */
  diffs?: (typeof DIFF_CHOICES)[number];
  /** Adds each rule's effect to the report, which scores the study again for each. */
  ladder?: boolean;
}

/** A file in chunks, since the whole may exceed the maximum string length. */
export type ExportChunks = AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>;

export type ExportWriter = (context: ExportContext, options: ExportOptions) => ExportChunks;
