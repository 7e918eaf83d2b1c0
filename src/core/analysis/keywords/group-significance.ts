import type { Plan } from '../../comparison/plan';
import type { Runner } from '../../comparison/runner';
import { keywordRecall } from '../../metrics/keyword-spotting';
import { scorePlan } from '../../metrics/scores';
import { assessSignificance, type Significance } from '../significance/significance';

export interface KeywordGroupSignificance {
  /** The index in `settings.keywordGroups`. */
  index: number;
  name: string;
  /** Of the group's recall. */
  significance: Significance;
}

/** Computes intervals and paired tests for each keyword group that has terms. Events are excluded. */
export function assessKeywordGroups(runner: Runner, plan: Plan): Promise<KeywordGroupSignificance[]> {
  return runner.share(plan, 'keyword group significance', async (sharedRunner) => {
    const results: KeywordGroupSignificance[] = [];
    for (const [index, group] of plan.settings.keywordGroups.entries()) {
      if (group.event || group.terms.length === 0) continue;
      const groupPlan = { ...plan, settings: { ...plan.settings, keywordGroups: [group] } };
      const scores = await scorePlan(sharedRunner, groupPlan, [keywordRecall]);
      const significance = await assessSignificance(sharedRunner, scores, keywordRecall);
      results.push({ index, name: group.name || 'Ungrouped', significance });
    }
    return results;
  });
}
