import { groups } from 'd3-array';
import { Pin } from 'lucide-react';
import { type ReactNode } from 'react';
import type { Plan } from '../../core/comparison/plan';
import type { Metric } from '../../core/metrics/metric';
import { getApplicableMetrics, getSupportedMetrics } from '../../core/metrics/registry';
import type { Scores } from '../../core/metrics/scores';
import { formatList } from '../../core/utils/format';
import { changeSettings, useWorkspace } from '../../state/workspace';
import { Button, IconButton } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { Select } from '../controls/fields';
import styles from './Cards.module.css';
import { MetricCard } from './MetricCard';
import { useViewState } from '../../state/view-state';
import { useEngineChoices } from '../controls/use-engine-order';

interface AllMetricsDialogProps {
  scores: Scores;
  primaryMetrics: Metric[];
  initialEngineIndex: number;
  onClose: () => void;
}

const setPrimaryMetrics = (primaryMetricIds: string[] | null): void =>
  changeSettings('choosing the leading cards', { leadMetrics: primaryMetricIds });

function UnsupportedMetrics({ plan, metrics }: { plan: Plan; metrics: Metric[] }): ReactNode {
  return groups(metrics, (metric) => metric.explainUnsupported?.(plan)).map(
    ([reason, members]) =>
      reason && (
        <p key={reason} className="muted small">
          {formatList(members.map(({ shortName }) => shortName))}: {reason}
        </p>
      ),
  );
}

/** Every metric's card for one engine, by group, with controls to pin the primary metrics. */
export default function AllMetricsDialog({
  scores,
  primaryMetrics,
  initialEngineIndex,
  onClose,
}: AllMetricsDialogProps): ReactNode {
  const { engines, settings } = scores.plan;
  const [engineName, setEngineName] = useViewState('allMetrics.engine', engines[initialEngineIndex]!.name, {
    isTransient: true,
  });
  const engineChoices = useEngineChoices(engines);
  const engine = Math.max(
    0,
    engines.findIndex(({ name }) => name === engineName),
  );
  const selectedIds = useWorkspace((workspace) => workspace.settings.leadMetrics);
  const pinnedIds = selectedIds ?? primaryMetrics.map(({ id }) => id);
  return (
    <Dialog wide title="All metrics" onClose={onClose}>
      <div className="row">
        {engines.length > 1 && (
          <Select label="Engine" value={engineName} choices={engineChoices} onChange={setEngineName} />
        )}
        <span className="muted">Pinned cards lead, and travel in the link. The first one ranks the engines.</span>
        {selectedIds && (
          <Button variant="link" onClick={() => setPrimaryMetrics(null)}>
            Use this language’s usual cards
          </Button>
        )}
      </div>
      {groups(getApplicableMetrics(settings), (metric) => metric.group).map(([group, metrics]) => (
        <div key={group} className={styles.group}>
          <h3>{group}</h3>
          <div className={styles.allCards}>
            {getSupportedMetrics(scores.plan, metrics).map((metric) => {
              const isPinned = pinnedIds.includes(metric.id);
              return (
                <MetricCard key={metric.id} scores={scores} metric={metric} engine={engine}>
                  <IconButton
                    icon={Pin}
                    label={`Pin ${metric.shortName}`}
                    aria-pressed={isPinned}
                    disabled={isPinned && pinnedIds.length === 1}
                    className={styles.pin}
                    onClick={() =>
                      setPrimaryMetrics(
                        isPinned ? pinnedIds.filter((id) => id !== metric.id) : [...pinnedIds, metric.id],
                      )
                    }
                  />
                </MetricCard>
              );
            })}
          </div>
          <UnsupportedMetrics plan={scores.plan} metrics={metrics} />
        </div>
      ))}
    </Dialog>
  );
}
