import { useState, type ReactNode } from 'react';
import { LIST_IDS } from '../../core/model/user-lists';
import { formatQuantity } from '../../core/utils/format';
import { useWorkspace } from '../../state/workspace';
import { Button } from '../controls/Button';
import { createLazyComponent } from '../controls/lazy-component';
import styles from './normalization.module.css';

const ListsDialog = createLazyComponent(() => import('./ListsDialog'));

export function UserLists(): ReactNode {
  const entryCount = useWorkspace(({ settings }) => LIST_IDS.reduce((sum, list) => sum + settings[list].length, 0));
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" className={styles.lists} onClick={() => setOpen(true)}>
        Your lists{' '}
        <span className="muted small figures">
          {entryCount > 0 ? formatQuantity(entryCount, 'entry', 'entries') : 'replace, equal, ignore'}
        </span>
      </Button>
      {isOpen && <ListsDialog onClose={() => setOpen(false)} />}
    </>
  );
}
