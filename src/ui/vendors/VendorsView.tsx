import { useCallback, type ReactNode } from 'react';
import type { Scores } from '../../core/metrics/scores';
import type { Runner } from '../../core/comparison/runner';
import { measureEngines } from '../../core/scorecard/measurements';
import { rankVendors } from '../../core/scorecard/vendor-ranking';
import { useJob } from '../../state/use-job';
import { useWorkspace } from '../../state/workspace';
import { JobView } from '../controls/job-status';
import { VendorCosts } from './VendorCosts';
import { VendorOffers } from './VendorOffers';
import { VendorRankingTable } from './VendorRankingTable';
import { CriterionWeights } from './CriterionWeights';

export default function VendorsView({ scores }: { scores: Scores }): ReactNode {
  // Not the plan's study: editing the scorecard rescores nothing.
  const study = useWorkspace((workspace) => workspace.study);
  const speakerMetricId = study.scorecard?.speakerMetric;
  const job = useJob(
    useCallback((runner: Runner) => measureEngines(runner, scores, speakerMetricId), [scores, speakerMetricId]),
  );
  return (
    <JobView job={job} label="Measuring the engines">
      {(measurements) => {
        const ranking = rankVendors(measurements, study);
        return (
          <>
            <VendorRankingTable ranking={ranking} scores={scores} />
            <VendorOffers study={study} engines={scores.plan.engines} />
            <VendorCosts study={study} measurements={measurements} scores={scores} />
            <CriterionWeights ranking={ranking} plan={scores.plan} />
          </>
        );
      }}
    </JobView>
  );
}
