import { useEffect } from 'react';
import { showNotice } from '../../state/notices';
import { getLoadedStudies, useActiveStudy } from '../../state/storage/active-study';
import type { StudyPersistence } from '../../state/storage/study-persistence';

const findFailedStudy = (): StudyPersistence | undefined =>
  getLoadedStudies().find(({ saveError }) => saveError !== null);

/** Shows one notice per study whose save failed, and dismisses it when a save succeeds. */
export function useSaveFailureNotice(): void {
  const persistence = useActiveStudy(findFailedStudy);
  useEffect(() => {
    if (!persistence) return undefined;
    // Loaded now, so that the button works even if the network fails later.
    const exporter = import('./export-study');
    return showNotice({
      topic: 'storage',
      tone: 'error',
      text: `${persistence.saveError} “${persistence.snapshot.study.name}” is not saved, and may be lost when this tab closes.`,
      action: {
        label: 'Download it',
        run: () =>
          void exporter.then(({ downloadStudyFile }) =>
            downloadStudyFile(persistence.snapshot.study, persistence.snapshot.settings),
          ),
      },
    });
  }, [persistence]);
}
