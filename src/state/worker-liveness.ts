// Browsers fire no event when a worker exits, but they release its Web Locks. Each worker therefore holds a lock under
// its own name, and the page is granted that lock only after the worker's exit.

const READY_MESSAGE = 'ready';
const STARTUP_TIMEOUT_MILLISECONDS = 30_000;

/** Undefined outside secure contexts. */
const getLockManager = (): LockManager | undefined => navigator.locks;

/** Runs in the worker. */
export function holdLivenessLock(): void {
  const reportReady = (): void => self.postMessage(READY_MESSAGE);
  const lockManager = getLockManager();
  if (!lockManager) return reportReady();
  // The callback's promise never settles. A browser that blocks site data rejects the request.
  lockManager.request(self.name, () => new Promise(reportReady)).catch(reportReady);
}

/**
 * Runs on the page. Resolves once `worker` holds the lock `lockName`, and calls `onExit` if it exits or does not start.
 * Post no job before then: a long one would delay the ready message past the startup timeout.
 */
export function monitorWorker(worker: Worker, lockName: string, onExit: (cause: string) => void): Promise<void> {
  const { promise, resolve } = Promise.withResolvers<void>();
  const startupTimer = setTimeout(() => onExit('it did not start'), STARTUP_TIMEOUT_MILLISECONDS);
  worker.addEventListener('message', function handleMessage({ data }) {
    if (data !== READY_MESSAGE) return;
    worker.removeEventListener('message', handleMessage);
    clearTimeout(startupTimer);
    getLockManager()
      ?.request(lockName, () => onExit('it exited unexpectedly'))
      .catch(() => undefined);
    resolve();
  });
  return promise;
}
