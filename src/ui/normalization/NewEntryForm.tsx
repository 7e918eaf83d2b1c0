import { Plus } from 'lucide-react';
import { useState, type ClipboardEvent, type ReactNode, type SubmitEvent } from 'react';
import { toListEntry, type UserListEntry, type ListId } from '../../core/model/user-lists';
import { Button } from '../controls/Button';
import { LIST_KINDS } from './list-kinds';
import styles from './lists.module.css';

interface NewEntryFormProps {
  list: ListId;
  onAdd: (entry: UserListEntry) => void;
  onPasteTable: (text: string) => void;
}

export function NewEntryForm({ list, onAdd, onPasteTable }: NewEntryFormProps): ReactNode {
  const { cells } = LIST_KINDS[list];
  const emptyDraft = cells.map(() => '');
  const [draft, setDraft] = useState(emptyDraft);
  const entry = toListEntry(list, draft);

  function handleSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (!entry) return;
    onAdd(entry);
    setDraft(emptyDraft);
    event.currentTarget.querySelector('input')?.focus();
  }

  function handlePaste(event: ClipboardEvent): void {
    const text = event.clipboardData.getData('text/plain');
    if (!/[\t\r\n]/.test(text.trim())) return;
    event.preventDefault();
    onPasteTable(text);
  }

  return (
    <form onSubmit={handleSubmit}>
      <div className={styles.newEntry}>
        {cells.map(({ label, example }, cellIndex) => (
          <label key={label}>
            <span className="muted small">{label}</span>
            <input
              dir="auto"
              spellCheck={false}
              placeholder={example}
              value={draft[cellIndex]}
              onChange={({ target }) => setDraft(draft.with(cellIndex, target.value))}
              onPaste={handlePaste}
            />
          </label>
        ))}
        <Button type="submit" variant="primary" icon={Plus} disabled={!entry}>
          Add
        </Button>
      </div>
      <p className="muted small">To add many, copy rows from a spreadsheet and paste them here.</p>
    </form>
  );
}
