import type { AnalysisFunction, Inspection } from '../comparison/analysis-job';
import type { Task, TaskFunction } from '../utils/task';

export interface RegisteredAnalysis {
  job: Inspection<AnalysisFunction>;
  implementation: AnalysisFunction;
}

export function registerTask<Implementation extends TaskFunction>(
  job: Task<Implementation>,
  implementation: NoInfer<Implementation>,
): [string, TaskFunction] {
  return [job.name, implementation];
}

export function registerAnalysis<Implementation extends AnalysisFunction>(
  job: Inspection<Implementation>,
  implementation: NoInfer<Implementation>,
): [string, RegisteredAnalysis] {
  return [job.name, { job, implementation }];
}

export interface JobTable {
  tasks: Map<string, TaskFunction>;
  analyses: Map<string, RegisteredAnalysis>;
}
