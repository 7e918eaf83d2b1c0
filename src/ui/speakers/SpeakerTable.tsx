import { useCallback, type ReactNode } from 'react';
import type { SpeakerDetails } from '../../core/analysis/speakers/details';
import { listSpeakerWordErrorsJob } from '../../core/analysis/speakers/jobs';
import type { SpeakerWordErrors } from '../../core/comparison/diarization/speaker-words';
import type { Plan } from '../../core/comparison/plan';
import type { Runner } from '../../core/comparison/runner';
import { computeRatio } from '../../core/metrics/metric';
import { SPEAKER_METRICS } from '../../core/metrics/speaker-metrics';
import { formatCount, formatPercent, formatQuantity, NO_VALUE } from '../../core/utils/format';
import { useJob } from '../../state/use-job';
import { Button } from '../controls/Button';
import { DataTable, type TableColumn } from '../controls/DataTable';
import { Section } from '../controls/Section';
import type { OpenSpeakerDiff } from './open-speaker-diff';

interface SpeakerTableProps {
  plan: Plan;
  engine: number;
  details: SpeakerDetails;
  onOpen: OpenSpeakerDiff;
}

const renderSpeaker = (speaker: string | null): ReactNode =>
  speaker === null ? <span className="muted">no match</span> : <bdi>{speaker}</bdi>;

const computeErrorRate = ({
  errors,
  referenceWords,
}: Pick<SpeakerWordErrors, 'errors' | 'referenceWords'>): number | null => computeRatio(errors, referenceWords);

/** Returns a column for each metric that maps some reference speaker differently from cpWER. */
function createMappingColumns({ mappings, wordErrors }: SpeakerDetails): TableColumn<SpeakerWordErrors>[] {
  return SPEAKER_METRICS.flatMap(({ id, shortName }) => {
    const hypothesisByReference = new Map(mappings[id]?.map(({ reference, hypothesis }) => [reference, hypothesis]));
    const findMatch = ({ reference }: SpeakerWordErrors): string | null => hypothesisByReference.get(reference) ?? null;
    if (!mappings[id] || wordErrors.every((row) => row.reference === null || findMatch(row) === row.hypothesis))
      return [];
    return {
      id,
      header: `For ${shortName}`,
      renderCell: (row) => row.reference !== null && renderSpeaker(findMatch(row)),
    };
  });
}

/** The speaker mapping of cpWER, with each pair's errors. */
export function SpeakerTable({ plan, engine, details, onOpen }: SpeakerTableProps): ReactNode {
  const totalsJob = useJob(
    useCallback((runner: Runner) => runner.analyze(listSpeakerWordErrorsJob, plan, { engine }), [plan, engine]),
    { background: true },
  );
  const totals = totalsJob.pending ? undefined : totalsJob.data;
  const columns: TableColumn<SpeakerWordErrors>[] = [
    { id: 'reference', header: 'Reference', renderCell: ({ reference }) => renderSpeaker(reference) },
    { id: 'hypothesis', header: plan.engines[engine]!.name, renderCell: ({ hypothesis }) => renderSpeaker(hypothesis) },
    ...createMappingColumns(details),
    {
      id: 'words',
      header: 'Words',
      numeric: true,
      sortBy: ({ referenceWords }) => referenceWords,
      renderCell: ({ referenceWords }) => formatCount(referenceWords),
    },
    {
      id: 'errors',
      header: 'Errors',
      numeric: true,
      sortBy: ({ errors }) => errors,
      renderCell: ({ reference, hypothesis, errors }) => (
        <Button
          variant="link"
          onClick={() =>
            onOpen(undefined, reference === null ? { hypothesisSpeaker: hypothesis! } : { speaker: reference })
          }
        >
          {formatCount(errors)}
        </Button>
      ),
    },
    {
      id: 'rate',
      header: 'Error rate',
      numeric: true,
      sortBy: computeErrorRate,
      renderCell: (row) => formatPercent(computeErrorRate(row)),
    },
  ];
  if (plan.recordings.length > 1)
    columns.push({
      id: 'pooled',
      header: 'Same name in all recordings',
      numeric: true,
      renderCell({ reference }) {
        const total = reference === null ? undefined : totals?.get(reference);
        if (!total) return NO_VALUE;
        return (
          <>
            {formatPercent(computeErrorRate(total))}{' '}
            <span className="muted">in {formatQuantity(total.recordingCount, 'recording')}</span>
          </>
        );
      },
    });
  return (
    <Section
      title="Speakers"
      description="Each speaker is mapped to the engine’s speaker that gives the fewest errors overall. The errors add up to this recording’s cpWER; a word under the wrong speaker counts against both."
    >
      <DataTable
        label="Speaker mapping"
        columns={columns}
        rows={details.wordErrors}
        getRowKey={({ reference, hypothesis }) => JSON.stringify([reference, hypothesis])}
      />
    </Section>
  );
}
