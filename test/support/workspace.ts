import { METRICS } from '../../src/core/metrics/registry';
import type { Study } from '../../src/core/model/study';
import { useResults } from '../../src/state/results';
import { useWorkspace } from '../../src/state/workspace';
import { computeTestScores, createTestSettings } from './studies';

/** Fills the stores as they are once a study has been scored. */
export async function openScoredStudy(study: Study, settings = createTestSettings()) {
  const scores = await computeTestScores(study, settings, METRICS);
  useWorkspace.setState({ study, settings, past: [], future: [] });
  useResults.setState({ plan: scores.plan, scores, isStale: false, progress: null, error: null });
  return scores;
}
