import type { AnalysisFunction, Inspection } from '../comparison/analysis-job';
import { COMPARISON_FIELDS } from '../comparison/comparer';
import type { Settings } from '../model/settings';

/** Copies `settings` so that reading a field outside `job`'s cache key throws, instead of caching a stale result. */
export function restrictSettings(settings: Settings, job: Inspection<AnalysisFunction>): Settings {
  const declaredFields = new Set<string>([...COMPARISON_FIELDS, ...job.settings]);
  const restricted = {} as Settings;
  for (const [field, value] of Object.entries(settings)) {
    const throwUndeclaredError = (): never => {
      throw new Error(`The job ${job.name} reads settings.${field}, which is not in its token's settings list.`);
    };
    const descriptor = declaredFields.has(field) ? { value, enumerable: true } : { get: throwUndeclaredError };
    Object.defineProperty(restricted, field, descriptor);
  }
  return restricted;
}
