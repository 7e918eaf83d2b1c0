import { LayoutGrid, Tag } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Metric } from '../../core/metrics/metric';
import type { Scores } from '../../core/metrics/scores';
import { formatQuantity } from '../../core/utils/format';
import { formatLanguages } from '../../core/comparison/language-notes';
import { Button } from '../controls/Button';
import { EngineName } from '../controls/EngineName';
import { Section } from '../controls/Section';
import { createLazyComponent } from '../controls/lazy-component';
import styles from './Cards.module.css';
import { MetricCard } from './MetricCard';
import { getEngineOrder } from '../../core/metrics/rank-engines';
import { formatReferenceLength } from '../../core/metrics/reference-length';
import { useViewState } from '../../state/view-state';
import { Leaderboard } from './Leaderboard';

const AllMetricsDialog = createLazyComponent(() => import('./AllMetricsDialog'));
const ShortNamesDialog = createLazyComponent(() => import('./ShortNamesDialog'));

/** More engines than this are rows of a leaderboard. */
export const MAX_LARGE_CARD_ENGINES = 2;

/** The primary metric cards for each engine, the best engine first. */
export function EngineCards({ scores, primaryMetrics }: { scores: Scores; primaryMetrics: Metric[] }): ReactNode {
  const { engines, recordings, languages } = scores.plan;
  const [isDialogOpen, setDialogOpen] = useViewState('overview.allMetrics', false, { isTransient: true });
  const [isNamesOpen, setNamesOpen] = useState(false);
  const ranking = getEngineOrder(scores);
  const wordCountText = formatReferenceLength(scores.totals);
  const hasMultipleEngines = engines.length > 1;
  return (
    <Section
      title="Scores"
      description={`${recordings.length > 1 ? `Pooled over ${formatQuantity(recordings.length, 'recording')}: ` : ''}${wordCountText} in ${formatLanguages(languages)}.`}
      controls={
        <>
          {hasMultipleEngines && (
            <Button icon={Tag} variant="quiet" onClick={() => setNamesOpen(true)}>
              Short names
            </Button>
          )}
          <Button icon={LayoutGrid} onClick={() => setDialogOpen(true)}>
            All metrics
          </Button>
        </>
      }
    >
      {engines.length > MAX_LARGE_CARD_ENGINES ? (
        <Leaderboard scores={scores} primaryMetrics={primaryMetrics} />
      ) : (
        <div className={styles.engines}>
          {ranking.map((engine, rank) => (
            <article key={engines[engine]!.name} aria-label={engines[engine]!.name} className={styles.engine}>
              {hasMultipleEngines && (
                <h3>
                  <EngineName engine={engines[engine]!} />
                </h3>
              )}
              <div className={styles.cards}>
                {primaryMetrics.map((metric) => (
                  <MetricCard
                    key={metric.id}
                    scores={scores}
                    metric={metric}
                    engine={engine}
                    hidesSharedNote={rank > 0}
                  />
                ))}
              </div>
            </article>
          ))}
        </div>
      )}
      {isNamesOpen && <ShortNamesDialog onClose={() => setNamesOpen(false)} />}
      {isDialogOpen && (
        <AllMetricsDialog
          scores={scores}
          primaryMetrics={primaryMetrics}
          initialEngineIndex={ranking[0]!}
          onClose={() => setDialogOpen(false)}
        />
      )}
    </Section>
  );
}
