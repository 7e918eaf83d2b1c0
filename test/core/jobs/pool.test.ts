import { afterEach, expect, test, vi } from 'vitest';
import { scorePlan } from '../../../src/core/metrics/scores';
import { wer } from '../../../src/core/metrics/wer';
import { createExecutor, type Executor } from '../../../src/core/jobs/executor';
import { createWorkerPool } from '../../../src/core/jobs/pool';
import { createRunner } from '../../../src/core/jobs/pool-runner';
import { createTestPlan, createTestSettings, createTestStudy } from '../../support/studies';

afterEach(() => vi.useRealTimers());

function createObservedPool(workerCount = 1) {
  const workers: { crash: (cause: string) => void; terminated: boolean }[] = [];
  const analyzedIds: string[] = [];
  const pool = createWorkerPool((crash) => {
    const worker = { crash, terminated: false };
    const innerExecutor = createExecutor(1_000_000);
    const executor: Executor = {
      run: (name, input) => innerExecutor.run(name, input),
      analyze(name, batch, parameters) {
        analyzedIds.push(...(batch.recordings ?? []).map(({ id }) => id));
        return innerExecutor.analyze(name, batch, parameters);
      },
    };
    workers.push(worker);
    return { executor, terminate: () => (worker.terminated = true) };
  }, workerCount);
  return { pool, workers, analyzedIds };
}

const neverResolve = () => new Promise(() => {});

test('a crash rejects the running task, and the next task gets a new worker', async () => {
  const { pool, workers } = createObservedPool();
  const crashedTask = pool.submit({ priority: 0, execute: neverResolve });
  const nextTask = pool.submit({ priority: 0, execute: async () => 'done' });
  workers[0].crash('out of memory');
  await expect(crashedTask).rejects.toThrow('A background worker stopped: out of memory');
  expect(await nextTask).toBe('done');
  expect(workers.map(({ terminated }) => terminated)).toEqual([true, false]);
});

test('canceling drops a queued task with completesIfStarted, and lets a started one finish', async () => {
  const { pool } = createObservedPool();
  const abortController = new AbortController();
  const { promise, resolve } = Promise.withResolvers();
  const task = { priority: 0, signal: abortController.signal, completesIfStarted: true, execute: () => promise };
  const [startedTask, queuedTask] = [pool.submit(task), pool.submit(task)];
  abortController.abort();
  await expect(queuedTask).rejects.toThrow('aborted');
  resolve('done');
  expect(await startedTask).toBe('done');
});

test('canceling drops queued tasks, and terminates a worker that does not finish soon', async () => {
  vi.useFakeTimers();
  const { pool, workers } = createObservedPool();
  const abortController = new AbortController();
  const executeQueuedTask = vi.fn(neverResolve);
  const outcomes = Promise.allSettled(
    [neverResolve, executeQueuedTask].map((execute) =>
      pool.submit({ priority: 0, execute, signal: abortController.signal }),
    ),
  );
  const laterTask = pool.submit({ priority: 0, execute: async () => 'done' });
  abortController.abort();
  expect((await outcomes).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  await vi.runAllTimersAsync();
  expect(await laterTask).toBe('done');
  expect(workers[0].terminated).toBe(true);
  expect(executeQueuedTask).not.toHaveBeenCalled();
});

test('urgent tasks run before background tasks', async () => {
  const { pool } = createObservedPool();
  const order: number[] = [];
  await Promise.all(
    [1, 2, 1, 0].map((priority) => pool.submit({ priority, execute: async () => order.push(priority) })),
  );
  expect(order).toEqual([1, 0, 1, 2]);
});

test('an edit rescores one recording, and returning to earlier settings rescores none', async () => {
  const { pool, analyzedIds } = createObservedPool(2);
  const runner = createRunner(pool);
  const callText = 'one more quarter of growth '.repeat(900);
  const study = createTestStudy([
    [callText, callText],
    [callText, `${callText} yes`],
    [callText, callText],
  ]);
  const countInsertions = async (...args: Parameters<typeof createTestPlan>) => {
    analyzedIds.length = 0;
    return (await scorePlan(runner, await createTestPlan(...args), [wer])).totals[0].insertions;
  };
  expect(await countInsertions(study, createTestSettings('raw'))).toBe(1);
  await countInsertions(study, createTestSettings('basic'));
  expect(analyzedIds.toSorted()).toEqual(['r1', 'r2', 'r3']);
  expect(await countInsertions(study, createTestSettings('raw'))).toBe(1);
  expect(analyzedIds).toEqual([]);

  const editedRecording = { ...study.recordings[1], hypotheses: [{ text: `${callText} yes no` }] };
  expect(
    await countInsertions(
      { ...study, recordings: study.recordings.with(1, editedRecording) },
      createTestSettings('raw'),
    ),
  ).toBe(2);
  expect(analyzedIds).toEqual(['r2']);
});

test('progress rises to one', async () => {
  const fractions: number[] = [];
  const study = createTestStudy(Array.from({ length: 3000 }, (_, index) => [`row ${index}`, `row ${index}`]));
  await scorePlan(
    createRunner(createObservedPool(2).pool, { onProgress: (fraction) => fractions.push(fraction) }),
    await createTestPlan(study),
    [wer],
  );
  expect(fractions.length).toBeGreaterThan(1);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBe(1);
});
