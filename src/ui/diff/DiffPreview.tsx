import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Scores } from '../../core/metrics/scores';
import type { Plan } from '../../core/comparison/plan';
import { useResults } from '../../state/results';
import { openDiff } from '../../state/route';
import { Button } from '../controls/Button';
import { JobView } from '../controls/job-status';
import { Section } from '../controls/Section';
import { DiffFrame } from './DiffFrame';
import { EnginePicker } from './EnginePicker';
import { DEFAULT_DIFF_OPTIONS } from './options';
import { PairCounts } from './PairCounts';
import styles from './rows.module.css';
import { useRoutedPair } from './selection';
import { useDiff } from './use-diff';

function hasPair({ recordings, engines }: Plan): boolean {
  return recordings.length > 0 && engines.length > 0;
}

function DiffPreviewSection({ scores }: { scores: Scores }): ReactNode {
  const { plan } = scores;
  const { recording, engine } = useRoutedPair(plan);
  // The latest plan is published before its scores, and the diff does not need them.
  const latestPlan = useResults((results) => (results.plan && hasPair(results.plan) ? results.plan : plan));
  const pair = useRoutedPair(latestPlan);
  const job = useDiff(latestPlan, pair.recording, pair.engine, DEFAULT_DIFF_OPTIONS);
  return (
    <Section
      title="Differences"
      controls={
        <>
          <PairCounts scores={scores} recording={recording} engine={engine} legendOnly />
          <EnginePicker plan={plan} engine={engine} />
          <Button icon={ArrowRight} onClick={() => openDiff(job.data?.names ?? {})}>
            Review
          </Button>
        </>
      }
    >
      <JobView job={job} label="Aligning words">
        {(diff) =>
          diff.rows.length === 0 ? (
            <p className="muted">Neither text has a word to score.</p>
          ) : (
            <DiffFrame
              diff={diff}
              className={styles.compact}
              onSelectStep={(step) => openDiff({ ...diff.names, step })}
            />
          )
        }
      </JobView>
    </Section>
  );
}

/** The compact diff under the paste boxes. */
export default function DiffPreview({ scores }: { scores: Scores }): ReactNode {
  return hasPair(scores.plan) && <DiffPreviewSection scores={scores} />;
}
