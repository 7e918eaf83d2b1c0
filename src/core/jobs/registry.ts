import { countSegments } from '../analysis/breakdown/count-segments';
import { countSegmentsJob } from '../analysis/breakdown/jobs';
import { classifyMismatchesJob } from '../analysis/failures/jobs';
import { classifyMismatches } from '../analysis/failures/mismatches';
import { inferFromUnits } from '../analysis/significance/jackknife';
import { inferFromUnitsJob } from '../analysis/significance/jobs';
import { detectTestSets } from '../languages/detection/detect-test-set';
import { detectTestSetsJob } from '../languages/detection/jobs';
import { countBatch } from '../metrics/count-batch';
import { countBatchJob } from '../metrics/jobs';
import type { TaskFunction } from '../utils/task';
import { registerAnalysis, registerTask, type JobTable, type RegisteredAnalysis } from './job-table';

/** The jobs that every scoring run needs. The others load on first use, which shortens each worker's start. */
const SCORING_JOBS: JobTable = {
  tasks: new Map([
    registerTask(detectTestSetsJob, detectTestSets),
    registerTask(classifyMismatchesJob, classifyMismatches),
    registerTask(inferFromUnitsJob, inferFromUnits),
  ]),
  analyses: new Map([registerAnalysis(countBatchJob, countBatch), registerAnalysis(countSegmentsJob, countSegments)]),
};

async function loadJob<Entry>(name: string, selectEntries: (table: JobTable) => Map<string, Entry>): Promise<Entry> {
  const entry =
    selectEntries(SCORING_JOBS).get(name) ?? selectEntries((await import('./on-demand-jobs')).ON_DEMAND_JOBS).get(name);
  if (!entry) throw new Error(`The job ${name} is not in the job registry.`);
  return entry;
}

export function loadTask(name: string): Promise<TaskFunction> {
  return loadJob(name, ({ tasks }) => tasks);
}

export function loadAnalysis(name: string): Promise<RegisteredAnalysis> {
  return loadJob(name, ({ analyses }) => analyses);
}
