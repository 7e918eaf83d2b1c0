import type { Diagnostic } from '../model/diagnostic';
import type { Failure } from '../model/failure-kinds';
import type { MetricId } from '../model/metric-ids';

/** Fractions by metric. */
export type MetricLimits = Partial<Record<MetricId, number>>;

export interface GateOptions {
  /** The name of the engine in use. */
  baseline: string;
  /** The name of the engine that would replace it. */
  candidate: string;
  /** The highest value that the candidate may have, for metrics where lower is better. */
  max?: MetricLimits;
  /** How much worse than the baseline the candidate may be. */
  maxRegression?: MetricLimits;
  /** How many recordings the candidate may fail that the baseline does not; 0 by default. */
  maxNewFailures?: number;
}

export interface GateCheck {
  kind: 'missing' | 'newFailures' | 'significance' | 'max' | 'maxRegression';
  /** Absent for `missing` and `newFailures`, whose values count recordings. */
  metric?: string;
  name: string;
  /** `skipped` means that there is too little data for a test. */
  status: 'passed' | 'failed' | 'skipped';
  baseline: number | null;
  candidate: number | null;
  limit?: number;
  /** For `significance`: the 95% interval of the candidate's value minus the baseline's. */
  interval?: { low: number; high: number };
  /** For `significance`: the p-value that the candidate is worse, corrected for all the tests. */
  p?: number;
  /** The reason for `status`, with the values. It quotes no transcript. */
  message: string;
}

export interface GateResult {
  /** `inconclusive` means that no check failed, but there is neither enough data for a test nor a fixed limit. */
  outcome: 'passed' | 'failed' | 'inconclusive';
  /** True only if `outcome` is `passed`. */
  passed: boolean;
  /** The outcome in one sentence. */
  summary: string;
  baseline: string;
  candidate: string;
  /** The recordings on which the metrics were computed. */
  recordingCount: number;
  checks: GateCheck[];
  /** The ids of the recordings that only the baseline has a transcript for. */
  missing: string[];
  /** The candidate's failures on recordings where the baseline has none. */
  newFailures: Failure[];
  diagnostics: Diagnostic[];
}
