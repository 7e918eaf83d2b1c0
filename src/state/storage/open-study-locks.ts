// A tab holds a shared Web Lock on its open study, so that no other tab's automatic clean-up deletes that study.
// The locks do not guard writes: `writeStudy` does. Over plain HTTP there are none.

const getLockName = (studyId: string): string => `hearsay-open:${studyId}`;

let lockedStudyId: string | undefined;
let currentLock: Promise<() => Promise<void>> | undefined;
let previousRelease: Promise<void> | undefined;

/** Resolves, once the lock is held or has been refused, to a function that releases it. */
function acquireLock(studyId: string): Promise<() => Promise<void>> {
  return new Promise((resolve) => {
    const { promise: released, resolve: release } = Promise.withResolvers<void>();
    const releaseLock = (): Promise<void> => (release(), request);
    const request = navigator.locks
      .request(getLockName(studyId), { mode: 'shared' }, () => (resolve(releaseLock), released))
      .catch(() => resolve(releaseLock));
  });
}

/** Moves this tab's lock to `studyId`. */
export function lockOpenStudy(studyId: string): void {
  if (!navigator.locks || studyId === lockedStudyId) return;
  lockedStudyId = studyId;
  previousRelease = currentLock?.then((releaseLock) => releaseLock());
  currentLock = acquireLock(studyId);
}

export async function isOpenInAnyTab(studyId: string): Promise<boolean> {
  await previousRelease;
  const snapshot = await navigator.locks?.query().catch(() => undefined);
  return snapshot?.held?.some(({ name }) => name === getLockName(studyId)) ?? false;
}
