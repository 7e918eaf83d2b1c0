import type { CSSProperties, ReactNode } from 'react';
import type { Metric } from '../../core/metrics/metric';
import { computePooledValue, type Scores } from '../../core/metrics/scores';
import { Button } from '../controls/Button';
import { joinClassNames } from '../controls/class-names';
import { EngineName } from '../controls/EngineName';
import { EngineFailureSummary } from '../failures/FailureList';
import { useFailures } from '../failures/use-failures';
import { IntervalAxis } from '../significance/IntervalBar';
import { useSignificance } from '../significance/use-significance';
import styles from './Leaderboard.module.css';
import { MetricCard } from './MetricCard';
import { INITIAL_ENGINE_COUNT, useShowsAllEngines, useVisibleEngines } from './use-visible-engines';
import { formatInlineMetricName } from '../../core/analysis/significance/verdict';

/** A row for each engine in rank order, with its metric cards and its worst failure. */
export function Leaderboard({ scores, primaryMetrics }: { scores: Scores; primaryMetrics: Metric[] }): ReactNode {
  const { engines } = scores.plan;
  const [rankingMetric, ...otherMetrics] = primaryMetrics as [Metric, ...Metric[]];
  const visibleEngines = useVisibleEngines(scores);
  const [showsAll, setShowsAll] = useShowsAllEngines();
  const significance = useSignificance(scores, rankingMetric);
  const shortlist = !significance.pending && significance.data?.pairs.length ? significance.data.shortlist : [];
  const failures = useFailures(scores).data;
  const getValue = (engine: number): number | null =>
    scores.metrics.includes(rankingMetric) ? computePooledValue(scores, rankingMetric, engine) : null;
  // Engines with equal values share a rank.
  const getRank = (engine: number): number | string =>
    getValue(engine) === null ? '–' : visibleEngines.findIndex((other) => getValue(other) === getValue(engine)) + 1;

  return (
    <>
      <div className={styles.container}>
        <div className={styles.leaderboard} style={{ '--other-metrics': otherMetrics.length } as CSSProperties}>
          <div aria-hidden className={joinClassNames(styles.row, styles.header)}>
            <span className={styles.engine}>Engine</span>
            <span className={styles.ranking}>
              <span title={rankingMetric.name}>{rankingMetric.shortName}</span>
              <IntervalAxis scores={scores} metric={rankingMetric} />
            </span>
            <span className={styles.others}>
              {otherMetrics.map(({ id, name, shortName }) => (
                <span key={id} title={name}>
                  {shortName}
                </span>
              ))}
            </span>
            <span className={styles.failures}>Worst failure</span>
          </div>
          {visibleEngines.map((engine) => (
            <article key={engines[engine]!.name} aria-label={engines[engine]!.name} className={styles.row}>
              <h3 className={styles.engine}>
                <span className={joinClassNames(styles.rank, shortlist.includes(engine) && styles.shortlisted)}>
                  {getRank(engine)}
                  {shortlist.includes(engine) && <span className="visually-hidden">, shortlisted</span>}
                </span>{' '}
                <EngineName engine={engines[engine]!} />
              </h3>
              <MetricCard scores={scores} metric={rankingMetric} engine={engine} layout="ranking" />
              <div className={styles.others}>
                {otherMetrics.map((metric) => (
                  <MetricCard key={metric.id} scores={scores} metric={metric} engine={engine} layout="compact" />
                ))}
              </div>
              <div className={styles.failures}>
                {failures && <EngineFailureSummary result={failures} engineName={engines[engine]!.name} />}
              </div>
            </article>
          ))}
        </div>
      </div>
      <div className="row small muted">
        <p>
          {rankingMetric.shortName} is the {formatInlineMetricName(rankingMetric)}; {rankingMetric.better} is better.
          Bars and small figures are 95% intervals.
        </p>
        {shortlist.length > 1 && (
          <p>
            <span aria-hidden className={joinClassNames(styles.key, styles.shortlisted)} /> Shortlist: no test separates
            these from the leader.
          </p>
        )}
        {engines.length > INITIAL_ENGINE_COUNT && (
          <Button variant="link" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? `Show the best ${INITIAL_ENGINE_COUNT}` : `Show all ${engines.length} engines`}
          </Button>
        )}
      </div>
    </>
  );
}
