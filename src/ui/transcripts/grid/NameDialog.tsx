import { useId, useState, type ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { Dialog } from '../../controls/Dialog';
import styles from '../Dialogs.module.css';

interface NameDialogProps {
  kind: 'engine' | 'recording';
  name: string;
  isTaken: (name: string) => boolean;
  onRename: (from: string, to: string) => void;
  onRemove: (name: string) => void;
  onClose: () => void;
  children?: ReactNode;
}

/** Renames, merges or removes an engine or a recording. */
export function NameDialog({ kind, name, isTaken, onRename, onRemove, onClose, children }: NameDialogProps): ReactNode {
  const formId = useId();
  const [draft, setDraft] = useState(name);
  const newName = draft.trim();
  const isChanged = newName !== '' && newName !== name;
  const isMerge = isChanged && isTaken(newName);
  return (
    <Dialog
      title={<bdi>{name}</bdi>}
      onClose={onClose}
      actions={
        <>
          <Button
            variant="danger"
            className={styles.first}
            onClick={() => {
              onRemove(name);
              onClose();
            }}
          >
            Remove this {kind}
          </Button>
          <Button variant="primary" type="submit" form={formId} disabled={!isChanged}>
            {isMerge ? 'Join them' : 'Rename'}
          </Button>
        </>
      }
    >
      <form
        id={formId}
        className={`stack ${styles.group}`}
        onSubmit={(event) => {
          event.preventDefault();
          if (isChanged) onRename(name, newName);
          onClose();
        }}
      >
        <label className={styles.field}>
          <span className="muted">Name</span>
          <input dir="auto" spellCheck={false} value={draft} onChange={({ target }) => setDraft(target.value)} />
        </label>
        <p className="muted small" aria-live="polite">
          {isMerge
            ? `Another ${kind} has this name. The two become one; where both have a transcript, this one’s is left over.`
            : `To join it with another ${kind}, give it that one’s name.`}
        </p>
      </form>
      {children}
    </Dialog>
  );
}
