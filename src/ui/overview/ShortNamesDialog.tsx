import { useState, type ReactNode } from 'react';
import { getEngineLabel, toPlannedEngines } from '../../core/model/labels';
import { editWorkspace, useWorkspace } from '../../state/workspace';
import { Button } from '../controls/Button';
import { Callout } from '../controls/Callout';
import { Dialog } from '../controls/Dialog';
import { EngineName } from '../controls/EngineName';
import { useEngineOrder } from '../controls/use-engine-order';
import styles from './Tables.module.css';

const MAX_SHORT_NAME_LENGTH = 24;

export default function ShortNamesDialog({ onClose }: { onClose: () => void }): ReactNode {
  const engines = useWorkspace(({ study }) => study.engines);
  const [drafts, setDrafts] = useState(() => new Map(engines.map(({ name, shortName = '' }) => [name, shortName])));
  const editedEngines = engines.map(({ shortName: _previous, ...engine }) => {
    const shortName = drafts.get(engine.name)?.trim();
    return shortName ? { ...engine, shortName } : engine;
  });
  const plannedEngines = toPlannedEngines(editedEngines);
  const labels = plannedEngines.map(getEngineLabel);
  const duplicate = labels.find((label, index) =>
    engines.some(({ name }, other) => other !== index && (name === label || labels[other] === label)),
  );

  function saveNames(): void {
    if (duplicate !== undefined) return;
    editWorkspace('setting short names', ({ study }) => ({ study: { ...study, engines: editedEngines } }));
    onClose();
  }

  return (
    <Dialog
      title="Short names"
      onClose={onClose}
      actions={
        <Button variant="primary" disabled={duplicate !== undefined} onClick={saveNames}>
          Save
        </Button>
      }
    >
      <p className="muted">Tables and charts use these. Data exports keep the full names.</p>
      <div className={styles.names}>
        {useEngineOrder(plannedEngines).map((index) => {
          const { name } = engines[index]!;
          return (
            <label key={name}>
              <EngineName engine={{ name, index }} />
              <input
                value={drafts.get(name) ?? ''}
                placeholder={labels[index]}
                maxLength={MAX_SHORT_NAME_LENGTH}
                onChange={({ target }) => setDrafts(new Map(drafts).set(name, target.value))}
                onKeyDown={({ key, nativeEvent }) => key === 'Enter' && !nativeEvent.isComposing && saveNames()}
              />
            </label>
          );
        })}
      </div>
      {duplicate !== undefined && (
        <Callout tone="warning">
          Two engines would be called <bdi>{duplicate}</bdi>.
        </Callout>
      )}
    </Dialog>
  );
}
