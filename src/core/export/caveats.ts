import { sum } from 'd3-array';
import type { Chart } from '../charts/chart';
import { createWarning, type Diagnostic } from '../model/diagnostic';
import { formatQuantity } from '../utils/format';
import type { ExportContext } from './export-context';
import { REFERENCES_ONLY_NOTE, scoresOnlyReferences } from '../analysis/references/compare-references';
import { describeApproximatePaths } from '../metrics/counters/path-counts';

type CaveatSource = Pick<ExportContext, 'scores' | 'study'>;

const INVENTED_STUDY_CAVEAT: Diagnostic = {
  code: 'invented-study',
  severity: 'info',
  message: 'This study is an invented example: the speech, the engines and their errors are made up.',
};

/**
 * Returns what every export must state beside its figures: exclusions, corrections, warnings and invented data. Import
 * warnings come last, since there may be hundreds.
 */
export function collectDiagnostics({ scores: { plan, totals }, study }: CaveatSource): Diagnostic[] {
  const importWarnings = new Set(plan.study.warnings);
  const warnings = plan.warnings.toSorted((a, b) => Number(importWarnings.has(a)) - Number(importWarnings.has(b)));
  if (scoresOnlyReferences(plan))
    warnings.unshift({ code: 'references-only', severity: 'info', message: REFERENCES_ONLY_NOTE });
  const approximateCount = sum(totals, ({ approximatePaths }) => approximatePaths);
  if (approximateCount > 0)
    warnings.unshift(createWarning('approximate-paths', describeApproximatePaths(approximateCount)));
  return study.invented ? [INVENTED_STUDY_CAVEAT, ...warnings] : warnings;
}

/** The messages of `collectDiagnostics`, without their excerpts. */
export function describeCaveats(context: CaveatSource): string[] {
  return collectDiagnostics(context).map(({ message }) => message);
}

const MAX_BRIEF_CAVEATS = 8;

/** Returns a truncated list, for the top of a report or the footer of a chart. */
export function getBriefCaveats(context: CaveatSource): string[] {
  const caveats = describeCaveats(context);
  const omitted = caveats.splice(MAX_BRIEF_CAVEATS);
  return omitted.length > 0
    ? [...caveats, `A report’s method lists ${formatQuantity(omitted.length, 'more warning')}.`]
    : caveats;
}

/** Returns `chart` with the notes that an exported chart carries. */
export function addCaveats(chart: Chart, context: CaveatSource): Chart {
  return { ...chart, notes: getBriefCaveats(context) };
}
