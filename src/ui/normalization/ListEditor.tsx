import { Download, Trash2, Upload } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { getErrorMessage } from '../../core/utils/input-error';
import { CSV_TYPE } from '../../core/utils/csv';
import { parseListRows, formatListCsv } from '../../core/serialization/list-table';
import type { Settings } from '../../core/model/settings';
import {
  getListEntries,
  mergeListEntries,
  createListPatch,
  type UserListEntry,
  type ListId,
} from '../../core/model/user-lists';
import { formatQuantity, formatList, truncateText } from '../../core/utils/format';
import { changeSettings, undo, useWorkspace } from '../../state/workspace';
import { Button } from '../controls/Button';
import { Callout } from '../controls/Callout';
import { downloadFile } from '../controls/download';
import { FileButton } from '../controls/FileButton';
import { EntryTable } from './EntryTable';
import { LIST_KINDS } from './list-kinds';
import styles from './lists.module.css';
import { NewEntryForm } from './NewEntryForm';
import { runRequest } from '../../state/runner';
import { readRowsJob } from '../../core/formats/jobs';

/** The dialog covers the page's notices, so it displays its own status. */
interface EditStatus {
  text: string;
  tone?: 'warning' | 'error';
  /** The settings after the change. It can be undone here while they are current. */
  resultingSettings?: Settings;
}

export function ListEditor({ list }: { list: ListId }): ReactNode {
  const settings = useWorkspace((workspace) => workspace.settings);
  const entries = useMemo(() => getListEntries(settings, list), [settings, list]);
  const [editStatus, setEditStatus] = useState<EditStatus | null>(null);

  function saveEntries(nextEntries: UserListEntry[], text?: string, tone?: EditStatus['tone']): void {
    changeSettings('changing a list', createListPatch(list, nextEntries));
    setEditStatus(text ? { text, tone, resultingSettings: useWorkspace.getState().settings } : null);
  }

  function addEntries(newEntries: UserListEntry[], incompleteRows: string[] = []): void {
    const existingEntries = getListEntries(useWorkspace.getState().settings, list);
    const mergedEntries = mergeListEntries(list, newEntries, existingEntries);
    const addedCount = Math.max(0, mergedEntries.length - existingEntries.length);
    const skippedRows = incompleteRows.map((row) => `“${truncateText(row, 30)}”`);
    const text = [
      `Added ${formatQuantity(addedCount, 'entry', 'entries')}.`,
      addedCount < newEntries.length &&
        `${formatQuantity(newEntries.length - addedCount, 'entry', 'entries')} repeated or replaced an earlier one.`,
      skippedRows.length > 0 && `Left out, since a row needs two filled cells: ${formatList(skippedRows, 4)}.`,
    ]
      .filter(Boolean)
      .join(' ');
    if (newEntries.length === 0) setEditStatus({ text, tone: 'warning' });
    else saveEntries(mergedEntries, text, skippedRows.length > 0 ? 'warning' : undefined);
  }

  async function importTable(name: string, content: Blob): Promise<void> {
    try {
      const bytes = new Uint8Array(await content.arrayBuffer());
      const parsed = parseListRows(list, await runRequest((runner) => runner.run(readRowsJob, { name, bytes })));
      addEntries(parsed.entries, parsed.incompleteRows);
    } catch (error) {
      setEditStatus({ text: getErrorMessage(error), tone: 'error' });
    }
  }

  function importPastedText(text: string): void {
    if (text.includes('\t') || LIST_KINDS[list].cells.length > 1)
      return void importTable('The pasted rows', new Blob([text]));
    // One column of a spreadsheet, in which a comma is part of a phrase.
    addEntries(
      parseListRows(
        list,
        text.split(/[\r\n]/).map((line) => [line]),
      ).entries,
    );
  }

  return (
    <>
      <p>
        {LIST_KINDS[list].description} <span className="muted">Entries are literal, and outrank the rules.</span>
      </p>
      <NewEntryForm list={list} onAdd={(entry) => addEntries([entry])} onPasteTable={importPastedText} />
      <div role="status" className={styles.outcome}>
        {editStatus && (editStatus.resultingSettings ?? settings) === settings && (
          <Callout
            tone={editStatus.tone}
            actions={editStatus.resultingSettings && <Button onClick={undo}>Undo</Button>}
          >
            {editStatus.text}
          </Callout>
        )}
      </div>
      {entries.length > 0 ? (
        <EntryTable list={list} entries={entries} onChange={saveEntries} />
      ) : (
        <p className={styles.empty}>No entries yet. Each will show how often it is used in this study.</p>
      )}
      <div className="row">
        <FileButton
          icon={Upload}
          accept=".csv,.tsv,.txt,.xlsx"
          onFiles={([file]) => void importTable(file!.name, file!)}
        >
          Import CSV
        </FileButton>
        <Button
          icon={Download}
          disabled={entries.length === 0}
          onClick={() => downloadFile(`hearsay-${list}.csv`, formatListCsv(list, entries), CSV_TYPE)}
        >
          Export CSV
        </Button>
        <Button
          variant="quiet"
          icon={Trash2}
          disabled={entries.length === 0}
          onClick={() => saveEntries([], 'Emptied the list.')}
        >
          Remove all
        </Button>
      </div>
    </>
  );
}
