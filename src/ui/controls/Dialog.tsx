import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useViewStateStore } from '../../state/view-state';
import { IconButton } from './Button';
import { joinClassNames } from './class-names';
import { trackScrollOffset } from './scroll-restoration';
import styles from './Dialog.module.css';

interface DialogProps {
  title: ReactNode;
  onClose: () => void;
  wide?: boolean;
  actions?: ReactNode;
  children: ReactNode;
}

/** A modal dialog that is open for as long as it is rendered. */
export function Dialog({ title, onClose, wide, actions, children }: DialogProps): ReactNode {
  const dialogRef = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialogRef.current?.showModal();
    // The browser returns focus when a dialog closes, but not when it is removed.
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
  }, []);
  const restoredOffsets = useViewStateStore((state) => state.restoredOffsets);
  useLayoutEffect(() => trackScrollOffset(dialogRef.current!, 'dialog', restoredOffsets), [restoredOffsets]);

  return (
    <dialog
      ref={dialogRef}
      aria-labelledby={titleId}
      className={joinClassNames(styles.dialog, wide && styles.wide)}
      onClose={(event) => event.target === event.currentTarget && onClose()}
    >
      <div className={styles.heading}>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </div>
      <div className={joinClassNames('stack', styles.body)}>{children}</div>
      {actions && <div className={joinClassNames('row', styles.actions)}>{actions}</div>}
    </dialog>
  );
}
