import { useEffect, useState, type ReactNode } from 'react';
import { diagnosePairing, type PairingDiagnosis } from '../../core/import/pairing-diagnosis';
import type { ProposedPair } from '../../core/import/text-pairing';
import type { Study } from '../../core/model/study';
import { formatCount, formatQuantity } from '../../core/utils/format';
import { removeUnpairedTranscripts, submitProposedPairs } from '../../state/import/study-changes';
import { runTimeSliced } from '../../state/import/time-sliced';
import { Button } from '../controls/Button';
import { Callout } from '../controls/Callout';
import { DataTable, type TableColumn } from '../controls/DataTable';
import styles from './Dialogs.module.css';

const SNIPPET_LENGTH = 70;

function useDiagnosis(study: Study): PairingDiagnosis | undefined {
  const [result, setResult] = useState<{ study: Study; diagnosis?: PairingDiagnosis }>();
  useEffect(() => {
    const controller = new AbortController();
    runTimeSliced(diagnosePairing(study), controller.signal).then(
      (diagnosis) => setResult({ study, diagnosis }),
      (error: unknown) => controller.signal.aborted || reportError(error),
    );
    return () => controller.abort();
  }, [study]);
  return result?.study === study ? result.diagnosis : undefined;
}

/** Shows `id` with the part that differs from `otherId` in bold. */
function IdDifference({ id, otherId }: { id: string; otherId: string }): ReactNode {
  const [parts, otherParts] = [id, otherId].map((name) => name.split(/(?=[\s_./-])/)) as [string[], string[]];
  const start = parts.findIndex((part, index) => part !== otherParts[index]);
  const end = parts.findLastIndex((part, index) => part !== otherParts[index + otherParts.length - parts.length]) + 1;
  if (start < 0 || end <= start) return <bdi>{id}</bdi>;
  return (
    <bdi>
      {parts.slice(0, start).join('')}
      <b>{parts.slice(start, end).join('')}</b>
      {parts.slice(end).join('')}
    </bdi>
  );
}

const PROPOSAL_COLUMNS: TableColumn<ProposedPair>[] = [
  { id: 'engine', header: 'Engine', renderCell: ({ entry }) => <bdi>{entry.role}</bdi> },
  {
    id: 'name',
    header: 'Its name',
    renderCell: ({ entry, recordingId }) => <IdDifference id={entry.id} otherId={recordingId} />,
  },
  {
    id: 'recording',
    header: 'Proposed recording',
    renderCell: ({ entry, recordingId }) => <IdDifference id={recordingId} otherId={entry.id} />,
  },
  {
    id: 'text',
    header: 'Starts with',
    renderCell: ({ entry }) => <bdi className="muted">{entry.transcript.text.slice(0, SNIPPET_LENGTH)}</bdi>,
  },
];

function Proposal({ pairs }: { pairs: ProposedPair[] }): ReactNode {
  return (
    <div className={`stack ${styles.group}`}>
      <Callout
        tone="warning"
        actions={
          <Button variant="primary" onClick={() => submitProposedPairs(pairs)}>
            Pair {pairs.length === 1 ? 'it' : `all ${formatCount(pairs.length)}`} by text
          </Button>
        }
      >
        <strong>The names differ, but the texts match.</strong> {formatQuantity(pairs.length, 'left-over transcript')}{' '}
        clearly {pairs.length === 1 ? 'resembles' : 'resemble'} one reference, as proposed below.
      </Callout>
      <DataTable
        label="Proposed pairs"
        columns={PROPOSAL_COLUMNS}
        rows={pairs}
        getRowKey={({ entry, recordingId }) => `${entry.role}\n${recordingId}`}
        visibleRowCount={5}
      />
    </div>
  );
}

/** The likely cause of unpaired transcripts, with one action for all of them. */
export function PairingAdvice({ study }: { study: Study }): ReactNode {
  const diagnosis = useDiagnosis(study);
  if (!diagnosis) return null;
  if (diagnosis.cause === 'differentNames') return <Proposal pairs={diagnosis.pairs} />;
  const { cause, entries } = diagnosis;
  const [id, referenceId] = [entries[0]!.id, study.recordings[0]!.id];
  return (
    <Callout
      tone="warning"
      actions={
        <Button onClick={() => removeUnpairedTranscripts(entries)}>
          Remove the {formatCount(entries.length)} left over
        </Button>
      }
    >
      {cause === 'duplicates' ? (
        <>
          <strong>Several files hold the same transcript,</strong> as when an engine saves more than one format. One of
          each is scored.
        </>
      ) : (
        <>
          <strong>
            {cause === 'missingReferences'
              ? 'Most recordings have no reference.'
              : 'These seem to be other recordings than the references.'}
          </strong>{' '}
          Neither the name nor the text of <IdDifference id={id} otherId={referenceId} /> matches a reference, such as{' '}
          <IdDifference id={referenceId} otherId={id} />. Drop their references here to score them.
        </>
      )}
    </Callout>
  );
}
