import type { Executor } from './executor';

export interface PoolWorker {
  executor: Executor;
  terminate(): void;
}

/** Starts a worker. `onCrash` is called if it crashes or fails to load. */
export type SpawnWorker = (onCrash: (cause: string) => void) => PoolWorker;

export interface PoolTask<Result> {
  /** `hasCacheAffinity` is true if this worker ran the latest task with the same `affinityKey`. */
  execute(executor: Executor, hasCacheAffinity: boolean): Promise<Result>;
  /** Lower values run first. */
  priority: number;
  /** Tasks with the same key prefer the worker that last ran one, whose cache is warm. */
  affinityKey?: object;
  signal?: AbortSignal;
  /** `signal` cancels the task only while it is queued. */
  completesIfStarted?: boolean;
}

export interface WorkerPool {
  submit<Result>(task: PoolTask<Result>): Promise<Result>;
  close(): void;
}

interface QueuedTask extends PoolTask<unknown> {
  resolve(result: unknown): void;
  reject(reason: unknown): void;
}

interface WorkerSlot {
  worker?: PoolWorker;
  task?: QueuedTask;
}

/** Time in which a canceled task may finish. After it, losing the worker's cache is cheaper than waiting. */
const CANCELLATION_GRACE_MILLISECONDS = 500;

export function createWorkerPool(spawnWorker: SpawnWorker, workerCount: number): WorkerPool {
  const slots = Array.from({ length: workerCount }, (): WorkerSlot => ({}));
  const slotsByAffinityKey = new WeakMap<object, WorkerSlot>();
  const observedSignals = new WeakSet<AbortSignal>();
  let queue: QueuedTask[] = [];

  function discardWorker(slot: WorkerSlot, reason: unknown): void {
    slot.worker?.terminate();
    slot.task?.reject(reason);
    slot.worker = slot.task = undefined;
    dispatchTasks();
  }

  function cancelTasks(signal: AbortSignal): void {
    for (const task of queue) if (task.signal === signal) task.reject(signal.reason);
    queue = queue.filter((task) => task.signal !== signal);
    for (const slot of slots) {
      const { task } = slot;
      if (task?.signal !== signal || task.completesIfStarted) continue;
      task.reject(signal.reason);
      setTimeout(() => slot.task === task && discardWorker(slot, signal.reason), CANCELLATION_GRACE_MILLISECONDS);
    }
  }

  function dequeueTask(slot: WorkerSlot): QueuedTask | undefined {
    let bestTask: QueuedTask | undefined;
    let bestCost = Infinity;
    for (const task of queue) {
      const preferredSlot = task.affinityKey && slotsByAffinityKey.get(task.affinityKey);
      if (preferredSlot && preferredSlot !== slot && !preferredSlot.task) continue;
      const cost = 3 * task.priority + (preferredSlot === slot ? 0 : preferredSlot ? 2 : 1);
      if (cost < bestCost) [bestTask, bestCost] = [task, cost];
    }
    if (bestTask) queue.splice(queue.indexOf(bestTask), 1);
    return bestTask;
  }

  async function executeTask(slot: WorkerSlot, task: QueuedTask): Promise<void> {
    slot.task = task;
    const hasCacheAffinity = task.affinityKey !== undefined && slotsByAffinityKey.get(task.affinityKey) === slot;
    if (task.affinityKey) slotsByAffinityKey.set(task.affinityKey, slot);
    try {
      const worker: PoolWorker = (slot.worker ??= spawnWorker((cause) => {
        if (slot.worker === worker) discardWorker(slot, new Error(`A background worker stopped: ${cause}`));
      }));
      task.resolve(await task.execute(worker.executor, hasCacheAffinity));
    } catch (error) {
      task.reject(error);
    }
    if (slot.task !== task) return;
    slot.task = undefined;
    dispatchTasks();
  }

  function dispatchTasks(): void {
    for (const slot of slots) {
      const task = slot.task ? undefined : dequeueTask(slot);
      if (!task) continue;
      void executeTask(slot, task);
      // With this slot busy, an earlier idle slot may take the tasks that preferred it.
      return dispatchTasks();
    }
  }

  return {
    submit: <Result>(task: PoolTask<Result>) =>
      new Promise<Result>((resolve, reject) => {
        const { signal } = task;
        signal?.throwIfAborted();
        if (signal && !observedSignals.has(signal)) {
          observedSignals.add(signal);
          signal.addEventListener('abort', () => cancelTasks(signal), { once: true });
        }
        queue.push({ ...task, resolve, reject });
        dispatchTasks();
      }),
    close() {
      queue = [];
      for (const slot of slots) discardWorker(slot, new Error('The workers were closed.'));
    },
  };
}
