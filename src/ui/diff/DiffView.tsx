import type { ReactNode } from 'react';
import type { Scores } from '../../core/metrics/scores';
import { joinClassNames } from '../controls/class-names';
import { RetryableError, ProgressIndicator } from '../controls/job-status';
import { useShortcuts } from '../controls/use-shortcuts';
import { DiffPanel } from './DiffPanel';
import { EnginePicker } from './EnginePicker';
import { useDiffOptions } from './options';
import { PairCounts } from './PairCounts';
import { RecordingPicker } from './RecordingPicker';
import { switchEngine, useRoutedPair } from './selection';
import { useDiff } from './use-diff';
import styles from './view.module.css';

export default function DiffView({ scores }: { scores: Scores }): ReactNode {
  const { plan } = scores;
  const { recording, engine } = useRoutedPair(plan);
  const job = useDiff(plan, recording, engine, useDiffOptions());
  const cycleEngine = (delta: number): void =>
    switchEngine(plan.engines.at((engine + delta) % plan.engines.length)!.name);
  useShortcuts({ '.': () => cycleEngine(1), ',': () => cycleEngine(-1) });

  return (
    <div data-fills-viewport className={styles.view}>
      <div className={joinClassNames('row', styles.pair)}>
        <RecordingPicker scores={scores} recording={recording} engine={engine} />
        <EnginePicker plan={plan} engine={engine} />
        <PairCounts scores={scores} recording={recording} engine={engine} />
      </div>
      {job.error !== null ? (
        <RetryableError message={job.error} onRetry={job.retry} />
      ) : job.data ? (
        <div aria-busy={job.pending} className={styles.panel}>
          <DiffPanel scores={scores} diff={job.data} isCurrent={!job.pending} />
        </div>
      ) : (
        <ProgressIndicator label="Laying out the diff" />
      )}
    </div>
  );
}
