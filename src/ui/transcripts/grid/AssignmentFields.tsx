import { useId, useMemo, useState, type ReactNode } from 'react';
import type { Study } from '../../../core/model/study';
import { getImportState, type TranscriptRole } from '../../../core/model/import-state';
import { Button } from '../../controls/Button';
import { Select } from '../../controls/fields';
import styles from '../Dialogs.module.css';
import type { GridCell } from './grid-model';

const MAX_SUGGESTIONS = 100;

/** Recordings without a transcript for `role` come first, because they are the likely targets. */
function suggestIds(study: Study, role: TranscriptRole, query: string): string[] {
  const engineIndex = study.engines.findIndex(({ name }) => name === role);
  const incompleteRows =
    role === null
      ? getImportState(study).unpairedTranscripts
      : study.recordings.filter(({ hypotheses }) => !hypotheses[engineIndex]);
  const ids = new Set<string>();
  for (const rows of [incompleteRows, study.recordings])
    for (const { id } of rows) if (ids.size < MAX_SUGGESTIONS && id.toLowerCase().includes(query)) ids.add(id);
  return [...ids];
}

interface AssignmentFieldsProps {
  study: Study;
  roles: TranscriptRole[];
  cell: GridCell;
  onMove: (id: string, role: TranscriptRole) => void;
}

/** A form that assigns a transcript to a recording and role. */
export function AssignmentFields({ study, roles, cell, onMove }: AssignmentFieldsProps): ReactNode {
  const listId = useId();
  const [draft, setDraft] = useState('');
  const [roleIndex, setRoleIndex] = useState(roles.indexOf(cell.role));
  const [newName, setNewName] = useState('');
  const id = draft.trim() || cell.id;
  const role = roleIndex < roles.length ? (roles[roleIndex] as TranscriptRole) : newName.trim();
  const suggestions = useMemo(() => suggestIds(study, role, draft.trim().toLowerCase()), [study, role, draft]);
  const choices = [...roles.map((name) => name ?? 'Reference'), 'A new engine…'].map((label, index) => ({
    value: String(index),
    label,
  }));
  return (
    <form
      className="row"
      onSubmit={(event) => {
        event.preventDefault();
        onMove(id, role);
      }}
    >
      <label className={styles.field}>
        <span className="muted">Recording</span>
        <input
          dir="auto"
          list={listId}
          spellCheck={false}
          placeholder={cell.id}
          value={draft}
          onChange={({ target }) => setDraft(target.value)}
        />
      </label>
      <datalist id={listId}>
        {suggestions.map((suggestion) => (
          <option key={suggestion}>{suggestion}</option>
        ))}
      </datalist>
      <Select
        label="Role"
        value={String(roleIndex)}
        choices={choices}
        onChange={(value) => setRoleIndex(Number(value))}
      />
      {roleIndex === roles.length && (
        <input
          aria-label="Name of the new engine"
          placeholder="Name"
          dir="auto"
          value={newName}
          onChange={({ target }) => setNewName(target.value)}
        />
      )}
      <Button type="submit" disabled={role === '' || (id === cell.id && role === cell.role)}>
        Move it there
      </Button>
    </form>
  );
}
