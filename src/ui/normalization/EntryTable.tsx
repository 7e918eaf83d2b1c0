import { X } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { getListEntries, toListEntry, type UserListEntry, type ListId } from '../../core/model/user-lists';
import { formatCount, NO_VALUE } from '../../core/utils/format';
import { IconButton } from '../controls/Button';
import { joinClassNames } from '../controls/class-names';
import { DataTable, type TableColumn } from '../controls/DataTable';
import styles from './lists.module.css';
import { useUsage } from './use-usage';

const VISIBLE_ROW_COUNT = 25;

interface EditableCellProps {
  label: string;
  value: string;
  placeholder?: string;
  onCommit: (value: string) => void;
}

/** Commits on Enter or blur, so that partially typed words are never scored. Escape discards the edit. */
function EditableCell({ label, value, placeholder, onCommit }: EditableCellProps): ReactNode {
  const [draft, setDraft] = useState<string | null>(null);
  function commitDraft(): void {
    if (draft !== null && draft !== value) onCommit(draft);
    setDraft(null);
  }
  return (
    <input
      aria-label={label}
      dir="auto"
      spellCheck={false}
      placeholder={placeholder}
      value={draft ?? value}
      onChange={({ target }) => setDraft(target.value)}
      onBlur={commitDraft}
      onKeyDown={(event) => {
        if (event.nativeEvent.isComposing) return;
        if (event.key === 'Enter') commitDraft();
        if (event.key !== 'Escape' || draft === null) return;
        // The default action would close the enclosing dialog.
        event.preventDefault();
        setDraft(null);
      }}
    />
  );
}

interface EntryTableProps {
  list: ListId;
  entries: UserListEntry[];
  onChange: (entries: UserListEntry[], announcement?: string) => void;
}

const SEPARATORS: Partial<Record<ListId, string>> = { replacements: ' → ', letters: ' → ', counted: ' ≠ ' };

export function EntryTable({ list, entries, onChange }: EntryTableProps): ReactNode {
  const [search, setSearch] = useState('');
  const { usage, isStale, error } = useUsage();
  // Keyed by text, because the latest counts may predate an edit of the list.
  const usageCounts = useMemo(() => {
    const countedEntries = usage ? getListEntries(usage.settings, list) : [];
    const counts = new Map<string, number>();
    countedEntries.forEach((entry, index) =>
      counts.set(entry.join('\n'), (counts.get(entry.join('\n')) ?? 0) + (usage?.appliedEntries[list].get(index) ?? 0)),
    );
    return counts;
  }, [usage, list]);
  const isSearchable = entries.length > VISIBLE_ROW_COUNT / 2;
  const query = isSearchable ? search.trim().toLowerCase() : '';
  const rows = useMemo(
    () => [...entries.keys()].filter((index) => entries[index]!.some((cell) => cell.toLowerCase().includes(query))),
    [entries, query],
  );

  const formatEntry = (index: number): string => entries[index]!.join(SEPARATORS[list] ?? ' = ');
  const getUsageCount = (index: number): number | null => usageCounts.get(entries[index]!.join('\n')) ?? null;
  const removeEntry = (index: number): void =>
    onChange(entries.toSpliced(index, 1), `Removed “${formatEntry(index)}”.`);

  function renderCells(index: number): ReactNode {
    const cells = list === 'equivalents' ? [...entries[index]!, ''] : entries[index]!;
    return (
      <div className={styles.cells} data-list={list}>
        {cells.map((cell, cellIndex) => (
          <span key={cellIndex}>
            <EditableCell
              label={`Entry ${index + 1}, cell ${cellIndex + 1}`}
              value={cell}
              placeholder={cell ? undefined : list === 'equivalents' ? 'Add a form' : 'nothing'}
              onCommit={(value) => {
                const entry = toListEntry(list, cells.with(cellIndex, value));
                if (entry) onChange(entries.with(index, entry));
                else removeEntry(index);
              }}
            />
          </span>
        ))}
      </div>
    );
  }

  const columns: TableColumn<number>[] = [
    { id: 'entry', header: 'Entry', sortBy: formatEntry, renderCell: renderCells },
    {
      id: 'fired',
      header: 'Times used',
      numeric: true,
      sortBy: getUsageCount,
      renderCell(index) {
        const count = getUsageCount(index);
        return (
          <span className={joinClassNames((isStale || !count) && 'muted')}>
            {count === null ? NO_VALUE : formatCount(count)}
          </span>
        );
      },
    },
    {
      id: 'remove',
      header: <span className="visually-hidden">Remove</span>,
      numeric: true,
      renderCell: (index) => (
        <IconButton icon={X} label={`Remove ${formatEntry(index)}`} onClick={() => removeEntry(index)} />
      ),
    },
  ];

  return (
    <div className={styles.entries}>
      {isSearchable && (
        <input
          type="search"
          aria-label="Find an entry"
          placeholder={`Find among ${formatCount(entries.length)} entries`}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <DataTable
        label="Entries"
        columns={columns}
        rows={rows}
        getRowKey={(index) => index}
        visibleRowCount={VISIBLE_ROW_COUNT}
      />
      {rows.length === 0 && <p className="muted">No entry has that text.</p>}
      {error !== null && <p className="muted">The uses could not be counted. {error}</p>}
    </div>
  );
}
