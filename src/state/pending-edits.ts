const pendingCommits = new Set<() => void>();

/** Commits every debounced edit now. */
export function flushPendingEdits(): void {
  for (const flush of pendingCommits) flush();
}

// Capture listeners on `window` run before the listeners that save the workspace on the same events.
const FLUSH_EVENTS = ['beforeunload', 'pagehide', 'visibilitychange'];

export interface DebouncedEdit {
  /** Replaces the pending commit and restarts the delay. `commit` must change the workspace synchronously. */
  schedule: (commit: () => void) => void;
  flush: () => void;
}

/** Defers a commit by `delayMilliseconds`, or until the page is hidden or unloaded, whichever is first. */
export function createDebouncedEdit(delayMilliseconds: number): DebouncedEdit {
  let pendingCommit: (() => void) | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function flush(): void {
    const commit = pendingCommit;
    pendingCommit = undefined;
    clearTimeout(timer);
    pendingCommits.delete(flush);
    commit?.();
  }

  function schedule(commit: () => void): void {
    pendingCommit = commit;
    clearTimeout(timer);
    timer = setTimeout(flush, delayMilliseconds);
    pendingCommits.add(flush);
    // Adding the same listener again has no effect.
    for (const type of FLUSH_EVENTS) window.addEventListener(type, flushPendingEdits, { capture: true });
  }

  return { schedule, flush };
}
