import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import type { ErrorSample, LabeledSample } from '../../core/model/labeling';
import { countJudgments } from '../../core/review/labeling/judgments';
import { replaceSample } from '../../core/review/labeling/samples';
import { formatQuantity } from '../../core/utils/format';
import { editLabeling, useLabeling } from '../../state/labeling';
import { Button } from '../controls/Button';
import { Section } from '../controls/Section';
import styles from './labels.module.css';

function describeSample({ items, design: { seed, stratifyBy } }: ErrorSample): string {
  const strata = stratifyBy && `, by ${stratifyBy === 'kind' ? 'kind of error' : stratifyBy.column}`;
  return `${formatQuantity(items.length, 'error')}, seed ${seed}${strata ?? ''}`;
}

function deleteSample(deleted: LabeledSample): void {
  editLabeling(
    'deleting a sample',
    (labeling) => ({ ...labeling, earlierSamples: labeling.earlierSamples?.filter((other) => other !== deleted) }),
    { announcement: 'The sample and its labels were deleted.' },
  );
}

export function EarlierSamples({ onReopened }: { onReopened: () => void }): ReactNode {
  const { earlierSamples = [] } = useLabeling();
  if (earlierSamples.length === 0) return null;

  function reopenSample(sample: ErrorSample): void {
    editLabeling('reopening a sample', (labeling) => replaceSample(labeling, sample));
    onReopened();
  }

  return (
    <Section title="Earlier samples" description="Results and exports are of the open sample.">
      <ul className={styles.scheme}>
        {earlierSamples.map((earlier, index) => {
          const description = describeSample(earlier.sample);
          return (
            <li key={index} className="row">
              <strong>{description}</strong>
              <span className="muted figures">{formatQuantity(sum(earlier.reviewers, countJudgments), 'label')}</span>
              <Button variant="link" aria-label={`Reopen ${description}`} onClick={() => reopenSample(earlier.sample)}>
                Reopen
              </Button>
              <Button variant="link" aria-label={`Delete ${description}`} onClick={() => deleteSample(earlier)}>
                Delete
              </Button>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
