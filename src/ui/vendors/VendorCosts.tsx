import { useId, useMemo, type ReactNode } from 'react';
import { sortByEngineRank } from '../../core/metrics/rank-engines';
import type { Scores } from '../../core/metrics/scores';
import { wer } from '../../core/metrics/wer';
import type { Scorecard } from '../../core/model/scorecard';
import type { Study } from '../../core/model/study';
import { formatPercent, NO_VALUE } from '../../core/utils/format';
import { formatCost, formatPrice } from '../../core/scorecard/amounts';
import { getScorecard } from '../../core/scorecard/candidates';
import { createCostChart } from '../../core/scorecard/cost-chart';
import { describeDominance, projectCosts, type EngineCost } from '../../core/scorecard/costs';
import type { EngineMeasurement } from '../../core/scorecard/measurements';
import { ChartView } from '../charts/ChartView';
import { DataTable, type TableColumn } from '../controls/DataTable';
import { Section } from '../controls/Section';
import { AmountField } from './AmountField';
import { editScorecard } from './edit-scorecard';
import { createEngineNameColumn } from '../controls/engine-columns';
import styles from './vendors.module.css';

function createCostColumns({ currency, hoursPerMonth }: Scorecard): TableColumn<EngineCost>[] {
  const createCurrencyColumn = (
    id: 'price' | 'monthlyCost',
    header: string,
    formatAmount: typeof formatCost,
  ): TableColumn<EngineCost> => ({
    id,
    header,
    numeric: true,
    sortBy: (cost) => cost[id],
    renderCell: (cost) => (cost[id] === null ? NO_VALUE : formatAmount(cost[id], currency)),
  });
  return [
    createEngineNameColumn(({ engine }) => engine),
    {
      id: 'wer',
      header: wer.shortName,
      numeric: true,
      sortBy: (cost) => cost.wer,
      renderCell: (cost) => formatPercent(cost.wer),
    },
    createCurrencyColumn('price', 'Price per hour', formatPrice),
    ...(hoursPerMonth === null ? [] : [createCurrencyColumn('monthlyCost', 'Cost per month', formatCost)]),
    {
      id: 'dominance',
      header: <span className={styles.dominance}>On price and accuracy together</span>,
      renderCell: (cost) => (
        <span className={styles.dominance}>
          {cost.dominatedBy?.length === 0 ? (
            <b>{describeDominance(cost)}</b>
          ) : (
            <span className="muted">{describeDominance(cost)}</span>
          )}
        </span>
      ),
    },
  ];
}

interface VendorCostsProps {
  study: Study;
  scores: Scores;
  measurements: EngineMeasurement[];
}

/** Renders nothing until a price is entered. */
export function VendorCosts({ study, scores, measurements }: VendorCostsProps): ReactNode {
  const hoursId = useId();
  const scorecard = getScorecard(study);
  const costs = useMemo(
    () => sortByEngineRank(scores, projectCosts(measurements, study), ({ engine }) => engine.name),
    [scores, measurements, study],
  );
  const chart = useMemo(() => createCostChart(costs, scorecard), [costs, scorecard]);
  if (costs.every(({ price }) => price === null)) return null;
  return (
    <Section
      title="Accuracy against cost"
      description="The lower left is best. An engine is beaten when another is as cheap and as accurate, and better on one."
      controls={
        <>
          <label htmlFor={hoursId} className="muted">
            Hours per month
          </label>
          <AmountField
            id={hoursId}
            label="Hours per month"
            kind="duration"
            value={scorecard.hoursPerMonth}
            onChange={(hoursPerMonth) => editScorecard('changing the hours per month', () => ({ hoursPerMonth }))}
          />
        </>
      }
    >
      {chart && <ChartView chart={chart} />}
      <DataTable
        label="Projected costs"
        columns={createCostColumns(scorecard)}
        rows={costs}
        getRowKey={({ engine }) => engine.name}
      />
    </Section>
  );
}
