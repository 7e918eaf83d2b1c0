import { useCallback, type ReactNode } from 'react';
import type { EntityClassCounts } from '../../core/analysis/critical/entity-rates';
import { listEntityErrorsJob } from '../../core/analysis/critical/jobs';
import { countEntityClasses } from '../../core/analysis/critical/summary';
import type { Plan } from '../../core/comparison/plan';
import type { Runner } from '../../core/comparison/runner';
import { computeRatio } from '../../core/metrics/metric';
import { formatCount, formatPercent } from '../../core/utils/format';
import { useJob } from '../../state/use-job';
import { useViewState } from '../../state/view-state';
import { DataTable, type TableColumn } from '../controls/DataTable';
import { Dialog } from '../controls/Dialog';
import { createEngineColumnHeader } from '../controls/engine-columns';
import { JobView } from '../controls/job-status';
import { Section } from '../controls/Section';
import { ShadedButton } from '../controls/ShadedButton';
import { ExcerptTable } from '../metric-details/ExcerptTable';

interface EntitySelection {
  plan: Plan;
  engine: number;
  entityClass: string;
}

function EntityErrorDialog({
  plan,
  engine,
  entityClass,
  onClose,
}: EntitySelection & { onClose: () => void }): ReactNode {
  const job = useJob(
    useCallback(
      (runner: Runner) => runner.analyze(listEntityErrorsJob, plan, { engine, entityClass }),
      [plan, engine, entityClass],
    ),
  );
  const title = `${entityClass} errors of ${plan.engines[engine]!.name}`;
  return (
    <Dialog title={title} onClose={onClose} wide>
      <JobView job={job} label="Finding the entities">
        {(excerptList) => <ExcerptTable label={title} excerptList={excerptList} language={plan.language.tag} />}
      </JobView>
    </Dialog>
  );
}

/** Renders nothing unless the references have entity tags. */
export function EntityRateTable({ plan: currentPlan }: { plan: Plan }): ReactNode {
  const [selection, setSelection] = useViewState<{ engineName: string; entityClass: string } | null>(
    'critical.entityDialog',
    null,
    { isPrivate: true, isTransient: true },
  );
  const selectedEngine = currentPlan.engines.findIndex(({ name }) => name === selection?.engineName);
  const job = useJob(
    useCallback(
      async (runner: Runner) => ({ plan: currentPlan, rows: await countEntityClasses(runner, currentPlan) }),
      [currentPlan],
    ),
  );
  if (!job.error && !job.data?.rows.length) return null;
  const createColumns = (plan: Plan): TableColumn<EntityClassCounts>[] => [
    {
      id: 'class',
      header: 'Class',
      sortBy: ({ entityClass }) => entityClass,
      renderCell: ({ entityClass }) => <bdi>{entityClass}</bdi>,
    },
    {
      id: 'entities',
      header: 'Entities',
      numeric: true,
      sortBy: ({ engines }) => engines[0]!.entities,
      renderCell: ({ engines }) => formatCount(engines[0]!.entities),
    },
    ...plan.engines.map((plannedEngine, engine): TableColumn<EntityClassCounts> => {
      const getRate = ({ engines }: EntityClassCounts): number | null =>
        computeRatio(engines[engine]!.errors, engines[engine]!.entities);
      return {
        ...createEngineColumnHeader(plannedEngine),
        numeric: true,
        sortBy: getRate,
        renderCell: (row) => (
          <ShadedButton
            shade={getRate(row) ?? 0}
            onClick={() => setSelection({ engineName: plannedEngine.name, entityClass: row.entityClass })}
          >
            {formatPercent(getRate(row))}
          </ShadedButton>
        ),
      };
    }),
  ];
  return (
    <Section
      title="Errors by entity class"
      description="The share of the reference’s tagged entities that have a wrong word."
    >
      <JobView job={job} label="Counting entities">
        {({ plan, rows }) => (
          <DataTable
            label="Errors by entity class"
            columns={createColumns(plan)}
            rows={rows}
            getRowKey={({ entityClass }) => entityClass}
          />
        )}
      </JobView>
      {selection && selectedEngine >= 0 && (
        <EntityErrorDialog
          plan={currentPlan}
          engine={selectedEngine}
          entityClass={selection.entityClass}
          onClose={() => setSelection(null)}
        />
      )}
    </Section>
  );
}
