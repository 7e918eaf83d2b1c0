import type { Comparison } from '../comparison/comparison';
import type { Plan } from '../comparison/plan';
import type { Settings } from '../model/settings';

/** Counts by field name. They are summed across recordings before a rate is computed. */
export type Counts<Field extends string = string> = Record<Field, number>;

/** Counts something in one comparison. Several metrics may share one. Field names are unique across counters. */
export interface Counter<Field extends string = string> {
  id: string;
  fields: readonly Field[];
  count(comparison: Comparison, settings: Settings): Counts<Field>;
}

export type RateTerms = [numerator: number, denominator: number];

export interface Metric<Id extends string = string, Field extends string = string> {
  id: Id;
  /** In plain words; also the accessible name of its card. */
  name: string;
  shortName: string;
  /** The heading under which the metric is listed. */
  group: string;
  /** One sentence. */
  meaning: string;
  better: 'lower' | 'higher';
  /** Insertions can take it above 100%. */
  unbounded?: boolean;
  getCounters(settings: Settings): Counter[];
  /** A fraction, or null where it is not defined. */
  computeValue(counts: Counts<Field>, settings: Settings): number | null;
  /** The formula with these counts filled in. */
  formatFormula(counts: Counts<Field>, settings: Settings): string;
  /** Short facts for the card, such as "120 substituted". */
  getDetails?(counts: Counts<Field>, settings: Settings): string[];
  /** A sentence that explains why `counts` give no value. Call it through `getNullReason`. */
  explainNull?(counts: Counts<Field>): string;
  /** What a reader needs to interpret the value, such as its unit. */
  getNote?(counts: Counts<Field>, settings: Settings, languageTag: string): string | null;
  /** False where the settings give it nothing to measure, so that it is neither computed nor shown. */
  isApplicable?(settings: Settings): boolean;
  /** Why the transcripts of `plan` lack the data that it needs, or null. It is then computed only on request. */
  explainUnsupported?(plan: Plan): string | null;
  /** For a pooled rate, the two sums that `computeValue` divides. */
  computeTerms?(counts: Counts<Field>, settings: Settings): RateTerms;
  /** What the terms count, in the plural, as in "0.6 fewer errors per 100 words". */
  units?: { numerator: string; denominator: string };
}

export function computeRatio(numerator: number, denominator: number): number | null {
  return denominator === 0 ? null : numerator / denominator;
}

/** The parts of a metric that is one sum divided by another. */
export function definePooledRate<Field extends string>(
  computeTerms: (counts: Counts<Field>, settings: Settings) => RateTerms,
  numerator: string,
  denominator: string,
): Pick<Metric<string, Field>, 'computeTerms' | 'units' | 'computeValue'> {
  return {
    computeTerms,
    units: { numerator, denominator },
    computeValue: (counts, settings) => computeRatio(...computeTerms(counts, settings)),
  };
}

export function getNullReason(metric: Metric, counts: Counts): string {
  return metric.explainNull?.(counts) ?? 'The reference is empty.';
}
