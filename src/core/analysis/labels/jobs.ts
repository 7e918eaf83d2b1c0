import { keepBatches, type Analysis, type BatchResult } from '../../comparison/analysis-job';
import type { listSampleCandidates, StratumCandidates } from './sample-candidates';

export const listSampleCandidatesJob: Analysis<typeof listSampleCandidates, BatchResult<StratumCandidates[]>[]> = {
  name: 'listSampleCandidates',
  settings: ['keywordGroups'],
  merge: keepBatches,
};
