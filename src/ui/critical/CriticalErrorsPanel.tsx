import type { ReactNode } from 'react';
import type { Scores } from '../../core/metrics/scores';
import { CriticalRateTable } from './CriticalRateTable';
import { EntityRateTable } from './EntityRateTable';
import { OccurrenceTable } from './OccurrenceTable';

export function CriticalErrorsPanel({ scores }: { scores: Scores }): ReactNode {
  return (
    <>
      <CriticalRateTable scores={scores} />
      <OccurrenceTable plan={scores.plan} />
      <EntityRateTable plan={scores.plan} />
    </>
  );
}
