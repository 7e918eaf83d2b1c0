import { useState, type ReactNode } from 'react';
import { formatQuantity } from '../../core/utils/format';
import { eraseAllData } from '../../state/session';
import { Button } from '../controls/Button';
import { Dialog } from '../controls/Dialog';

export function EraseDialog({ studyCount, onClose }: { studyCount: number; onClose: () => void }): ReactNode {
  const [isErasing, setErasing] = useState(false);
  return (
    <Dialog
      title="Erase everything?"
      onClose={onClose}
      actions={
        <>
          <Button disabled={isErasing} onClick={onClose}>
            Cancel
          </Button>
          <Button
            variant="danger"
            disabled={isErasing}
            onClick={() => {
              setErasing(true);
              void eraseAllData();
            }}
          >
            {isErasing ? 'Erasing…' : 'Erase for good'}
          </Button>
        </>
      }
    >
      <p>
        This erases {formatQuantity(studyCount, 'study', 'studies')}, with all transcripts, lists, notes and settings,
        from this browser, and empties every tab that has Hearsay open. It cannot be undone.
      </p>
      <p className="muted">
        Files that you exported stay, and so do shared links that you opened, in the browser’s history.
      </p>
    </Dialog>
  );
}
