import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import type { Study } from '../../core/model/study';
import { getImportState, type FileReport, type TranscriptRole } from '../../core/model/import-state';
import { formatQuantity, formatCount, formatList } from '../../core/utils/format';
import {
  submitReferenceChange,
  removeEngine,
  removeRecording,
  setAdditionalReference,
  submitEngineRename,
  submitRecordingRename,
} from '../../state/import/study-changes';
import { useViewState } from '../../state/view-state';
import { Button } from '../controls/Button';
import { Callout } from '../controls/Callout';
import { Checkbox, SegmentedControl } from '../controls/fields';
import { Section } from '../controls/Section';
import styles from './Dialogs.module.css';
import { FilePickers } from './FilePickers';
import { FileDialog } from './files/FileDialog';
import { FileList } from './files/FileList';
import { createGridModel, type GridCell, type PairingGridModel, type GridRow } from './grid/grid-model';
import { NameDialog } from './grid/NameDialog';
import { PairingGrid } from './grid/PairingGrid';
import { TranscriptDialog } from './grid/TranscriptDialog';
import { PairingAdvice } from './PairingAdvice';
import { ReferenceQuestion } from './ReferenceQuestion';

type DialogTarget = { cell: GridCell } | { engine: string } | { recording: string } | { file: FileReport };

/** With fewer rows than this, all are visible. */
const MIN_SEARCHABLE_ROWS = 12;

function formatSummary(study: Study, { missingCount }: PairingGridModel): string {
  const unpairedCount = getImportState(study).unpairedTranscripts.length;
  const gaps = [
    missingCount > 0 && `${formatCount(missingCount)} missing`,
    unpairedCount > 0 && `${formatCount(unpairedCount)} left over`,
  ];
  const referenceCount = study.engines.filter(({ isReference }) => isReference).length;
  const sizes = formatList([
    formatQuantity(study.recordings.length, 'recording'),
    ...(referenceCount > 0 ? [formatQuantity(referenceCount + 1, 'reference')] : []),
    formatQuantity(study.engines.length - referenceCount, 'engine'),
  ]);
  const outcome = gaps.filter(Boolean).join(', ') || (study.engines.length > 0 ? 'all paired' : 'nothing to score yet');
  return `${sizes}: ${outcome}. Open any cell or name to see or change it.`;
}

/** What the study still needs before anything can be scored. */
function NextStep({ study, roles }: { study: Study; roles: TranscriptRole[] }): ReactNode {
  const engines = roles.filter((role) => role !== null);
  if (study.recordings.length === 0) return <ReferenceQuestion study={study} engines={engines} />;
  if (engines.length === 0)
    return <Callout>The references are in. Now drop the engines’ transcripts, named like them.</Callout>;
  return <PairingAdvice study={study} />;
}

function TargetDialog({
  study,
  roles,
  dialogTarget,
  onOpen,
}: {
  study: Study;
  roles: TranscriptRole[];
  dialogTarget: DialogTarget;
  onOpen: (next: DialogTarget | null) => void;
}): ReactNode {
  const onClose = (): void => onOpen(null);
  if ('file' in dialogTarget) return <FileDialog report={dialogTarget.file} onClose={onClose} />;
  if ('cell' in dialogTarget)
    return (
      <TranscriptDialog
        study={study}
        roles={roles}
        cell={dialogTarget.cell}
        onOpenFile={(file) => onOpen({ file })}
        onClose={onClose}
      />
    );
  if ('engine' in dialogTarget) {
    const engine = study.engines.find(({ name }) => name === dialogTarget.engine);
    return (
      <NameDialog
        kind="engine"
        name={dialogTarget.engine}
        isTaken={(name) => roles.includes(name)}
        onRename={submitEngineRename}
        onRemove={removeEngine}
        onClose={onClose}
      >
        <div className="row">
          <Button
            onClick={() => {
              submitReferenceChange(dialogTarget.engine);
              onClose();
            }}
          >
            Make it the reference
          </Button>
          {study.recordings.length > 0 && <span className="muted small">The present reference takes its place.</span>}
        </div>
        {engine && (
          <Checkbox
            checked={engine.isReference === true}
            onChange={(isChecked) => setAdditionalReference(engine.name, isChecked)}
          >
            Use it as a further reference: an engine is right where it agrees with either
          </Checkbox>
        )}
      </NameDialog>
    );
  }
  const metadata = Object.entries(study.recordings.find(({ id }) => id === dialogTarget.recording)?.metadata ?? {});
  return (
    <NameDialog
      kind="recording"
      name={dialogTarget.recording}
      isTaken={(name) => study.recordings.some(({ id }) => id === name)}
      onRename={submitRecordingRename}
      onRemove={removeRecording}
      onClose={onClose}
    >
      {metadata.length > 0 ? (
        <dl className={styles.facts}>
          {metadata.flatMap(([column, value]) => [
            <dt key={`name ${column}`} className="muted">
              <bdi>{column}</bdi>
            </dt>,
            <dd key={`value ${column}`}>
              <bdi>{value}</bdi>
            </dd>,
          ])}
        </dl>
      ) : (
        <p className="muted">
          It has no metadata. Add a table with an id column to give recordings categories or durations.
        </p>
      )}
    </NameDialog>
  );
}

/** An imported study's pairing grid and the import status of each file. */
export default function StudyView({ study }: { study: Study }): ReactNode {
  const [dialogTarget, setDialogTarget] = useState<DialogTarget | null>(null);
  const [rowFilter, setRowFilter] = useViewState<'all' | 'doubtful'>('transcripts.rows', 'all', { isTransient: true });
  const [search, setSearch] = useViewState<string>('transcripts.search', '', { isPrivate: true, isTransient: true });
  const query = useDeferredValue(search.trim().toLowerCase());
  const grid = useMemo(() => createGridModel(study), [study]);
  const flaggedCount = grid.unpairedRows.length + grid.flaggedRecordings.length;
  const rows = useMemo(() => {
    const allRows = (grid.unpairedRows as GridRow[]).concat(
      rowFilter === 'doubtful' && flaggedCount > 0 ? grid.flaggedRecordings : study.recordings,
    );
    return query ? allRows.filter(({ id }) => id.toLowerCase().includes(query)) : allRows;
  }, [grid, study.recordings, rowFilter, flaggedCount, query]);
  const { files } = getImportState(study);
  const isLong = study.recordings.length + grid.unpairedRows.length >= MIN_SEARCHABLE_ROWS || search !== '';
  const canFilter = flaggedCount > 0 && grid.flaggedRecordings.length < study.recordings.length;

  return (
    <>
      <NextStep study={study} roles={grid.roles} />
      <Section title="Recordings" description={formatSummary(study, grid)} controls={<FilePickers addToActiveStudy />}>
        {(isLong || canFilter) && (
          <div className="row">
            {isLong && (
              <input
                type="search"
                aria-label="Find a recording"
                placeholder="Find a recording"
                value={search}
                onChange={({ target }) => setSearch(target.value)}
              />
            )}
            {canFilter && (
              <SegmentedControl
                label="Rows shown"
                value={rowFilter}
                onChange={setRowFilter}
                choices={[
                  { value: 'all', label: 'All' },
                  { value: 'doubtful', label: `To check (${formatCount(flaggedCount)})` },
                ]}
              />
            )}
          </div>
        )}
        {rows.length > 0 && (
          <PairingGrid
            study={study}
            roles={grid.roles}
            rows={rows}
            onOpenCell={(cell) => setDialogTarget({ cell })}
            onOpenEngine={(engine) => setDialogTarget({ engine })}
            onOpenRecording={(recording) => setDialogTarget({ recording })}
          />
        )}
        {rows.length === 0 && query && <p className="muted">No recording has that in its name.</p>}
      </Section>
      {files.length > 0 && <FileList files={files} onOpen={(file) => setDialogTarget({ file })} />}
      {dialogTarget && (
        <TargetDialog study={study} roles={grid.roles} dialogTarget={dialogTarget} onOpen={setDialogTarget} />
      )}
    </>
  );
}
