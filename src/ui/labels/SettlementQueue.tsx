import type { ReactNode } from 'react';
import type { ErrorSample } from '../../core/model/labeling';
import { findDisagreements } from '../../core/review/labeling/judgments';
import { formatCount } from '../../core/utils/format';
import { editLabeling, useLabeling } from '../../state/labeling';
import { useViewState } from '../../state/view-state';
import { Button } from '../controls/Button';
import { Section } from '../controls/Section';
import { useShortcuts } from '../controls/use-shortcuts';
import { ItemCard } from './ItemCard';

/** The errors that reviewers labeled differently, one at a time. */
export function SettlementQueue({ sample }: { sample: ErrorSample }): ReactNode {
  const labeling = useLabeling();
  const { scheme, isBlind, reviewers, resolutions } = labeling;
  const [selectedPosition, setSelectedPosition] = useViewState<number | null>('labels.disagreement', null, {
    isTransient: true,
  });
  const disagreements = findDisagreements(labeling);
  const position = selectedPosition ?? disagreements.findIndex((index) => !resolutions[index]);
  const index = disagreements[position];
  const movePosition = (step: number): void =>
    setSelectedPosition((Math.max(0, position) + step + disagreements.length) % disagreements.length);
  useShortcuts(disagreements.length > 0 ? { n: () => movePosition(1), p: () => movePosition(-1) } : {});

  function settleItem(label: string): void {
    editLabeling('settling a disagreement', (current) => ({
      ...current,
      resolutions: { ...current.resolutions, [index!]: { label } },
    }));
    setSelectedPosition(null);
  }

  if (disagreements.length === 0) return null;
  const settledCount = disagreements.filter((itemIndex) => resolutions[itemIndex]).length;
  return (
    <Section
      title="Disagreements"
      description={`${formatCount(settledCount)} of ${formatCount(disagreements.length)} settled. The settled label counts in the results; the agreement figures do not change.`}
      controls={
        <Button onClick={() => movePosition(index === undefined ? 0 : 1)}>
          {index === undefined ? 'Go through them again' : 'Skip'}
        </Button>
      }
    >
      {index !== undefined && (
        <ItemCard
          {...{ sample, index, scheme, isBlind }}
          selectedLabel={resolutions[index]?.label}
          onLabel={settleItem}
        >
          <p>
            {reviewers
              .flatMap(({ name, judgments }) => (judgments[index] ? `${name}: ${judgments[index].label}` : []))
              .join(' · ')}
          </p>
        </ItemCard>
      )}
    </Section>
  );
}
