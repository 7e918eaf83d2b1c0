import { range } from 'd3-array';
import { createBoxplot, type BoxplotSeries } from '../../charts/boxplot';
import type { Chart } from '../../charts/chart';
import type { Metric } from '../../metrics/metric';
import { computeRowValues, type Scores } from '../../metrics/scores';
import type { Runner } from '../../comparison/runner';
import { findMetadataQuotes } from '../../model/metadata-quotes';
import { formatQuantity, truncateText } from '../../utils/format';
import { computeBreakdown, getSegmentLocation, getSegmentText, type Breakdown } from './breakdown';
import { getEngineOrder } from '../../metrics/rank-engines';

const UNIT_NAMES = {
  sentence: 'sentence',
  line: 'line',
  speaker: 'sentence',
  time: 'time window',
  column: 'recording',
};

/** Limits the chart's height; the table has every row. */
const MAX_BOXES = 60;

/** Returns a function that gives a group's label without transcript text. Speaker names are transcript text. */
function createQuoteFreeLabeler({ plan, by, grouping }: Breakdown): (group: number) => string {
  if (by.kind !== 'column') return (group) => `Speaker ${group + 1} (name withheld)`;
  const { getQuoteFreeLabel } = findMetadataQuotes(plan.study, by.column);
  return (group) => getQuoteFreeLabel(grouping!.keys[group]!);
}

function createChart(breakdown: Breakdown, engineOrder: readonly number[], quote: boolean): Chart {
  const { plan, metric, by, segments, grouping, columns } = breakdown;
  const unit = UNIT_NAMES[by.kind];
  const values = plan.engines.map((_, engine) => computeRowValues(plan, segments.columns, metric, engine));

  function getSegmentLabel(segmentIndex: number): string {
    const recordingIndex = segments.recording[segmentIndex]!;
    const { id } = plan.recordings[recordingIndex]!;
    if (by.kind === 'column') return id;
    const suffix = plan.recordings.length > 1 ? ` in ${id}` : '';
    if (by.kind === 'time') return `${grouping!.keys[grouping!.groupByRow[segmentIndex]!]}${suffix}`;
    if (quote) return `“${truncateText(getSegmentText(breakdown, segmentIndex).replace(/\s+/g, ' '), 60)}”`;
    return `${by.kind === 'line' ? 'Line' : 'Sentence'} ${segmentIndex - segments.recording.indexOf(recordingIndex) + 1}${suffix}`;
  }
  const createBoxes = (members: number[] | null, group?: string): BoxplotSeries[] =>
    engineOrder.map((engineIndex) => ({
      engine: plan.engines[engineIndex]!,
      group,
      values: members?.map((segmentIndex) => values[engineIndex]![segmentIndex] ?? null) ?? values[engineIndex]!,
      getPoint(index) {
        const segmentIndex = members?.[index] ?? index;
        return {
          label: getSegmentLabel(segmentIndex),
          location: getSegmentLocation(breakdown, segmentIndex, engineIndex),
        };
      },
    }));
  const options = { measure: metric.name, better: metric.better, unit };
  if (!grouping || by.kind === 'time')
    return createBoxplot({ ...options, title: `${metric.name} by ${unit}`, boxes: createBoxes(null) });

  const countGroupWords = (group: number): number => columns['referenceWords']![group * plan.engines.length]!;
  const visibleGroups = range(grouping.keys.length)
    .sort((a, b) => countGroupWords(b) - countGroupWords(a))
    .slice(0, Math.max(2, Math.floor(MAX_BOXES / (engineOrder.length + 1))));
  const members = new Map(visibleGroups.map((group): [number, number[]] => [group, []]));
  grouping.groupByRow.forEach((group, segmentIndex) => members.get(group)?.push(segmentIndex));
  const getLabel = quote ? (group: number): string => grouping.keys[group]! : createQuoteFreeLabeler(breakdown);
  const titleSuffix =
    visibleGroups.length < grouping.keys.length
      ? `: the ${visibleGroups.length} of ${grouping.keys.length} with the most words`
      : '';
  return createBoxplot({
    ...options,
    title: `${metric.name} by ${by.kind === 'column' ? by.column : 'speaker'}${titleSuffix}`,
    boxes: [...members].flatMap(([group, groupMembers]) =>
      createBoxes(groupMembers, `${getLabel(group)} · ${formatQuantity(groupMembers.length, unit)}`),
    ),
  });
}

/** Draws a box per engine with a point per segment. Speakers and a column's values get separate boxes. */
export function createBreakdownBoxplot(
  breakdown: Breakdown,
  engineOrder: readonly number[] = [...breakdown.plan.engines.keys()],
): Chart {
  return {
    ...createChart(breakdown, engineOrder, true),
    createQuoteFreeChart: () => createChart(breakdown, engineOrder, false),
  };
}

/** The boxplot of a study with one recording, whose points are its sentences. */
export async function createSentenceBoxplot(
  runner: Runner,
  scores: Scores,
  metric: Metric,
  engineOrder: readonly number[] = getEngineOrder(scores),
): Promise<Chart> {
  return createBreakdownBoxplot(
    await computeBreakdown(runner, scores, { by: { kind: 'sentence' }, metric }),
    engineOrder,
  );
}
