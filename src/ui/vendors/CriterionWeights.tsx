import { useState, type ReactNode } from 'react';
import type { Plan } from '../../core/comparison/plan';
import { SPEAKER_METRICS } from '../../core/metrics/speaker-metrics';
import { formatQuantity, NO_VALUE } from '../../core/utils/format';
import type { Criterion } from '../../core/scorecard/criteria';
import { describeWeightThresholds, formatScorecardPoints } from '../../core/scorecard/describe-ranking';
import {
  DEFAULT_SCORECARD,
  MAX_CRITERION_WEIGHT,
  MAX_SUPPORT_RATING,
  type Scorecard,
} from '../../core/model/scorecard';
import type { VendorRanking, WeightedCriterion } from '../../core/scorecard/vendor-ranking';
import { useViewState } from '../../state/view-state';
import { Button } from '../controls/Button';
import { DataTable, type TableColumn } from '../controls/DataTable';
import { Select } from '../controls/fields';
import { Section } from '../controls/Section';
import { AmountField } from './AmountField';
import { editScorecard, withRecordEntry } from './edit-scorecard';
import styles from './vendors.module.css';

function WeightSlider({
  weightedCriterion: { criterion, weight },
}: {
  weightedCriterion: WeightedCriterion;
}): ReactNode {
  return (
    <span className={styles.slider}>
      <input
        type="range"
        aria-label={`Weight of ${criterion.name.toLowerCase()}`}
        max={MAX_CRITERION_WEIGHT}
        value={weight}
        onChange={({ target }) =>
          editScorecard(`changing the weight of ${criterion.name.toLowerCase()}`, ({ weights }) => ({
            weights: { ...weights, [criterion.id]: target.valueAsNumber },
          }))
        }
      />
      <span aria-hidden className="figures">
        {weight}
      </span>
    </span>
  );
}

/** Returns the largest limit that a value can reach, as displayed. Error rates and prices have no maximum. */
function getMaxLimit({ id, better, limit }: Criterion): number | undefined {
  if (id === 'support') return MAX_SUPPORT_RATING;
  return better === 'higher' && limit?.unit === '%' ? 100 : undefined;
}

function LimitField({
  weightedCriterion,
  scorecard,
}: {
  weightedCriterion: WeightedCriterion;
  scorecard: Scorecard;
}): ReactNode {
  const { id, name, better, limit } = weightedCriterion.criterion;
  if (!limit) return <span className="muted small">Tick them in the checklist</span>;
  const bound = better === 'lower' ? 'at most' : 'at least';
  const unit = id === 'cost' ? scorecard.currency + limit.unit : limit.unit;
  return (
    <span className={styles.limit}>
      <span className="muted small">{bound}</span>
      <AmountField
        label={`${name} must be ${bound} (${unit})`}
        scale={limit.scale}
        max={getMaxLimit(weightedCriterion.criterion)}
        kind={id === 'turnaround' ? 'duration' : 'decimal'}
        value={scorecard.limits[id] ?? null}
        onChange={(value) =>
          editScorecard(`changing the must-have for ${name.toLowerCase()}`, ({ limits }) => ({
            limits: withRecordEntry(limits, id, value),
          }))
        }
      />
      <span className="muted small">{unit}</span>
    </span>
  );
}

function SpeakerMetricSelect({ plan, scorecard }: { plan: Plan; scorecard: Scorecard }): ReactNode {
  const metrics = SPEAKER_METRICS.filter((metric) => !metric.explainUnsupported!(plan));
  if (metrics.length < 2) return null;
  return (
    <Select
      hideLabel
      label="Speaker metric"
      value={(metrics.find(({ id }) => id === scorecard.speakerMetric) ?? metrics[0]!).id}
      choices={metrics.map(({ id, shortName }) => ({ value: id, label: shortName }))}
      onChange={(speakerMetric) => editScorecard('choosing the speaker metric', () => ({ speakerMetric }))}
    />
  );
}

export function CriterionWeights({ ranking, plan }: { ranking: VendorRanking; plan: Plan }): ReactNode {
  const { scorecard, criteria } = ranking;
  const columns: TableColumn<WeightedCriterion>[] = [
    {
      id: 'criterion',
      header: 'Criterion',
      renderCell: ({ criterion }) => (
        <span className={styles.stacked}>
          {criterion.name}
          <span className="muted small">{criterion.meaning}</span>
          {criterion.id === 'speakers' && <SpeakerMetricSelect plan={plan} scorecard={scorecard} />}
        </span>
      ),
    },
    {
      id: 'weight',
      header: 'Weight',
      renderCell: (weightedCriterion) => <WeightSlider weightedCriterion={weightedCriterion} />,
    },
    {
      id: 'share',
      header: 'Points',
      numeric: true,
      renderCell: ({ maxPoints }) => (maxPoints > 0 ? formatScorecardPoints(maxPoints) : NO_VALUE),
    },
    {
      id: 'limit',
      header: 'Must-have',
      renderCell: (weightedCriterion) => <LimitField weightedCriterion={weightedCriterion} scorecard={scorecard} />,
    },
    {
      id: 'thresholds',
      header: 'What would change the winner',
      renderCell: (weightedCriterion) => (
        <span className={weightedCriterion.below || weightedCriterion.above ? undefined : 'muted'}>
          {describeWeightThresholds(weightedCriterion, ranking)}
        </span>
      ),
    },
  ];
  const { weights } = DEFAULT_SCORECARD;
  const [isExpanded, setExpanded] = useViewState('vendors.allCriteria', false);
  // Criteria of the first render stay listed, so that a row does not disappear as its weight or limit is cleared.
  const [initialScorecard] = useState(scorecard);
  const isListed = ({ criterion: { id } }: WeightedCriterion): boolean =>
    isExpanded ||
    [DEFAULT_SCORECARD, initialScorecard, scorecard].some((card) => card.weights[id] || id in card.limits);
  const listedCriteria = criteria.filter(isListed);
  const hiddenCount = criteria.length - listedCriteria.length;
  return (
    <Section
      title="What matters to you"
      description="The weights share out 100 points. An engine that fails a must-have is ruled out, whatever its points."
      controls={
        <Button
          disabled={criteria.every(({ criterion, weight }) => weight === (weights[criterion.id] ?? 0))}
          onClick={() =>
            editScorecard('resetting the weights', () => ({ weights }), { announcement: 'Weights reset.' })
          }
        >
          Reset weights
        </Button>
      }
    >
      <div className={styles.weights}>
        <DataTable
          label="Weights"
          columns={columns}
          rows={listedCriteria}
          getRowKey={({ criterion }) => criterion.id}
        />
      </div>
      {(isExpanded || hiddenCount > 0) && (
        <p className="row">
          <Button aria-expanded={isExpanded} onClick={() => setExpanded(!isExpanded)}>
            {isExpanded ? 'Fewer criteria' : 'More criteria'}
          </Button>
          {!isExpanded && (
            <span className="muted">
              {formatQuantity(hiddenCount, 'criterion has', 'criteria have')} no weight. Failures and critical errors
              start at 0.
            </span>
          )}
        </p>
      )}
    </Section>
  );
}
