import { Users } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import type { SpeakerDetails } from '../../core/analysis/speakers/details';
import { describeSpeakersJob } from '../../core/analysis/speakers/jobs';
import { MAX_SPEAKERS } from '../../core/comparison/diarization/speaker-mapping';
import type { Plan } from '../../core/comparison/plan';
import type { Runner } from '../../core/comparison/runner';
import { getSupportedMetrics } from '../../core/metrics/registry';
import type { Scores } from '../../core/metrics/scores';
import { cpwer, SPEAKER_METRICS } from '../../core/metrics/speaker-metrics';
import { useJob } from '../../state/use-job';
import { EmptyState } from '../controls/EmptyState';
import { JobView } from '../controls/job-status';
import { EnginePicker } from '../diff/EnginePicker';
import { RecordingPicker } from '../diff/RecordingPicker';
import { useRoutedPair } from '../diff/selection';
import { ConfusionTable } from './ConfusionTable';
import { createDiffOpener } from './open-speaker-diff';
import { RecordingRates, SpeakerScores } from './SpeakerScores';
import styles from './speakers.module.css';
import { SpeakerTable } from './SpeakerTable';
import { Timeline } from './Timeline';

const STATUS_MESSAGES = {
  complete: '',
  referenceLacks: 'This recording’s reference has no speakers.',
  hypothesisLacks: 'This engine gives no speakers for this recording.',
  overLimit: `This recording has more than ${MAX_SPEAKERS} speakers.`,
};

interface RecordingSpeakersProps {
  plan: Plan;
  recording: number;
  engine: number;
  details: SpeakerDetails;
}

function RecordingSpeakers({ plan, recording, engine, details }: RecordingSpeakersProps): ReactNode {
  const { status, timeline, confusion } = details;
  if (!timeline) return <p className="muted">{STATUS_MESSAGES[status]}</p>;
  const plannedEngine = plan.engines[engine]!;
  const { id } = plan.recordings[recording]!;
  const onOpen = createDiffOpener(id, plannedEngine.name);
  return (
    <div className={`stack ${styles.recording}`}>
      <Timeline key={id} timeline={timeline} engine={plannedEngine} onOpen={onOpen} />
      {confusion && (
        <>
          <SpeakerTable plan={plan} engine={engine} details={details} onOpen={onOpen} />
          <ConfusionTable confusion={confusion} engineName={plannedEngine.name} onOpen={onOpen} />
        </>
      )}
    </div>
  );
}

function SelectedRecording({ scores }: { scores: Scores }): ReactNode {
  const { plan } = scores;
  const { recording, engine } = useRoutedPair(plan);
  const job = useJob(
    useCallback(
      async (runner: Runner) => ({
        plan,
        recording,
        engine,
        details: await runner.inspect(describeSpeakersJob, plan, recording, { engine }),
      }),
      [plan, recording, engine],
    ),
  );
  return (
    <>
      <div className="row">
        <RecordingPicker scores={scores} recording={recording} engine={engine} />
        <EnginePicker plan={plan} engine={engine} />
        <RecordingRates scores={scores} recording={recording} engine={engine} />
      </div>
      <JobView job={job} label="Mapping the speakers">
        {(result) => <RecordingSpeakers {...result} />}
      </JobView>
    </>
  );
}

export default function SpeakersView({ scores }: { scores: Scores }): ReactNode {
  const metrics = getSupportedMetrics(scores.plan, SPEAKER_METRICS);
  if (metrics.length === 0)
    return (
      <EmptyState icon={Users} title="No speakers to compare">
        {cpwer.explainUnsupported!(scores.plan)} Both sides need them: from a vendor’s JSON, captions, SegLST, stm or
        RTTM, or from labels such as “Agent:” at the start of lines, with Remove speaker labels on.
      </EmptyState>
    );
  return (
    <>
      <SpeakerScores scores={scores} metrics={metrics} />
      <SelectedRecording scores={scores} />
    </>
  );
}
