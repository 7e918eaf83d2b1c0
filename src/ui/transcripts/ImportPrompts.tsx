import { useState, type ReactNode } from 'react';
import { formatCount, formatList, formatQuantity } from '../../core/utils/format';
import type { ImportPrompt } from '../../state/import/import-queue';
import { findUnusedEngineName } from '../../state/import/paste-boxes';
import { useWorkspace } from '../../state/workspace';
import { Button } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { Select } from '../controls/fields';
import styles from './Dialogs.module.css';

const MAX_LISTED_NAMES = 5;

function DestinationPrompt({ resolve }: ImportPrompt<'destination'>): ReactNode {
  const activeStudyName = useWorkspace(({ study }) => study.name);
  return (
    <Dialog
      title="A new study, or part of this one?"
      onClose={() => resolve(null)}
      actions={
        <>
          <Button onClick={() => resolve('add')}>Add to this study</Button>
          <Button variant="primary" onClick={() => resolve('new')}>
            Open as a new study
          </Button>
        </>
      }
    >
      <p>
        These files have their own references and engines. Either way, nothing in <bdi>“{activeStudyName}”</bdi> is
        lost.
      </p>
    </Dialog>
  );
}

function ReplacementPrompt({ conflicts, resolve }: ImportPrompt<'replacement'>): ReactNode {
  const isSingle = conflicts.length === 1;
  return (
    <Dialog
      title={isSingle ? 'Replace this transcript?' : `Replace ${formatCount(conflicts.length)} transcripts?`}
      onClose={() => resolve(null)}
      actions={
        <>
          <Button onClick={() => resolve('keep')}>Keep the old {isSingle ? 'one' : 'ones'}</Button>
          <Button variant="primary" onClick={() => resolve('replace')}>
            Replace
          </Button>
        </>
      }
    >
      <p>
        The study already has other text for{' '}
        <bdi>
          {formatList(
            conflicts.map(({ id, role }) => `${id} (${role ?? 'reference'})`),
            MAX_LISTED_NAMES,
          )}
        </bdi>
        .
      </p>
      <p className="muted">Replacing can be undone. If you keep the old text, the new is left over and not scored.</p>
    </Dialog>
  );
}

function RolePrompt({ files, suggestedRole, resolve }: ImportPrompt<'role'>): ReactNode {
  const study = useWorkspace((workspace) => workspace.study);
  const roles = [null, ...study.engines.map(({ name }) => name)];
  const [roleIndex, setRoleIndex] = useState(roles.indexOf(suggestedRole));
  const [newName, setNewName] = useState(() =>
    findUnusedEngineName(study, (number) => `Engine ${number}`, roles.length),
  );
  const isOccupied = (index: number): boolean =>
    index === 0 || files.some(({ recording }) => recording.hypotheses[index - 1]);
  const role = roleIndex < roles.length ? (roles[roleIndex] ?? null) : newName.trim();
  const choices = [
    ...roles.map((name, index) => `${name ?? 'Reference'}${isOccupied(index) ? '' : ' (missing)'}`),
    'A new engine…',
  ];
  const isReplacement = roles.includes(role) && isOccupied(roles.indexOf(role));
  return (
    <Dialog
      title={files.length === 1 ? 'Whose transcript is this?' : 'Whose transcripts are these?'}
      onClose={() => resolve(null)}
      actions={
        <Button variant="primary" disabled={role === ''} onClick={() => resolve({ role })}>
          {isReplacement ? 'Replace' : 'Add'}
        </Button>
      }
    >
      <p>
        No engine is named in{' '}
        <bdi>
          {formatList(
            files.map(({ table }) => table.source!.file),
            MAX_LISTED_NAMES,
          )}
        </bdi>
        .
      </p>
      <div className={`row ${styles.group}`}>
        <Select
          label="Transcript of"
          value={String(roleIndex)}
          choices={choices.map((label, index) => ({ value: String(index), label }))}
          onChange={(value) => setRoleIndex(Number(value))}
        />
        {roleIndex === roles.length && (
          <input
            aria-label="Name of the new engine"
            dir="auto"
            value={newName}
            onChange={({ target }) => setNewName(target.value)}
          />
        )}
      </div>
      <p className="muted" aria-live="polite">
        {isReplacement
          ? `This replaces the present text for ${formatQuantity(files.length, 'recording')}, and can be undone.`
          : 'Nothing is replaced.'}
      </p>
    </Dialog>
  );
}

/** The question that a running import waits on. */
export default function ImportPrompts({ prompt }: { prompt: ImportPrompt }): ReactNode {
  if (prompt.kind === 'destination') return <DestinationPrompt {...prompt} />;
  return prompt.kind === 'role' ? <RolePrompt {...prompt} /> : <ReplacementPrompt {...prompt} />;
}
