import { ArrowLeftRight, GitCompareArrows } from 'lucide-react';
import { useCallback, useMemo, type ReactNode } from 'react';
import { getOtherRole, type Pair, type PairRole } from '../../core/analysis/compare/engine-pair';
import type { Runner } from '../../core/comparison/runner';
import type { Scores } from '../../core/metrics/scores';
import { navigate } from '../../state/route';
import { useJob } from '../../state/use-job';
import { Button, IconButton } from '../controls/Button';
import { EmptyState } from '../controls/EmptyState';
import { SegmentedControl, Select, type SelectOption } from '../controls/fields';
import { JobView } from '../controls/job-status';
import { useEngineChoices } from '../controls/use-engine-order';
import { findChoice, useCompareState } from './compare-state';
import styles from './compare.module.css';
import { CriticalChanges } from './CriticalChanges';
import { GatePanel } from './GatePanel';
import { GroupChanges } from './GroupChanges';
import { MetricChanges } from './MetricChanges';
import { choosePair, listComparableEngines, loadPairContext, type PairContext } from './pair-context';
import { RecordingChanges } from './RecordingChanges';
import { WordChanges } from './WordChanges';

const TABS = [
  { value: 'critical', label: 'Critical errors', Panel: CriticalChanges },
  { value: 'metrics', label: 'Metrics', Panel: MetricChanges },
  { value: 'recordings', label: 'Recordings', Panel: RecordingChanges },
  { value: 'words', label: 'Words', Panel: WordChanges },
  { value: 'groups', label: 'Groups', Panel: GroupChanges },
];

function PairDetails({ context }: { context: PairContext }): ReactNode {
  const { value, Panel } = findChoice(TABS, useCompareState().tab);
  return (
    <>
      <div className="row">
        <SegmentedControl
          label="Changes"
          value={value}
          choices={TABS}
          onChange={(tab) => useCompareState.setState({ tab })}
        />
      </div>
      {/* A panel's earlier result has indexes into the earlier plan, so the key discards it. */}
      <Panel key={JSON.stringify(context.names)} context={context} />
    </>
  );
}

interface PairComparisonProps extends Pair<string> {
  scores: Scores;
  engineChoices: SelectOption<string>[];
}

function PairComparison({ scores, engineChoices, baseline, candidate }: PairComparisonProps): ReactNode {
  const names: Pair<string> = { baseline, candidate };
  const job = useJob(
    useCallback(
      (runner: Runner) => loadPairContext(runner, scores, { baseline, candidate }),
      [scores, baseline, candidate],
    ),
  );
  const swapEngines = (): void => useCompareState.setState({ baseline: candidate, candidate: baseline });
  const renderSelect = (role: PairRole, label: string): ReactNode => (
    <Select
      label={label}
      value={names[role]}
      choices={engineChoices}
      onChange={(name) =>
        name === names[getOtherRole(role)] ? swapEngines() : useCompareState.setState({ ...names, [role]: name })
      }
    />
  );
  return (
    <>
      <div className={styles.engines}>
        {renderSelect('baseline', 'Baseline')}
        <IconButton icon={ArrowLeftRight} label="Swap the engines" onClick={swapEngines} />
        {renderSelect('candidate', 'Candidate')}
      </div>
      <JobView job={job} label="Comparing the engines">
        {(context) => (
          <>
            <GatePanel context={context} />
            {context.plan.recordings.length > 0 && <PairDetails context={context} />}
          </>
        )}
      </JobView>
    </>
  );
}

/** Compares a candidate engine with a baseline: the gate's result, and then what changed. */
export default function CompareView({ scores }: { scores: Scores }): ReactNode {
  const selection = useCompareState();
  const engineChoices = useEngineChoices(useMemo(() => listComparableEngines(scores.plan), [scores.plan]));
  const pair = choosePair(scores, selection);
  if (pair) return <PairComparison scores={scores} engineChoices={engineChoices} {...pair} />;
  return (
    <EmptyState
      icon={GitCompareArrows}
      title="A comparison needs two engines"
      actions={<Button onClick={() => navigate({ view: 'transcripts' })}>Add transcripts</Button>}
    >
      Add another engine’s transcripts to see whether it can replace this one.
    </EmptyState>
  );
}
