import type { AnalysisFunction, Inspection } from '../comparison/analysis-job';
import { getCacheCoverage, splitIntoBatches, getSingleRecordingBatch, type Batch } from '../comparison/batches';
import { getComparisonKey } from '../comparison/comparer';
import type { Plan } from '../comparison/plan';
import type { Runner, RunnerOptions } from '../comparison/runner';
import type { Task, TaskFunction } from '../utils/task';
import { createTimeSlicer } from '../utils/time-slicing';
import type { WorkerPool } from './pool';
import { ResultCache } from './result-cache';
import { SharedComputation } from './shared-computation';

const DEFAULT_MAX_CACHE_ENTRIES = 4;
const MAX_SHARED_KEYS = 64;

/** A batch's latest job whose alignments a worker cached. */
interface BatchUse {
  /** Under another key, the worker needs the recordings again. */
  comparisonKey: string;
  sequenceNumber: number;
}

/** What the runners derived by `withOptions` have in common. */
interface RunnerContext {
  /** Prefixes batch ids, so that a worker never serves one runner from alignments that it cached for another. */
  id: number;
  pool: WorkerPool;
  cache: ResultCache;
  latestUses: WeakMap<Batch, BatchUse>;
  savesMemory: boolean | undefined;
}

interface RootRunnerOptions extends RunnerOptions {
  /** For a single run: no alignments are cached, nor the results of a job that has a `Merger`. */
  savesMemory?: boolean;
}

let nextRunnerId = 0;
let nextSequenceNumber = 1;

/** Creates a runner with an empty cache. All of its jobs share `options`. */
export function createRunner(pool: WorkerPool, { savesMemory, ...options }: RootRunnerOptions = {}): Runner {
  return createRequestRunner(
    { id: nextRunnerId++, pool, cache: new ResultCache(), latestUses: new WeakMap(), savesMemory },
    options,
  );
}

interface BatchOptions<Result> {
  priority: number;
  isCached: boolean;
  /** Receives each result instead of the returned array. */
  onResult?: (batch: Batch, result: Result) => void;
}

type BatchResults<Result> = Pick<WeakMap<object, Result>, 'get' | 'has' | 'set'>;

/** Returns the cached results of `job`. A result that only its trial or original token has is copied on lookup. */
function getCachedResults<Result>(
  cache: ResultCache,
  job: Inspection<AnalysisFunction>,
  { settings, language, recordings, engines }: Plan,
  parameters: unknown,
): BatchResults<Result> {
  const key =
    JSON.stringify([parameters, job.settings.map((field) => settings[field])]) + getComparisonKey(settings, language);
  const getNamespace = (isTrial: boolean | undefined): string => (isTrial ? `trial ${job.name}` : job.name);
  const results = cache.getEntry<Result>(getNamespace(job.isTrial), key, {
    maxEntries: job.maxCacheEntries ?? DEFAULT_MAX_CACHE_ENTRIES,
    // A trial runs on a sample of bounded size.
    pairCount: job.isTrial ? 0 : recordings.length * engines.length,
  });
  const otherResults = cache.peekEntry<Result>(getNamespace(!job.isTrial), key);
  return {
    has(batch) {
      if (otherResults?.has(batch)) results.getOrInsert(batch, otherResults.get(batch)!);
      return results.has(batch);
    },
    get: (batch) => results.get(batch),
    set: (batch, result) => results.set(batch, result),
  };
}

function createRequestRunner(
  context: RunnerContext,
  { signal, onProgress, background, completesStartedTasks }: RunnerOptions,
): Runner {
  const { pool, cache, latestUses } = context;
  const [urgentPriority, normalPriority] = background ? [2, 2] : [0, 1];
  const yieldControl = createTimeSlicer(signal);
  let requestedCharacterCount = 0;
  let completedCharacterCount = 0;

  async function analyzeBatches<Implementation extends AnalysisFunction, Result = ReturnType<Implementation>>(
    job: Inspection<Implementation>,
    plan: Plan,
    batches: Batch[],
    parameters: unknown,
    { priority, isCached, onResult }: BatchOptions<Result>,
  ): Promise<Result[]> {
    const { settings, language } = plan;
    const comparisonKey = getComparisonKey(settings, language);
    const results = isCached ? getCachedResults<Result>(cache, job, plan, parameters) : new WeakMap<object, Result>();
    const coverage = getCacheCoverage(batches);
    const discardsAlignments = context.savesMemory || coverage === 'none';
    // Past the workers' LRU caches, a pass in the order of the previous one would miss on every batch.
    const getRecency = (batch: Batch): number =>
      coverage === 'some' ? (latestUses.get(batch)?.sequenceNumber ?? 0) : 0;
    // Otherwise largest first, so that a long batch does not run alone at the end.
    const uncachedBatches = batches
      .filter((batch) => !results.has(batch))
      .sort((a, b) => getRecency(b) - getRecency(a) || b.characterCount - a.characterCount);
    for (const batch of uncachedBatches) requestedCharacterCount += batch.characterCount;
    await Promise.all(
      uncachedBatches.map((batch) =>
        pool.submit({
          priority,
          signal,
          completesIfStarted: completesStartedTasks,
          affinityKey: job.isTrial || discardsAlignments ? undefined : batch,
          async execute(executor, hasCacheAffinity) {
            const { characterCount, recordings } = batch;
            if (!results.has(batch)) {
              const request = {
                id: `${context.id}:${batch.id}`,
                characterCount,
                settings,
                language,
                discardsAlignments,
                isTrial: job.isTrial,
              };
              const mayBeCached = hasCacheAffinity && latestUses.get(batch)?.comparisonKey === comparisonKey;
              if (!job.isTrial) latestUses.set(batch, { comparisonKey, sequenceNumber: nextSequenceNumber++ });
              const cachedResponse = mayBeCached ? await executor.analyze(job.name, request, parameters) : null;
              const response =
                cachedResponse ?? (await executor.analyze(job.name, { ...request, recordings }, parameters));
              if (onResult) onResult(batch, response!.result as Result);
              else results.set(batch, response!.result as Result);
            }
            completedCharacterCount += characterCount;
            if (!signal?.aborted) onProgress?.(completedCharacterCount / requestedCharacterCount);
          },
        }),
      ),
    );
    signal?.throwIfAborted();
    return batches.map((batch) => results.get(batch)!);
  }

  return {
    recordingCache: cache.recordings,
    yieldControl,
    withOptions: (options) => createRequestRunner(context, options),
    run: <Implementation extends TaskFunction>({ name }: Task<Implementation>, input: unknown) =>
      pool.submit({
        priority: urgentPriority,
        signal,
        completesIfStarted: completesStartedTasks,
        execute: (executor) => executor.run(name, input) as Promise<Awaited<ReturnType<Implementation>>>,
      }),
    async analyze(job, plan, parameters, options) {
      const entries = splitIntoBatches(plan.recordings);
      const batches = entries.map(({ batch }) => batch);
      if (context.savesMemory && job.createMerger) {
        const merger = job.createMerger({ plan, parameters, yieldControl });
        const offsets = new Map(entries.map(({ batch, offset }) => [batch, offset]));
        await analyzeBatches(job, plan, batches, parameters, {
          priority: normalPriority,
          isCached: false,
          onResult: (batch, result) => merger.add({ offset: offsets.get(batch)!, result }),
        });
        return merger.merged;
      }
      const results = await analyzeBatches(job, plan, batches, parameters, {
        priority: normalPriority,
        isCached: options?.cache ?? true,
      });
      return job.merge(
        results.map((result, index) => ({ offset: entries[index]!.offset, result })),
        { plan, parameters, yieldControl },
      );
    },
    async inspect(job, plan, target, parameters) {
      const batch = typeof target === 'number' ? getSingleRecordingBatch(plan.recordings[target]!) : target;
      const results = await analyzeBatches(job, plan, [batch], parameters, {
        priority: urgentPriority,
        isCached: true,
      });
      return results[0]!;
    },
    async share<Result>(source: object, key: string, compute: (runner: Runner) => Promise<Result>) {
      signal?.throwIfAborted();
      const computations = cache.getEntry<SharedComputation<Result>>('shared', key, {
        maxEntries: MAX_SHARED_KEYS,
        pairCount: 0,
      });
      const startComputation = (sharedSignal: AbortSignal): Promise<Result> =>
        compute(createRequestRunner(context, { signal: sharedSignal, background }));
      if (!computations.get(source)?.isReusable) computations.set(source, new SharedComputation(startComputation));
      return computations.get(source)!.waitForResult(signal);
    },
  };
}
