import type { Counts, Metric } from '../../metrics/metric';
import { getCountFields, getRecordingCounts, type Scores } from '../../metrics/scores';
import { getMetadataColumns, getMetadataValue } from '../../model/study';
import type { TableCell } from '../../utils/csv';
import { createNameDeduplicator } from '../file-names';
import type { ExportContext } from '../export-context';
import { createExportSummary } from '../summary';
import { createExportColumns, type ExportColumn, type ExportTable } from './table';
import { hasVaryingLength } from '../../metrics/reference-length';

const WORD_COUNT_COLUMNS = createExportColumns('count', {
  hits: 'Hits',
  substitutions: 'Substituted',
  deletions: 'Deleted',
  insertions: 'Inserted',
});

const LENGTH_COLUMNS = createExportColumns('count', { referenceWords: 'Reference words' });

const CRITICAL_COUNT_COLUMNS = createExportColumns('count', {
  negationErrors: 'Negation errors',
  negations: 'Negations',
  numberErrors: 'Number errors',
  numbers: 'Numbers',
  nameErrors: 'Name errors',
  names: 'Names',
  droppedWords: 'Dropped words',
  inventedWords: 'Invented words',
  loopWords: 'Words in loops',
});

/** The word counts, and the counts of the critical metrics in `scores.metrics`. */
export function getCountColumns({ metrics, plan }: Scores): ExportColumn[] {
  const fields = getCountFields(metrics, plan);
  return [...LENGTH_COLUMNS, ...WORD_COUNT_COLUMNS, ...CRITICAL_COUNT_COLUMNS.filter(({ id }) => fields.includes(id))];
}

/** The word counts that tell the engines of `totals` apart, for the layouts that people read. */
export function selectCountColumns(totals: readonly Counts[]): ExportColumn[] {
  const hasAbsorbedWords = totals.some(({ absorbedWords }) => absorbedWords);
  return [
    ...(hasVaryingLength(totals) ? LENGTH_COLUMNS : []),
    ...WORD_COUNT_COLUMNS,
    ...(hasAbsorbedWords ? createExportColumns('count', { absorbedWords: 'Absorbed' }) : []),
  ];
}

const createMetricColumn = ({ id, name }: Metric): ExportColumn => ({ id, name, kind: 'rate' });

/** A row for each engine, best first, with the primary metrics' intervals. */
export async function createEngineTable(context: ExportContext): Promise<ExportTable> {
  const { plan, totals } = context.scores;
  const { primaryResults, otherMetricGroups, rankedEngines, failures } = await createExportSummary(context);
  const countColumns = getCountColumns(context.scores);
  const otherMetrics = otherMetricGroups.flatMap(([, metrics]) => metrics);
  return {
    title: 'Engines',
    columns: [
      ...createExportColumns('text', { engine: 'Engine' }),
      ...primaryResults.flatMap(({ metric }) => [
        createMetricColumn(metric),
        ...createExportColumns('rate', {
          [`${metric.id}Low`]: `${metric.shortName}, 95% from`,
          [`${metric.id}High`]: `${metric.shortName}, 95% to`,
        }),
      ]),
      ...otherMetrics.map(createMetricColumn),
      ...createExportColumns('count', { recordings: 'Recordings' }),
      ...countColumns,
      ...createExportColumns('count', { failures: 'Failed recordings' }),
    ],
    rows: rankedEngines.map((engine) => [
      plan.engines[engine]!.name,
      ...primaryResults.flatMap(({ significance }) => {
        const { value, interval } = significance.estimates[engine]!;
        return [value, interval?.low ?? null, interval?.high ?? null];
      }),
      ...otherMetrics.map((metric) => metric.computeValue(totals[engine]!, plan.settings)),
      plan.recordings.length,
      ...countColumns.map(({ id }) => totals[engine]![id]!),
      failures.filter((failure) => failure.engine === plan.engines[engine]!.name).length,
    ]),
  };
}

/** A row for each recording and engine, with the recording's metadata. */
export function createRecordingTable({ scores }: ExportContext): ExportTable {
  const { plan, metrics } = scores;
  const countColumns = getCountColumns(scores);
  const metadata = getMetadataColumns(plan.recordings);
  const builtInColumns = [
    ...createExportColumns('text', { recording: 'Recording', engine: 'Engine' }),
    ...metrics.map(createMetricColumn),
    ...countColumns,
  ];
  const getUniqueId = createNameDeduplicator();
  for (const id of [...builtInColumns.map((column) => column.id), 'warnings']) getUniqueId(id);
  function* generateRows(): Generator<TableCell[]> {
    for (const [index, recording] of plan.recordings.entries())
      for (const [engine, { name }] of plan.engines.entries()) {
        const counts = getRecordingCounts(scores, index, engine);
        yield [
          recording.id,
          name,
          ...metrics.map((metric) => metric.computeValue(counts, plan.settings)),
          ...countColumns.map(({ id }) => counts[id]!),
          ...metadata.map((column) => getMetadataValue(recording, column)),
        ];
      }
  }
  return {
    title: 'Recordings',
    columns: [
      ...builtInColumns,
      ...metadata.map((name): ExportColumn => ({ id: getUniqueId(name), name, kind: 'text' })),
    ],
    rows: generateRows(),
  };
}
