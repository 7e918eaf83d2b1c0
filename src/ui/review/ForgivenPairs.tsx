import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Settings } from '../../core/model/settings';
import { changeSettings, useWorkspace } from '../../state/workspace';
import { Button } from '../controls/Button';
import { DataTable, type TableColumn } from '../controls/DataTable';
import { Section } from '../controls/Section';
import { formatQuotedWords } from './actions';
import styles from './review.module.css';

interface ListEntry {
  list: keyof Pick<Settings, 'equivalents' | 'ignored'>;
  index: number;
  words: readonly string[];
}

function removeEntry({ list, index, words }: ListEntry): void {
  const entries = useWorkspace.getState().settings[list].toSpliced(index, 1);
  const quotedWords = words.map(formatQuotedWords).join(' = ');
  changeSettings(
    `counting ${quotedWords} again`,
    { [list]: entries },
    { announcement: `${quotedWords} counts again.` },
  );
}

const COLUMNS: TableColumn<ListEntry>[] = [
  {
    id: 'words',
    header: 'Words',
    renderCell: ({ words }) => (
      <span className={styles.words}>
        {words.map((word, index) => (
          <span key={index}>
            {index > 0 && <span className="muted"> = </span>}
            <bdi>{word}</bdi>
          </span>
        ))}
      </span>
    ),
  },
  { id: 'list', header: 'Treated as', renderCell: ({ list }) => (list === 'ignored' ? 'Ignored' : 'Equal') },
  {
    id: 'remove',
    header: <span className="visually-hidden">Actions</span>,
    numeric: true,
    renderCell: (entry) => (
      <Button variant="quiet" icon={Undo2} onClick={() => removeEntry(entry)}>
        Count again
      </Button>
    ),
  },
];

/** The user's equal and ignored words, newest first within each list. */
export function ForgivenPairs(): ReactNode {
  const { equivalents, ignored } = useWorkspace((workspace) => workspace.settings);
  const entries = [
    ...equivalents.map((words, index): ListEntry => ({ list: 'equivalents', index, words })).reverse(),
    ...ignored.map((word, index): ListEntry => ({ list: 'ignored', index, words: [word] })).reverse(),
  ];
  if (entries.length === 0) return null;
  return (
    <Section title="Forgiven by you" description="These are in your lists under Normalization, and apply everywhere.">
      <DataTable
        label="Forgiven by you"
        columns={COLUMNS}
        rows={entries}
        getRowKey={({ list, index }) => `${list} ${index}`}
        visibleRowCount={10}
      />
    </Section>
  );
}
