import { type ComponentType, type ReactNode } from 'react';
import { formatInterval } from '../../core/analysis/significance/verdict';
import type { Metric } from '../../core/metrics/metric';
import type { MetricId } from '../../core/model/metric-ids';
import type { Scores } from '../../core/metrics/scores';
import { navigate, useRoute } from '../../state/route';
import { CRITICAL_METRICS } from '../../core/metrics/critical-errors';
import { openCriticalErrors } from '../critical/critical-filter';
import { useSignificance } from '../significance/use-significance';
import { Button } from '../controls/Button';
import {
  BoundaryCounts,
  PunctuationCounts,
  SentenceCounts,
  WordClassCounts,
  type CountTableProps,
} from './CountTables';
import { EvidenceList, type EvidenceSelection } from './EvidenceList';
import styles from './MetricDetails.module.css';
import {
  CharacterUnitSetting,
  CombinedMetricsSetting,
  DerCollarSetting,
  FunctionWordWeightSetting,
  InventedSentencesSetting,
  TcpwerCollarSetting,
} from './MetricSettings';
import { useViewState } from '../../state/view-state';

interface DetailsProps {
  scores: Scores;
  metric: Metric;
  engine: number;
}

function KeywordsLink(): ReactNode {
  return (
    <p>
      <Button variant="link" onClick={() => navigate({ view: 'keywords' })}>
        See each term’s misses and false alarms
      </Button>
    </p>
  );
}

function SpeakersLink(): ReactNode {
  return (
    useRoute(({ view }) => view !== 'speakers') && (
      <p>
        <Button variant="link" onClick={() => navigate({ view: 'speakers' })}>
          See the timeline and each speaker’s errors
        </Button>
      </p>
    )
  );
}

const METRIC_COMPONENTS: Partial<
  Record<MetricId, { Counts?: ComponentType<CountTableProps>; Setting?: ComponentType }>
> = {
  cer: { Setting: CharacterUnitSetting },
  picer: { Setting: CharacterUnitSetting },
  weightedWer: { Counts: WordClassCounts, Setting: FunctionWordWeightSetting },
  ser: { Counts: SentenceCounts, Setting: InventedSentencesSetting },
  punctuationErrorRate: { Counts: PunctuationCounts },
  segmentationErrorRate: { Counts: BoundaryCounts },
  keywordPrecision: { Counts: KeywordsLink },
  keywordRecall: { Counts: KeywordsLink },
  keywordF1: { Counts: KeywordsLink },
  cpwer: { Counts: SpeakersLink },
  tcpwer: { Counts: SpeakersLink, Setting: TcpwerCollarSetting },
  wder: { Counts: SpeakersLink },
  der: { Counts: SpeakersLink, Setting: DerCollarSetting },
  combinedScore: { Setting: CombinedMetricsSetting },
};

function IntervalNote({ scores, metric, engine }: DetailsProps): ReactNode {
  const { data, pending } = useSignificance(scores, metric);
  const interval = data?.estimates[engine]?.interval;
  return (
    interval && (
      <p aria-busy={pending} className={pending ? 'muted' : undefined}>
        The 95% interval is {formatInterval(interval)}. {data.basis.caveat ?? data.basis.description}
      </p>
    )
  );
}

/** The content below the formula in a metric's dialog. Its settings stay mounted while the metric is rescored. */
export function MetricDetails(props: DetailsProps): ReactNode {
  const { scores, metric, engine } = props;
  const { Counts, Setting } = METRIC_COMPONENTS[metric.id as MetricId] ?? {};
  const criticalMetric = CRITICAL_METRICS.find(({ id }) => id === metric.id);
  const [selection, setSelection] = useViewState<EvidenceSelection | undefined>(
    `evidence ${metric.id} ${scores.plan.engines[engine]!.name}`,
    undefined,
    { isTransient: true, isPrivate: true },
  );
  return (
    <>
      <IntervalNote {...props} />
      {Counts && scores.metrics.includes(metric) && <Counts counts={scores.totals[engine]!} onOpen={setSelection} />}
      {criticalMetric && (
        <p>
          <Button
            variant="link"
            onClick={() => openCriticalErrors(criticalMetric.kind, scores.plan.engines[engine]!.name)}
          >
            See each one in context
          </Button>
        </p>
      )}
      {Setting && (
        <div className={styles.setting}>
          <h3>Setting for all engines</h3>
          <Setting />
        </div>
      )}
      {selection && (
        <EvidenceList key={selection.title} plan={scores.plan} engine={engine} metricId={metric.id} {...selection} />
      )}
    </>
  );
}
