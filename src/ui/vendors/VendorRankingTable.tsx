import type { ReactNode } from 'react';
import { getEngineColor } from '../../core/charts/palette';
import type { Scores } from '../../core/metrics/scores';
import { formatList } from '../../core/utils/format';
import {
  describeRankingCaveats,
  describeRankingOutcome,
  formatScorecardPoints,
  SCORING_METHOD,
} from '../../core/scorecard/describe-ranking';
import { getCountedCriteria, type RankedEngine, type VendorRanking } from '../../core/scorecard/vendor-ranking';
import { Button } from '../controls/Button';
import { Callout } from '../controls/Callout';
import { DataTable, type TableColumn } from '../controls/DataTable';
import { EngineName } from '../controls/EngineName';
import { Section } from '../controls/Section';
import { getEvidenceHandler } from './open-evidence';
import { PRICE_LIST_ID } from './VendorOffers';
import styles from './vendors.module.css';

function createRankingColumns(ranking: VendorRanking, scores: Scores): TableColumn<RankedEngine>[] {
  const contributions = getCountedCriteria(ranking).map(({ criterion, maxPoints }): TableColumn<RankedEngine> => ({
    id: criterion.id,
    numeric: true,
    header: (
      <span className={styles.stacked}>
        {criterion.name} <span>of {formatScorecardPoints(maxPoints)}</span>
      </span>
    ),
    renderCell(row) {
      const value = criterion.format(row.values[criterion.id]!, ranking.scorecard.currency);
      const onOpen = getEvidenceHandler(scores, criterion, row);
      return (
        <span className={styles.stacked}>
          {formatScorecardPoints(row.points[criterion.id]!)}{' '}
          <span className="muted small">
            {onOpen ? (
              <Button variant="link" onClick={onOpen}>
                {value}
              </Button>
            ) : (
              value
            )}
          </span>
        </span>
      );
    },
  }));
  return [
    {
      id: 'engine',
      header: 'Engine',
      renderCell: ({ engine, rank, unconfirmedRequirements }) => (
        <span className={styles.stacked}>
          <span className={styles.rankedName}>
            <span className="muted figures">{rank}</span> <EngineName engine={engine} />
          </span>
          {unconfirmedRequirements.length > 0 && (
            <span className={styles.unconfirmed}>To confirm: {formatList(unconfirmedRequirements, 3)}</span>
          )}
        </span>
      ),
    },
    {
      id: 'total',
      header: (
        <span className={styles.stacked}>
          Points <span>of 100</span>
        </span>
      ),
      renderCell: ({ engine, total }) => (
        <span className={styles.total}>
          <b className="figures">{formatScorecardPoints(total)}</b>
          <span>
            <span style={{ width: `${total}%`, background: getEngineColor(engine.index) }} />
          </span>
        </span>
      ),
    },
    ...contributions,
  ];
}

export function VendorRankingTable({ ranking, scores }: { ranking: VendorRanking; scores: Scores }): ReactNode {
  const [headline, ...reasons] = describeRankingOutcome(ranking);
  const caveats = describeRankingCaveats(ranking);
  return (
    <Section
      title="Ranking"
      controls={
        <Button variant="link" onClick={() => document.querySelector<HTMLElement>(`#${PRICE_LIST_ID} input`)?.focus()}>
          Enter prices
        </Button>
      }
    >
      <div>
        <p role="status" className={styles.headline}>
          {headline}
        </p>
        <p className="muted">{reasons.join(' ')}</p>
      </div>
      {caveats.length > 0 && (
        <Callout>
          {caveats.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </Callout>
      )}
      {getCountedCriteria(ranking).length > 0 && (
        <DataTable
          label="Ranking"
          columns={createRankingColumns(ranking, scores)}
          rows={ranking.ranked}
          getRowKey={({ engine }) => engine.name}
        />
      )}
      {ranking.disqualified.length > 0 && (
        <ul aria-label="Ruled out" className={styles.ruledOut}>
          {ranking.disqualified.map(({ engine, failureReasons }) => (
            <li key={engine.name}>
              <EngineName engine={engine} />{' '}
              <span className="muted">is ruled out. It fails: {formatList(failureReasons)}.</span>
            </li>
          ))}
        </ul>
      )}
      <p className="muted small">{SCORING_METHOD}</p>
    </Section>
  );
}
