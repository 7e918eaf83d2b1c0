import { useMemo, type ReactNode } from 'react';
import { getPrimaryMetrics } from '../../core/metrics/primary-metrics';
import type { Scores } from '../../core/metrics/scores';
import CoverageNotices from '../app/CoverageNotices';
import { FailureList } from '../failures/FailureList';
import { Verdict } from '../significance/Verdict';
import { ScriptNotice } from '../normalization/ScriptNotice';
import { joinClassNames } from '../controls/class-names';
import styles from './Cards.module.css';
import { DetailPanels } from './DetailPanels';
import { Distribution } from './Distribution';
import { EngineCards, MAX_LARGE_CARD_ENGINES } from './EngineCards';
import { ImportWarnings } from './ImportWarnings';
import { ReferencesPanel } from './ReferencesPanel';
import { groupTestSets } from '../../core/analysis/test-set-scores';
import { TestSetTable } from './TestSetTable';
import { useIncrementalCount } from '../controls/use-incremental-count';

export default function OverviewView({ scores }: { scores: Scores }): ReactNode {
  const { plan } = scores;
  const primaryMetrics = useMemo(() => getPrimaryMetrics(plan), [plan]);
  const testSets = groupTestSets(plan);
  // The sections below the first screen mount one in each frame.
  const sections = [
    testSets && <TestSetTable key="testSets" scores={scores} grouping={testSets} rankingMetric={primaryMetrics[0]!} />,
    <Distribution key="spread" scores={scores} primaryMetrics={primaryMetrics} />,
    <ReferencesPanel key="references" scores={scores} />,
    <DetailPanels key="details" scores={scores} primaryMetrics={primaryMetrics} />,
  ];
  const sectionCount = useIncrementalCount(sections.length, 1, 1);
  return (
    <>
      <div className={joinClassNames('stack', styles.summary)}>
        <Verdict scores={scores} />
        <FailureList scores={scores} isOpenByDefault={plan.engines.length <= MAX_LARGE_CARD_ENGINES} />
      </div>
      <ImportWarnings warnings={plan.study.warnings} />
      <CoverageNotices plan={plan} />
      <EngineCards scores={scores} primaryMetrics={primaryMetrics} />
      <ScriptNotice scores={scores} />
      {sections.slice(0, sectionCount)}
      {sectionCount < sections.length && <div aria-busy />}
    </>
  );
}
