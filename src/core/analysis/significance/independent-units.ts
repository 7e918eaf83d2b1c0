import { compactColumn, groupRows, sumGroups, type CountColumns, type RowGrouping } from '../../metrics/columns';
import type { Metric } from '../../metrics/metric';
import { getCountFields, type Scores } from '../../metrics/scores';
import type { Plan } from '../../comparison/plan';
import type { Runner } from '../../comparison/runner';
import { findMetadataColumn } from '../../comparison/segmentation/columns';
import { getJoinedRows } from '../../comparison/segmentation/join';
import { getGroupLabels } from '../../model/metadata-groups';
import { formatQuantity, formatCount } from '../../utils/format';
import { computeBlockLength, type KeyedOffset } from '../breakdown/split-reference';
import { scoreSegments } from '../breakdown/score-segments';
import { MIN_INDEPENDENT_UNITS } from './jackknife';

/** The units that are treated as independent samples. */
export interface SamplingBasis {
  count: number;
  /** What wins and losses count, in the singular, such as "recording". */
  unit: string;
  /** Completes "on …", such as "these 11 recordings". */
  subject: string;
  /** A sentence for the method note. */
  description: string;
  /** Set if the result does not generalize to other recordings or speakers. */
  caveat: string | null;
}

/** Above this count, adjacent units are merged, which changes the result by well under its last digit. */
const MAX_UNITS = 2000;

/** The rows before any were joined. Joining changes the alignment, but not which rows are independent. */
type UnitRows = Pick<Plan, 'recordings' | 'settings'>;

interface RowUnits {
  grouping: RowGrouping<unknown>;
  basis: SamplingBasis;
}

const formatDemonstrative = (count: number, noun: string): string =>
  count === 1 ? `this ${noun}` : `these ${formatQuantity(count, noun)}`;

function groupConsecutiveRows(count: number, length: number): RowGrouping<number> {
  return groupRows(count, (row) => Math.floor(row / length));
}

/** Rows of one speaker or one recording are correlated. Returns the groupings that the study names, coarsest first. */
function getClusterGroupings({ recordings, settings }: UnitRows): { noun: string; grouping: RowGrouping<unknown> }[] {
  const groupByColumn = (noun: string, column: string | null): { noun: string; grouping: RowGrouping<unknown> }[] => {
    if (column === null) return [];
    const labels = getGroupLabels(recordings, column);
    return [{ noun, grouping: groupRows(recordings.length, (row) => labels[row] || row) }];
  };
  const [speakers] = groupByColumn('speaker', findMetadataColumn(recordings, 'speaker'));
  const [sources] = groupByColumn(
    'recording',
    (settings.segmentation === 'lines' ? null : settings.joinColumn) ?? findMetadataColumn(recordings, 'recording'),
  );
  if (!speakers || !sources) return [speakers, sources].filter((candidate) => candidate !== undefined);
  const speakerBySource = new Int32Array(sources.grouping.keys.length);
  sources.grouping.groupByRow.forEach((source, row) => (speakerBySource[source] = speakers.grouping.groupByRow[row]!));
  const hasOneSpeakerEach = sources.grouping.groupByRow.every(
    (source, row) => speakerBySource[source] === speakers.grouping.groupByRow[row],
  );
  return hasOneSpeakerEach ? [speakers, sources] : [sources];
}

function chooseRowUnits(plan: UnitRows): RowUnits {
  const rowCount = plan.recordings.length;
  const clusterings = getClusterGroupings(plan).filter(({ grouping }) => grouping.keys.length < rowCount);
  const sufficient = clusterings.find(({ grouping }) => grouping.keys.length >= MIN_INDEPENDENT_UNITS);
  const coarsest = clusterings[0];
  const caveat =
    coarsest && coarsest !== sufficient
      ? `With fewer than five ${coarsest.noun}s, this speaks for ${formatDemonstrative(coarsest.grouping.keys.length, coarsest.noun)} only.`
      : null;
  if (sufficient) {
    const count = sufficient.grouping.keys.length;
    const description = `Based on the variation between ${formatQuantity(count, sufficient.noun)}, whose ${formatCount(rowCount)} rows are not independent.`;
    return {
      grouping: sufficient.grouping,
      basis: {
        count,
        unit: sufficient.noun,
        subject: formatDemonstrative(count, sufficient.noun),
        description,
        caveat,
      },
    };
  }
  const grouping = groupConsecutiveRows(rowCount, coarsest ? computeBlockLength(rowCount) : 1);
  const count = grouping.keys.length;
  const unitText = coarsest ? `${formatQuantity(count, 'block')} of rows` : formatQuantity(count, 'recording');
  const subject = formatDemonstrative(rowCount, coarsest ? 'row' : 'recording');
  return {
    grouping,
    basis: {
      count,
      unit: coarsest ? 'block' : 'recording',
      subject,
      description: `Based on the variation between ${unitText}.`,
      caveat,
    },
  };
}

const rowUnitsByPlan = new WeakMap<Plan, RowUnits>();

/** For each of the plan's recordings, the reference offsets at which the unit changes. `unitIndexes` is by unjoined row. */
function findUnitOffsets({ recordings }: Plan, unitIndexes: Int32Array): KeyedOffset[][] {
  let rowIndex = 0;
  return recordings.map((recording) => {
    const offsets: KeyedOffset[] = [];
    let start = 0;
    for (const { reference } of getJoinedRows(recording) ?? [recording]) {
      const key = unitIndexes[rowIndex++]!;
      if (offsets.at(-1)?.key !== key) offsets.push({ start, key });
      start += reference.text.length + 1;
    }
    return offsets;
  });
}

/** Counts of segments that each lie in one unit: the plan's recordings, cut again where one joins several units. */
async function countUnitSegments(
  runner: Runner,
  { plan, columns }: Scores,
  metric: Metric,
  unitIndexes: Int32Array,
): Promise<{ columns: CountColumns; groupByRow: Int32Array }> {
  const offsets = findUnitOffsets(plan, unitIndexes);
  if (offsets.every(({ length }) => length === 1))
    return { columns, groupByRow: Int32Array.from(offsets, ([first]) => first!.key) };
  const offsetsByRecordingId = Object.fromEntries(plan.recordings.map(({ id }, index) => [id, offsets[index]!]));
  const segments = await scoreSegments(runner, plan, { kind: 'offsets', offsetsByRecordingId }, [metric]);
  const groupByRow = segments.recording.map((index, segmentIndex) =>
    Number(segments.keys[segmentIndex] ?? offsets[index]![0]!.key),
  );
  return { columns: segments.columns, groupByRow };
}

/** Returns the metric's counts per independent unit: a recording, a group of rows, or else a block of sentences. */
export async function getIndependentUnits(
  runner: Runner,
  scores: Scores,
  metric: Metric,
): Promise<{ units: CountColumns; basis: SamplingBasis }> {
  const { plan } = scores;
  const fields = getCountFields([metric], plan);
  const engineCount = plan.engines.length;
  const rowCount = plan.recordings.flatMap((recording) => getJoinedRows(recording) ?? recording);
  const recordingCount = rowCount.length;
  if (recordingCount < MIN_INDEPENDENT_UNITS) {
    const blocks = await scoreSegments(runner, plan, { kind: 'block' }, [metric]);
    const count = blocks.recording.length;
    const subject = formatDemonstrative(recordingCount, 'recording');
    const description = `Based on the variation between ${formatQuantity(count, 'block')} of sentences.`;
    const caveat = `With fewer than five recordings, this speaks for ${subject} only.`;
    return { units: blocks.columns, basis: { count, unit: 'block', subject, description, caveat } };
  }
  if (!rowUnitsByPlan.has(plan))
    rowUnitsByPlan.set(plan, chooseRowUnits({ recordings: rowCount, settings: plan.settings }));
  const { grouping, basis } = rowUnitsByPlan.get(plan)!;
  const mergeFactor = Math.ceil(basis.count / MAX_UNITS);
  const keys = grouping.keys.slice(0, Math.ceil(basis.count / mergeFactor));
  const unitIndexes = grouping.groupByRow.map((group) => Math.floor(group / mergeFactor));
  const { columns, groupByRow } = await countUnitSegments(runner, scores, metric, unitIndexes);
  const units = sumGroups(columns, fields, engineCount, { keys, groupByRow });
  // They are copied to a worker, and with many engines take several megabytes for each metric.
  for (const field of fields) units[field] = compactColumn(units[field]!);
  return { units, basis: mergeFactor > 1 ? { ...basis, unit: `${basis.unit} group` } : basis };
}
