import { Download, Pencil, Trash2 } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { formatQuantity, formatList } from '../../core/utils/format';
import type { StudyListEntry } from '../../state/storage/study-library';
import { Button, IconButton } from '../controls/Button';
import { joinClassNames } from '../controls/class-names';
import styles from './library.module.css';

interface StudyItemProps {
  study: StudyListEntry;
  isActive: boolean;
  onOpen: () => void;
  onRename: (name: string) => void;
  onDownload: () => void;
  onDelete: () => void;
}

const dateTimeFormat = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

const focusAndSelect = (input: HTMLInputElement | null): void => {
  input?.focus();
  input?.select();
};

export function StudyItem({ study, isActive, onOpen, onRename, onDownload, onDelete }: StudyItemProps): ReactNode {
  const { name, recordings, engines, previewText, savedAt, invented, isUnsaved } = study;
  const [draft, setDraft] = useState<string | null>(null);
  const renameButtonRef = useRef<HTMLButtonElement>(null);

  return (
    <li aria-current={isActive || undefined} className={styles.study}>
      <div className={styles.about}>
        <div className="row">
          {draft === null ? (
            <Button variant="link" className={styles.name} onClick={onOpen}>
              <bdi>{name}</bdi>
            </Button>
          ) : (
            <input
              ref={focusAndSelect}
              aria-label="Study name"
              dir="auto"
              value={draft}
              onChange={({ target }) => setDraft(target.value)}
              onBlur={({ target }) => {
                const newName = target.value.trim();
                if (newName && newName !== name) onRename(newName);
                setDraft(null);
              }}
              onKeyDown={(event) => {
                if (!['Enter', 'Escape'].includes(event.key) || event.nativeEvent.isComposing) return;
                event.preventDefault();
                if (event.key === 'Escape') event.currentTarget.value = name;
                renameButtonRef.current?.focus();
              }}
            />
          )}
          {isActive && <span className={styles.tag}>Open now</span>}
          {invented && <span className={styles.tag}>Invented example</span>}
          {isUnsaved && <span className={joinClassNames(styles.tag, styles.unsaved)}>Not saved</span>}
        </div>
        <p className="muted small">
          {formatQuantity(recordings, 'recording')} · {formatList(engines, 4) || 'no engines'}
          {previewText && (
            <>
              {' · '}
              <bdi>“{previewText}”</bdi>
            </>
          )}
        </p>
      </div>
      {!isUnsaved && savedAt > 0 && <span className="muted small figures">{dateTimeFormat.format(savedAt)}</span>}
      <div className={styles.actions}>
        <IconButton ref={renameButtonRef} icon={Pencil} label={`Rename ${name}`} onClick={() => setDraft(name)} />
        <IconButton icon={Download} label={`Export ${name} as a study file`} onClick={onDownload} />
        <IconButton icon={Trash2} label={`Delete ${name}`} onClick={onDelete} />
      </div>
    </li>
  );
}
