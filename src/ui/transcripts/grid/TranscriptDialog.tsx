import { useMemo, useState, type ReactNode } from 'react';
import { countWords } from '../../../core/model/limits';
import type { Study, Transcript } from '../../../core/model/study';
import { getImportState, type FileReport, type TranscriptRole } from '../../../core/model/import-state';
import { formatQuantity, formatTime, formatList } from '../../../core/utils/format';
import { importSingleTranscript } from '../../../state/import/add-files';
import { submitTranscriptMove, submitTranscriptAddition, removeTranscript } from '../../../state/import/study-changes';
import { Button } from '../../controls/Button';
import { Callout } from '../../controls/Callout';
import { Dialog } from '../../controls/Dialog';
import { FileButton } from '../../controls/FileButton';
import styles from '../Dialogs.module.css';
import { toInputFiles } from '../dropped-files';
import { TextPreview } from '../TextPreview';
import type { GridCell } from './grid-model';
import { AssignmentFields } from './AssignmentFields';
import { TranscriptEditor } from './TranscriptEditor';

const MAX_UNPAIRED_CANDIDATES = 6;

function describeTranscript({ text, spans = [], alternations = [], source }: Transcript): string {
  const speakers = [...new Set(spans.map(({ speaker }) => speaker))].filter((speaker) => speaker !== undefined);
  const endTime = spans.findLast((span) => span.endTime !== undefined)?.endTime;
  const wordCount = countWords(text);
  return [
    source?.format,
    text.length > 30 * wordCount ? formatQuantity(text.length, 'character') : formatQuantity(wordCount, 'word'),
    endTime !== undefined && `timed to ${formatTime(endTime)}`,
    speakers.length > 0 && `spoken by ${formatList(speakers, 5)}`,
    alternations.length > 0 &&
      formatQuantity(alternations.length, 'place with alternatives', 'places with alternatives'),
  ]
    .filter(Boolean)
    .join(' · ');
}

interface TranscriptDialogProps {
  study: Study;
  roles: TranscriptRole[];
  cell: GridCell;
  onOpenFile: (report: FileReport) => void;
  onClose: () => void;
}

/** Displays one grid cell, with controls to edit, move, remove or add its transcript. */
export function TranscriptDialog({ study, roles, cell, onOpenFile, onClose }: TranscriptDialogProps): ReactNode {
  const { id, role, transcript, state } = cell;
  const [isEditing, setEditing] = useState(false);
  const { files, unpairedTranscripts } = getImportState(study);
  const report = files.find(({ path }) => path === transcript?.source?.file);
  const description = useMemo(() => transcript && describeTranscript(transcript), [transcript]);
  const candidates = useMemo(() => {
    const relatedTranscripts = transcript
      ? []
      : unpairedTranscripts.filter((unpaired) => unpaired.role === role || unpaired.id === id);
    return (relatedTranscripts.length > 0 || transcript ? relatedTranscripts : unpairedTranscripts).slice(
      0,
      MAX_UNPAIRED_CANDIDATES,
    );
  }, [unpairedTranscripts, transcript, id, role]);
  const withClose = (action: () => void) => (): void => {
    action();
    onClose();
  };

  const importFile = (selectedFiles: File[]): void => {
    importSingleTranscript(toInputFiles(selectedFiles)[0]!, (parsedTranscript) =>
      submitTranscriptAddition(parsedTranscript, id, role),
    );
    onClose();
  };
  const actions = isEditing ? (
    <>
      <span className={`muted ${styles.first}`}>Changes are saved as you type, and can be undone.</span>
      <Button variant="primary" onClick={onClose}>
        Done
      </Button>
    </>
  ) : transcript ? (
    <>
      <Button variant="danger" className={styles.first} onClick={withClose(() => removeTranscript(transcript))}>
        Remove
      </Button>
      {report && <Button onClick={() => onOpenFile(report)}>How the file is read</Button>}
      <Button onClick={() => setEditing(true)}>Edit the text</Button>
    </>
  ) : (
    <>
      <Button className={styles.first} onClick={withClose(() => submitTranscriptAddition({ text: '' }, id, role))}>
        Count it as silence
      </Button>
      <Button onClick={() => setEditing(true)}>Paste the text</Button>
      <FileButton variant="primary" onFiles={importFile}>
        Choose its file
      </FileButton>
    </>
  );

  return (
    <Dialog
      wide
      title={
        <>
          <bdi>{id}</bdi> · <bdi>{role ?? 'Reference'}</bdi>
        </>
      }
      onClose={onClose}
      actions={actions}
    >
      {state === 'mismatched' && (
        <Callout tone="warning">
          This has little in common with the reference. It may belong to another recording, or be in another script.
        </Callout>
      )}
      {state === 'unpaired' &&
        !isEditing &&
        (study.recordings.some((recording) => recording.id === id) ? (
          <Callout
            tone="warning"
            actions={
              <Button onClick={withClose(() => submitTranscriptMove(transcript!, id, role))}>
                Use this one instead
              </Button>
            }
          >
            This is not scored, because another transcript has the same recording and role.
          </Callout>
        ) : (
          <Callout tone="warning">
            This is not scored, because no reference has its name. Move it to its recording below.
          </Callout>
        ))}
      {candidates.length > 0 && !isEditing && (
        <div className={`stack ${styles.group}`}>
          <h3>Is it one of these left-over transcripts?</h3>
          {candidates.map((unpaired, index) => (
            <div key={index} className={styles.facts}>
              <Button onClick={withClose(() => submitTranscriptMove(unpaired.transcript, id, role))}>
                Use <bdi>{unpaired.transcript.source?.file ?? unpaired.role}</bdi>
              </Button>
              <bdi className={styles.sample}>
                {unpaired.id}: {unpaired.transcript.text.slice(0, 160)}
              </bdi>
            </div>
          ))}
        </div>
      )}
      <div className={`stack ${styles.group}`}>
        <p className={`muted ${styles.path}`}>
          {transcript?.source && (
            <>
              <bdi>{transcript.source.file}</bdi> ·{' '}
            </>
          )}
          {description ?? (!isEditing && 'There is no transcript here yet.')}
        </p>
        {isEditing ? <TranscriptEditor cell={cell} /> : transcript && <TextPreview text={transcript.text} />}
      </div>
      {transcript && !isEditing && (
        <AssignmentFields
          study={study}
          roles={roles}
          cell={cell}
          onMove={(targetId, targetRole) => withClose(() => submitTranscriptMove(transcript, targetId, targetRole))()}
        />
      )}
    </Dialog>
  );
}
