import { ChevronDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useActiveStudy } from '../../state/storage/active-study';
import { useWorkspace } from '../../state/workspace';
import { joinClassNames } from '../controls/class-names';
import { createLazyComponent } from '../controls/lazy-component';
import styles from './StudyMenu.module.css';
import { useSaveFailureNotice } from './use-save-failure-notice';

const LibraryDialog = createLazyComponent(() => import('./LibraryDialog'));

export function StudyMenu(): ReactNode {
  const name = useWorkspace(({ study }) => study.name);
  const status = useActiveStudy(({ active }) => {
    if (active.saveError !== null) return 'Not saved';
    if (active.isDirty) return 'Saving…';
    if (active.isDeleted) return 'Deleted in another tab';
    return active.isStored ? 'Saved in this browser' : 'Nothing to save yet';
  });
  const isInvented = useWorkspace(({ study }) => study.invented);
  const hasFailed = ['Not saved', 'Deleted in another tab'].includes(status);
  // The header has one line for both, and a failure matters more.
  const showsBadge = isInvented && !hasFailed;
  const [isLibraryOpen, setLibraryOpen] = useState(false);
  useSaveFailureNotice();
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        title="Your studies"
        className={styles.menu}
        onClick={() => setLibraryOpen(true)}
      >
        <span className="visually-hidden">Studies: </span>
        <bdi className={styles.name}>{name}</bdi>{' '}
        {showsBadge && (
          <span className={styles.invented} title="The speech, the engines and their errors are all made up.">
            Invented example
          </span>
        )}{' '}
        <span className={showsBadge ? 'visually-hidden' : joinClassNames(styles.status, hasFailed && styles.failed)}>
          {status}
        </span>
        <ChevronDown aria-hidden />
      </button>
      {isLibraryOpen && <LibraryDialog onClose={() => setLibraryOpen(false)} />}
    </>
  );
}
