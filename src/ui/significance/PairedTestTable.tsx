import { Check, Equal } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PairedTest } from '../../core/analysis/significance/jackknife';
import { formatPValue, formatPercentagePoints } from '../../core/analysis/significance/verdict';
import { formatCount } from '../../core/utils/format';
import { openDiff } from '../../state/route';
import { Button } from '../controls/Button';
import { joinClassNames } from '../controls/class-names';
import { DataTable, type TableColumn } from '../controls/DataTable';
import { EngineName } from '../controls/EngineName';
import styles from './significance.module.css';
import type { PlanSignificance } from './use-significance';

function PairedTestConclusion({ distinct, reversed, interval }: PairedTest): ReactNode {
  return (
    <span className={joinClassNames(styles.finding, distinct ? styles.distinct : 'muted')}>
      {distinct ? <Check aria-hidden /> : <Equal aria-hidden />}
      {distinct
        ? 'Clearly better'
        : reversed
          ? 'Ahead overall, but usually behind'
          : interval.low > 0
            ? 'Could be chance among so many pairs'
            : 'Cannot be told apart'}
    </span>
  );
}

export function PairedTestTable({ significance: { pairs, plan } }: { significance: PlanSignificance }): ReactNode {
  const createEngineColumn = (side: 'better' | 'worse', header: string): TableColumn<PairedTest> => ({
    id: side,
    header,
    sortBy: (pair) => plan.engines[pair[side]]!.name,
    renderCell: (pair) => (
      <Button
        variant="link"
        className={styles.engine}
        onClick={() => openDiff({ engine: plan.engines[pair[side]]!.name })}
      >
        <EngineName engine={plan.engines[pair[side]]!} />
      </Button>
    ),
  });
  const columns: TableColumn<PairedTest>[] = [
    createEngineColumn('better', 'Ahead'),
    createEngineColumn('worse', 'Behind'),
    {
      id: 'difference',
      header: 'Points',
      numeric: true,
      sortBy: ({ difference }) => difference,
      renderCell: ({ difference }) => formatPercentagePoints(difference),
    },
    {
      id: 'interval',
      header: '95% interval',
      numeric: true,
      renderCell: ({ interval: { low, high } }) =>
        `${formatPercentagePoints(low)} to ${formatPercentagePoints(high, low)}`,
    },
    {
      id: 'wins',
      header: 'Wins–losses',
      numeric: true,
      sortBy: ({ wins, losses }) => wins - losses,
      renderCell: ({ wins, losses }) => `${formatCount(wins)}–${formatCount(losses)}`,
    },
    { id: 'p', header: 'p pooled', numeric: true, sortBy: ({ p }) => p, renderCell: ({ p }) => formatPValue(p) },
    {
      id: 'signP',
      header: 'p wins',
      numeric: true,
      sortBy: ({ signP }) => signP,
      renderCell: ({ signP }) => formatPValue(signP),
    },
    {
      id: 'adjustedP',
      header: 'p corrected',
      numeric: true,
      sortBy: ({ adjustedP }) => adjustedP,
      renderCell: ({ adjustedP }) => formatPValue(adjustedP),
    },
    {
      id: 'finding',
      header: <span className={styles.finding}>Finding</span>,
      sortBy: ({ distinct }) => Number(distinct),
      renderCell: PairedTestConclusion,
    },
  ];
  return (
    <DataTable
      label="Paired tests"
      columns={columns}
      rows={pairs}
      getRowKey={({ better, worse }) => `${better} ${worse}`}
    />
  );
}
