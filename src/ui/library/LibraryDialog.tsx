import { Plus, Upload } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { create } from 'zustand';
import { importStudyFile } from '../../state/import-study-file';
import { deleteActiveStudy, openSavedStudy, startBlankStudy } from '../../state/open-study';
import { subscribeToStudyChanges } from '../../state/storage/database';
import { getLoadedStudies, useActiveStudy } from '../../state/storage/active-study';
import { describeStorageError } from '../../state/storage/study-persistence';
import {
  deleteStudy,
  listStudies,
  loadStoredStudy,
  renameStudy,
  type StudyListEntry,
  type RestoreStudy,
} from '../../state/storage/study-library';
import { editWorkspace, useWorkspace } from '../../state/workspace';
import { Button } from '../controls/Button';
import { Callout } from '../controls/Callout';
import { Dialog } from '../controls/Dialog';
import { FileButton } from '../controls/FileButton';
import { EraseDialog } from './EraseDialog';
import { downloadStudyFile } from './export-study';

import styles from './library.module.css';
import { StorageNote } from './StorageNote';
import { StudyItem } from './StudyItem';

/** Each undoable deletion holds a whole study in memory. */
const MAX_UNDOABLE_DELETIONS = 5;

/** Module-level state, so that a deletion can still be undone after the dialog closes. */
const useDeletedStudies = create<{ deletedStudies: { name: string; id: string; restore: RestoreStudy }[] }>(() => ({
  deletedStudies: [],
}));

const isActiveStudy = (id: string): boolean => useActiveStudy.getState().active.id === id;

async function renameListedStudy(id: string, name: string): Promise<void> {
  if (isActiveStudy(id)) editWorkspace('renaming the study', ({ study }) => ({ study: { ...study, name } }));
  else await renameStudy(id, name);
}

async function downloadListedStudy(id: string): Promise<void> {
  const snapshot = isActiveStudy(id) ? useWorkspace.getState() : (await loadStoredStudy(id))?.snapshot;
  if (snapshot) await downloadStudyFile(snapshot.study, snapshot.settings);
}

async function deleteListedStudy({ id, name }: StudyListEntry): Promise<void> {
  // A double click must not replace the restore function with an empty one.
  if (!(await listStudies()).some((study) => study.id === id)) return;
  const restore = await (isActiveStudy(id) ? deleteActiveStudy() : deleteStudy(id));
  useDeletedStudies.setState(({ deletedStudies }) => ({
    deletedStudies: [{ id, name, restore }, ...deletedStudies].slice(0, MAX_UNDOABLE_DELETIONS),
  }));
  // Retries failed saves, because the deletion may have freed enough storage.
  await Promise.all(getLoadedStudies().map((persistence) => persistence.save()));
}

async function undoDeletion(restore: RestoreStudy): Promise<void> {
  await restore();
  useDeletedStudies.setState(({ deletedStudies }) => ({
    deletedStudies: deletedStudies.filter((other) => other.restore !== restore),
  }));
}

export default function LibraryDialog({ onClose }: { onClose: () => void }): ReactNode {
  const activeStudyState = useActiveStudy();
  const { deletedStudies } = useDeletedStudies();
  const [studies, setStudies] = useState<StudyListEntry[]>();
  const [busyLabel, setBusyLabel] = useState<string | null>(null);
  const [error, setError] = useState<string | null>(null);
  const [isEraseDialogOpen, setEraseDialogOpen] = useState(false);
  const [actionCount, setActionCount] = useState(0);
  const statusRef = useRef<HTMLDivElement>(null);
  const queueRef = useRef(Promise.resolve());
  const saveError = getLoadedStudies().find((persistence) => persistence.saveError !== null)?.saveError;

  useEffect(() => {
    let isCurrent = true;
    void listStudies().then((entries) => isCurrent && setStudies(entries));
    return () => void (isCurrent = false);
  }, [activeStudyState, actionCount]);

  useEffect(() => subscribeToStudyChanges(() => setActionCount((count) => count + 1)), []);

  useEffect(() => {
    // The focused button may have been unmounted with its study.
    if (studies && document.activeElement === document.body)
      statusRef.current?.parentElement?.querySelector('button')?.focus();
  }, [studies]);

  /** Runs actions sequentially. */
  function enqueueAction(label: string, action: () => Promise<void>): void {
    queueRef.current = queueRef.current
      .then(() => {
        setBusyLabel(label);
        setError(null);
        return action();
      })
      .catch((cause: unknown) => setError(describeStorageError(cause)))
      .finally(() => {
        setBusyLabel(null);
        setActionCount((count) => count + 1);
      });
  }

  return (
    <Dialog
      title="Your studies"
      wide
      onClose={onClose}
      actions={
        <>
          <Button variant="danger" className={styles.erase} onClick={() => setEraseDialogOpen(true)}>
            Erase everything…
          </Button>
          <FileButton
            icon={Upload}
            accept=".json"
            onFiles={([file]) => {
              void importStudyFile(file!);
              onClose();
            }}
          >
            Import a study file
          </FileButton>
          <Button
            variant="primary"
            icon={Plus}
            onClick={() => {
              startBlankStudy();
              onClose();
            }}
          >
            New study
          </Button>
        </>
      }
    >
      {saveError && (
        <Callout tone="error">{saveError} Download what is not saved, or delete studies to make room.</Callout>
      )}
      {error !== null && <Callout tone="error">{error}</Callout>}
      <div ref={statusRef} role="status" className={styles.deleted}>
        {deletedStudies.map(({ id, name, restore }) => (
          <Callout
            key={id}
            actions={
              <Button
                aria-label={`Undo deleting ${name}`}
                onClick={() => enqueueAction('Putting it back', () => undoDeletion(restore))}
              >
                Undo
              </Button>
            }
          >
            Deleted “<bdi>{name}</bdi>”. It can be put back until this tab is closed or reloaded.
          </Callout>
        ))}
      </div>
      {studies?.length === 0 && (
        <p className={styles.none}>No studies yet. Whatever you paste or drop saves itself here.</p>
      )}
      {studies && studies.length > 0 && (
        <ul aria-label="Studies" className={styles.studies}>
          {studies.map((study) => (
            <StudyItem
              key={study.id}
              study={study}
              isActive={study.id === activeStudyState.active.id}
              onOpen={() => enqueueAction('Opening', () => openSavedStudy(study.id).then(onClose))}
              onRename={(name) => enqueueAction('Renaming', () => renameListedStudy(study.id, name))}
              onDownload={() => enqueueAction('Writing the file', () => downloadListedStudy(study.id))}
              onDelete={() => enqueueAction('Deleting', () => deleteListedStudy(study))}
            />
          ))}
        </ul>
      )}
      {busyLabel === null ? <StorageNote studies={studies} /> : <p className="muted small">{busyLabel}…</p>}
      {isEraseDialogOpen && <EraseDialog studyCount={studies?.length ?? 0} onClose={() => setEraseDialogOpen(false)} />}
    </Dialog>
  );
}
