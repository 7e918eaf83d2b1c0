import { groups } from 'd3-array';
import { assessCriticalMetrics, type CriticalResult } from '../analysis/critical/summary';
import { describeFailures } from '../analysis/failures/describe-failures';
import { findFailures } from '../analysis/failures/failures';
import type { Failure } from '../model/failure-kinds';
import { assessSignificance, type Significance } from '../analysis/significance/significance';
import { selectPrimaryMetrics } from '../metrics/primary-metrics';
import type { Metric } from '../metrics/metric';
import { rankEngines } from '../metrics/rank-engines';
import type { Scores } from '../metrics/scores';
import { describeLanguageLimits, formatLanguages } from '../comparison/language-notes';
import { formatQuantity } from '../utils/format';
import type { ExportContext } from './export-context';
import {
  compareReferences,
  describeReferences,
  type ReferenceComparison,
} from '../analysis/references/compare-references';
import { formatReferenceLength } from '../metrics/reference-length';

/** The summary at the start of the human-readable exports. */
export interface ExportSummary {
  /** The first ranks the engines. */
  primaryResults: { metric: Metric; significance: Significance }[];
  /** The other metrics, by group. */
  otherMetricGroups: [string, Metric[]][];
  /** The engines' plan indexes, best first. */
  rankedEngines: number[];
  verdict: string[];
  failures: Failure[];
  /** A summary of `failures`, and a line for each engine that has any. */
  failureLines: string[];
  /** For the critical metrics that were scored. */
  criticalResults: CriticalResult[];
  references: ReferenceComparison | null;
}

export async function createExportSummary({ runner, scores }: ExportContext): Promise<ExportSummary> {
  const primaryMetrics = selectPrimaryMetrics(scores);
  const primaryResults: ExportSummary['primaryResults'] = [];
  for (const metric of primaryMetrics) {
    await runner.yieldControl();
    primaryResults.push({ metric, significance: await assessSignificance(runner, scores, metric) });
  }
  const rankedEngines = rankEngines(scores, primaryMetrics[0]!);
  const failures = await findFailures(runner, scores);
  const engineOrder = rankedEngines.map((engine) => scores.plan.engines[engine]!.name);
  const references = await compareReferences(runner, scores.plan);
  return {
    primaryResults,
    failures,
    failureLines: describeFailures(failures, engineOrder, scores.plan),
    criticalResults: await assessCriticalMetrics(runner, scores),
    otherMetricGroups: groups(
      scores.metrics.filter((metric) => !primaryMetrics.includes(metric)),
      ({ group }) => group,
    ),
    rankedEngines,
    verdict: [
      ...primaryResults[0]!.significance.verdict,
      ...describeLanguageLimits(scores.plan.languages, scores.plan.settings.rules),
      ...(references ? describeReferences(references, scores.plan) : []),
    ],
    references,
  };
}

/** "4 engines", "44 recordings", "360,000 reference words", "English". */
export function describeStudySize({ plan, totals }: Scores): string[] {
  return [
    formatQuantity(plan.engines.length, 'engine'),
    formatQuantity(plan.recordings.length, 'recording'),
    formatReferenceLength(totals),
    formatLanguages(plan.languages),
  ];
}
