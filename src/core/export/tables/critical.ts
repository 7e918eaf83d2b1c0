import { listCriticalOccurrencesJob } from '../../analysis/critical/jobs';
import { countEntityClasses } from '../../analysis/critical/summary';
import { describeFailure } from '../../analysis/failures/describe-failures';
import { findFailures } from '../../analysis/failures/failures';
import { computeRatio } from '../../metrics/metric';
import { getEngineOrder, sortByEngineRank } from '../../metrics/rank-engines';
import type { ExportContext } from '../export-context';
import { createExportColumns, type ExportTable } from './table';

/** A row for each critical error. */
export async function createCriticalErrorTable({ runner, scores: { plan } }: ExportContext): Promise<ExportTable> {
  const occurrences = await runner.analyze(listCriticalOccurrencesJob, plan, null);
  return {
    title: 'Critical errors',
    columns: [
      ...createExportColumns('text', {
        recording: 'Recording',
        engine: 'Engine',
        class: 'Class',
        otherClasses: 'Other classes',
      }),
      ...createExportColumns('count', { count: 'Count', word: 'At reference word' }),
      ...createExportColumns('text', {
        speaker: 'Speaker',
        said: 'Said',
        heard: 'Heard',
        before: 'Said before',
        after: 'Said after',
      }),
    ],
    rows: occurrences
      .values()
      .map(({ recording, engine, kind, otherKinds, count, range, speaker, reference, hypothesis }) => [
        plan.recordings[recording]!.id,
        plan.engines[engine]!.name,
        kind,
        otherKinds.join(' '),
        count,
        range.referenceStart + 1,
        speaker,
        reference.text,
        hypothesis.text,
        reference.before.trim(),
        reference.after.trim(),
      ]),
  };
}

export async function createFailureTable({ runner, scores }: ExportContext): Promise<ExportTable> {
  const failures = await findFailures(runner, scores);
  return {
    title: 'Failures',
    columns: createExportColumns('text', {
      recording: 'Recording',
      engine: 'Engine',
      failure: 'Failure',
      description: 'Description',
    }),
    rows: sortByEngineRank(scores, failures, ({ engine }) => engine).map((failure) => [
      failure.recording,
      failure.engine,
      failure.kind,
      describeFailure(failure, scores.plan),
    ]),
  };
}

/** A row for each entity class and engine. */
export async function createEntityTable({ runner, scores }: ExportContext): Promise<ExportTable> {
  const { plan } = scores;
  const classes = await countEntityClasses(runner, plan);
  return {
    title: 'Entity classes',
    columns: [
      ...createExportColumns('text', { entityClass: 'Entity class', engine: 'Engine' }),
      ...createExportColumns('count', { entities: 'Entities', errors: 'With a wrong word' }),
      ...createExportColumns('rate', { errorRate: 'Error rate' }),
    ],
    rows: classes.flatMap(({ entityClass, engines }) =>
      getEngineOrder(scores).map((engine) => {
        const { entities, errors } = engines[engine]!;
        return [entityClass, plan.engines[engine]!.name, entities, errors, computeRatio(errors, entities)];
      }),
    ),
  };
}
