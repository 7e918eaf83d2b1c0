import { groups } from 'd3-array';
import type { Metric } from '../metrics/metric';
import { computeRecordingValues, type Scores } from '../metrics/scores';
import { getGroupLabels } from '../model/metadata-groups';
import { findMetadataQuotes } from '../model/metadata-quotes';
import { formatQuantity } from '../utils/format';
import { createBoxplot, type BoxplotSeries } from '../charts/boxplot';
import type { Chart } from '../charts/chart';
import { getRecordingLabel } from '../model/labels';
import { getEngineOrder } from '../metrics/rank-engines';

const MAX_GROUPS = 16;

/** Groups recording indexes by their value in `column`. Above `MAX_GROUPS`, the smallest groups are merged into one. */
function groupRecordings({ plan }: Scores, column: string): [string, number[]][] {
  const labels = getGroupLabels(plan.recordings, column);
  const recordingGroups = groups(plan.recordings.keys(), (index) => labels[index] || `No ${column}`);
  if (recordingGroups.length <= MAX_GROUPS)
    return recordingGroups.sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }));
  const smallestGroups = recordingGroups.sort((a, b) => b[1].length - a[1].length).splice(MAX_GROUPS - 1);
  return [
    ...recordingGroups,
    [formatQuantity(smallestGroups.length, 'other value'), smallestGroups.flatMap(([, members]) => members)],
  ];
}

function createChart(
  scores: Scores,
  metric: Metric,
  column: string | null,
  engineOrder: readonly number[],
  getLabel: (value: string) => string,
): Chart {
  const { recordings, engines } = scores.plan;
  const values = engineOrder.map((engine) => computeRecordingValues(scores, metric, engine));
  const createBoxes = (members: number[], group?: string): BoxplotSeries[] =>
    engineOrder.map((engineIndex, rank) => ({
      engine: engines[engineIndex]!,
      group,
      values: members.map((index) => values[rank]![index] ?? null),
      getPoint(index) {
        const { id } = recordings[members[index]!]!;
        return {
          label: id,
          shortLabel: getRecordingLabel(recordings, members[index]!),
          location: { recording: id, engine: engines[engineIndex]!.name },
        };
      },
    }));
  return createBoxplot({
    title: `${metric.name} by engine${column === null ? '' : ` and ${column}`}`,
    measure: metric.name,
    better: metric.better,
    unit: 'recording',
    boxes:
      column === null
        ? createBoxes([...recordings.keys()])
        : groupRecordings(scores, column).flatMap(([name, members]) =>
            createBoxes(members, `${getLabel(name)} · ${formatQuantity(members.length, 'recording')}`),
          ),
  });
}

/** A box for each of `engineOrder` with a point for each recording, split by a metadata column if one is given. */
export function createRecordingBoxplot(
  scores: Scores,
  metric: Metric,
  column: string | null = null,
  engineOrder: readonly number[] = getEngineOrder(scores),
): Chart {
  const chart = createChart(scores, metric, column, engineOrder, (value) => value);
  if (column === null) return chart;
  return {
    ...chart,
    createQuoteFreeChart: () =>
      createChart(scores, metric, column, engineOrder, findMetadataQuotes(scores.plan.study, column).getQuoteFreeLabel),
  };
}
