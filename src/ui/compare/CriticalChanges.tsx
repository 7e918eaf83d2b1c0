import type { ReactNode } from 'react';
import type { CriticalChange } from '../../core/analysis/compare/critical-changes';
import { listCriticalChangesJob } from '../../core/analysis/compare/jobs';
import type { Runner } from '../../core/comparison/runner';
import { getTokenUnit } from '../../core/languages/language';
import { CRITICAL_KIND_IDS, CRITICAL_KINDS, isPassageKind } from '../../core/model/critical-kinds';
import { formatCount, formatQuantity } from '../../core/utils/format';
import { Select } from '../controls/fields';
import { JobView } from '../controls/job-status';
import { Section } from '../controls/Section';
import { VirtualList } from '../controls/VirtualList';
import { useCompareState } from './compare-state';
import type { PairContext } from './pair-context';
import { StatusControl, useChangeStatus } from './StatusControl';
import { ThreeWayDiff } from './ThreeWayDiff';
import { usePairJob } from './use-pair-job';

function loadCriticalChanges(runner: Runner, { plan, engines }: PairContext): Promise<CriticalChange[]> {
  return runner.analyze(listCriticalChangesJob, plan, engines);
}

function formatTitle({ kind, count, language }: CriticalChange): string {
  const { label } = CRITICAL_KINDS[kind];
  if (isPassageKind(kind)) return `${label}, ${formatQuantity(count, getTokenUnit(language))}`;
  return count > 1 ? `${label}, ${formatQuantity(count, 'error')}` : label;
}

function CriticalChangeList({ context, result }: { context: PairContext; result: CriticalChange[] }): ReactNode {
  const status = useChangeStatus();
  const { criticalKind } = useCompareState();
  const kind = CRITICAL_KIND_IDS.find((id) => id === criticalKind);
  const kindChanges = result.filter((change) => !kind || change.kind === kind);
  const kindChoices = CRITICAL_KIND_IDS.map((id) => {
    const count = result.filter((change) => change.kind === id && change.status === status).length;
    return { value: id, label: `${CRITICAL_KINDS[id].pluralLabel} (${formatCount(count)})` };
  });
  return (
    <>
      <div className="row">
        <StatusControl getCount={(counted) => kindChanges.filter((change) => change.status === counted).length} />
        <Select
          label="Class"
          value={kind ?? ''}
          choices={[{ value: '', label: 'All classes' }, ...kindChoices]}
          onChange={(value) => useCompareState.setState({ criticalKind: value })}
        />
      </div>
      <VirtualList
        key={`${status} ${kind}`}
        label="Critical errors"
        items={kindChanges.filter((change) => change.status === status)}
        estimatedHeight={120}
        renderItem={(change) => (
          <ThreeWayDiff context={context} excerpt={change} change={status} title={formatTitle(change)} />
        )}
      />
    </>
  );
}

export function CriticalChanges({ context }: { context: PairContext }): ReactNode {
  const job = usePairJob(context, loadCriticalChanges);
  return (
    <Section
      title="Critical errors"
      description="The largest first. Wrong words are underlined; ≈ marks an engine with only other errors there."
    >
      <JobView job={job} label="Finding critical errors">
        {(data) => <CriticalChangeList {...data} />}
      </JobView>
    </Section>
  );
}
