import { useEffect, useState } from 'react';
import { getErrorMessage } from '../core/utils/input-error';
import type { Runner } from '../core/comparison/runner';
import { runRequest } from './runner';

export type JobLoader<Data> = (runner: Runner) => Promise<Data>;

export interface JobState<Data> {
  /** The latest result. While `pending`, it is that of an earlier request. */
  data: Data | undefined;
  pending: boolean;
  progress: number;
  error: string | null;
  retry: () => void;
}

interface JobOutcome<Data> {
  load?: JobLoader<Data>;
  data?: Data;
  error?: string;
}

/**
 * Runs `load` in the workers whenever it changes, so memoize it with `useCallback` or `useMemo`; null runs nothing. A
 * newer request cancels an older one, whose result is never returned.
 */
export function useJob<Data>(
  load: JobLoader<Data> | null,
  { background = false }: { background?: boolean } = {},
): JobState<Data> {
  const [outcome, setOutcome] = useState<JobOutcome<Data>>({});
  const [progress, setProgress] = useState(0);
  const pending = load !== null && outcome.load !== load;

  useEffect(() => {
    if (!pending) return undefined;
    const abortController = new AbortController();
    const { signal } = abortController;
    // Steps of 5% avoid a render for each of thousands of batches.
    const onProgress = (fraction: number): void => setProgress(Math.floor(fraction * 20) / 20);
    const settleJob = (result: JobOutcome<Data>): void => {
      if (signal.aborted) return;
      setOutcome({ load, ...result });
      setProgress(0);
    };
    runRequest(load, { signal, background, onProgress }).then(
      (data) => settleJob({ data }),
      (error: unknown) => settleJob({ error: getErrorMessage(error) }),
    );
    return () => abortController.abort();
  }, [load, pending, background]);

  return {
    data: outcome.data,
    pending,
    progress,
    error: pending ? null : (outcome.error ?? null),
    retry: () => setOutcome({}),
  };
}
