import type { Runner, RunnerOptions } from '../core/comparison/runner';

/** Runs `request` in the workers, for an event handler. A component that displays a result calls `useJob`. */
export async function runRequest<Result>(
  request: (runner: Runner) => Promise<Result>,
  options: RunnerOptions = {},
): Promise<Result> {
  // Imported on first use, which keeps the pool and its cache out of the first screen's bundle.
  const { pageRunner } = await import('./page-runner');
  return request(pageRunner.withOptions(options));
}
