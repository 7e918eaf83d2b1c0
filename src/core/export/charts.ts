import { createSentenceBoxplot } from '../analysis/breakdown/breakdown-boxplot';
import { assessSignificance } from '../analysis/significance/significance';
import { createIntervalPlot } from '../analysis/significance/interval-plot';
import { computeRuleAblation } from '../analysis/effects/rule-ablation';
import { createAblationChart } from '../analysis/effects/ablation-chart';
import { createErrorKindsChart } from '../analysis/errors/kinds-chart';
import { summarizeErrors } from '../analysis/errors/error-summary';
import type { Chart } from '../charts/chart';
import { createRecordingBoxplot } from '../analysis/recording-boxplot';
import type { Metric } from '../metrics/metric';
import type { Plan } from '../comparison/plan';
import { findMetadataQuotes, MAX_LABEL_LENGTH } from '../model/metadata-quotes';
import { getMetadataColumns, getMetadataValue } from '../model/study';
import { hasScorecard, getScorecard } from '../scorecard/candidates';
import { createCostChart } from '../scorecard/cost-chart';
import { projectCosts } from '../scorecard/costs';
import { measureEngines } from '../scorecard/measurements';
import { createNameDeduplicator, toFileStem } from './file-names';
import type { ExportContext } from './export-context';
import { selectPrimaryMetrics } from '../metrics/primary-metrics';
import { getEngineOrder, sortByEngineRank } from '../metrics/rank-engines';

export interface ChartEntry {
  /** Also its file's name. */
  id: string;
  draw: () => Promise<Chart> | Chart;
}

const MAX_CATEGORIES = 16;

/** The metadata columns that sort recordings into a few groups, and so are neither ids nor copies of the text. */
export function findCategoryColumns({ recordings, study }: Plan): string[] {
  return getMetadataColumns(recordings).filter((column) => {
    const values = new Set<string>();
    const isCategorical = recordings.every((recording) => {
      const value = getMetadataValue(recording, column);
      return value.length <= MAX_LABEL_LENGTH && values.add(value).size <= MAX_CATEGORIES;
    });
    return (
      isCategorical &&
      values.size > 1 &&
      values.size < recordings.length &&
      !findMetadataQuotes(study, column).isCopiedColumn
    );
  });
}

/** A point for each recording. A lone recording's points are its sentences. */
export async function createSpreadChart({ runner, scores }: ExportContext, metric: Metric): Promise<Chart> {
  return scores.plan.recordings.length > 1
    ? createRecordingBoxplot(scores, metric)
    : createSentenceBoxplot(runner, scores, metric);
}

/** Every chart that this study has. The costly ones are computed only when drawn. */
export async function listCharts(context: ExportContext): Promise<ChartEntry[]> {
  const { runner, scores, study } = context;
  const { plan, totals } = scores;
  const primaryMetrics = selectPrimaryMetrics(scores);
  const getUniqueId = createNameDeduplicator();
  const hasReferenceWords = totals[0]!.referenceWords! > 0;
  const costPlot = hasScorecard(study)
    ? createCostChart(
        sortByEngineRank(
          scores,
          projectCosts(await measureEngines(runner, scores), study),
          ({ engine }) => engine.name,
        ),
        getScorecard(study),
      )
    : null;
  return [
    ...primaryMetrics.flatMap((metric, index): ChartEntry[] => {
      const suffix = index === 0 ? '' : `-${metric.id}`;
      return [
        {
          id: `intervals${suffix}`,
          draw: async () =>
            createIntervalPlot(await assessSignificance(runner, scores, metric), plan.engines, getEngineOrder(scores)),
        },
        { id: `spread${suffix}`, draw: () => createSpreadChart(context, metric) },
      ];
    }),
    ...findCategoryColumns(plan).map((column) => ({
      id: getUniqueId(`by-${toFileStem(column)}`),
      draw: () => createRecordingBoxplot(scores, primaryMetrics[0]!, column),
    })),
    {
      id: 'errors',
      draw: async () => createErrorKindsChart(await summarizeErrors(runner, plan), getEngineOrder(scores)),
    },
    ...(hasReferenceWords
      ? [{ id: 'rules', draw: async () => createAblationChart(await computeRuleAblation(runner, plan)) }]
      : []),
    ...(costPlot ? [{ id: 'cost', draw: () => costPlot }] : []),
  ];
}
