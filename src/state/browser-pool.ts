import { wrap } from 'comlink';
import type { Executor } from '../core/jobs/executor';
import { monitorWorker } from './worker-liveness';
import { createWorkerPool, type PoolWorker } from '../core/jobs/pool';

function spawnWebWorker(onCrash: (cause: string) => void): PoolWorker {
  // Locks are shared by all tabs of an origin, so the name must be unique among them.
  const name = `hearsay-worker-${crypto.getRandomValues(new Uint8Array(16)).toHex()}`;
  const worker = new Worker(new URL('./web-worker.ts', import.meta.url), { type: 'module', name });
  worker.addEventListener('error', (event) => onCrash(event.message || 'it could not be loaded'));
  worker.addEventListener('messageerror', () => onCrash('its answer could not be read'));
  const ready = monitorWorker(worker, name, onCrash);
  const remote: Executor = wrap<Executor>(worker);
  const executor: Executor = {
    run: (...parameters) => ready.then(() => remote.run(...parameters)),
    analyze: (...parameters) => ready.then(() => remote.analyze(...parameters)),
  };
  return { executor, terminate: () => worker.terminate() };
}

/** At least 2 workers, so that one long job never blocks a view; at most 4, because each has its own cache. */
export const browserPool = createWorkerPool(spawnWebWorker, Math.min(4, Math.max(2, navigator.hardwareConcurrency)));
