import type { ReactNode } from 'react';
import { getPrimaryMetrics } from '../../core/metrics/primary-metrics';
import type { Scores } from '../../core/metrics/scores';
import { EngineCards } from './EngineCards';

/** The cards under the paste boxes. */
export default function QuickCards({ scores }: { scores: Scores }): ReactNode {
  return <EngineCards scores={scores} primaryMetrics={getPrimaryMetrics(scores.plan)} />;
}
