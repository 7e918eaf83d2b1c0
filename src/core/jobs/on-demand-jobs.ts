import { listCriticalChanges } from '../analysis/compare/critical-changes';
import {
  countErrorKindsJob,
  countWordChangesJob,
  listCriticalChangesJob,
  listWordChangesJob,
} from '../analysis/compare/jobs';
import { countErrorKinds, countWordChanges, listWordChanges } from '../analysis/compare/word-changes';
import { countEntityErrors, listEntityErrors } from '../analysis/critical/entity-rates';
import { countEntityErrorsJob, listCriticalOccurrencesJob, listEntityErrorsJob } from '../analysis/critical/jobs';
import { listCriticalOccurrences } from '../analysis/critical/occurrences';
import {
  loadDiffJob,
  getDiffRowsJob,
  previewDiffJob,
  searchDiffJob,
  describeDiffWordJob,
  listDiffKeywordsJob,
  findDiffTargetsJob,
} from '../analysis/diff/jobs';
import {
  loadDiff,
  getDiffRows,
  previewDiff,
  searchDiff,
  describeDiffWord,
  listDiffKeywords,
  findDiffTargets,
} from '../analysis/diff/queries';
import { countUsageJob } from '../analysis/effects/jobs';
import { countUsage } from '../analysis/effects/usage';
import { summarizeBatchErrors } from '../analysis/errors/batch-error-summary';
import { quoteItems } from '../analysis/errors/error-excerpts';
import { buildErrorIndex, rankIndexedErrors, locateIndexedError } from '../analysis/errors/error-index';
import {
  buildErrorIndexJob,
  rankIndexedErrorsJob,
  locateIndexedErrorJob,
  summarizeBatchErrorsJob,
  quoteItemsJob,
} from '../analysis/errors/jobs';
import { countForgivenDifferences, findForgivenExamples } from '../analysis/forgiven/batch-differences';
import { countForgivenDifferencesJob, findForgivenExamplesJob } from '../analysis/forgiven/jobs';
import { countCandidates } from '../analysis/keywords/candidates';
import {
  countKeywordsJob,
  listKeywordMatchesJob,
  countCandidatesJob,
  selectRareTermsJob,
} from '../analysis/keywords/jobs';
import { countKeywords, listKeywordMatches } from '../analysis/keywords/keyword-jobs';
import { selectRareTerms } from '../analysis/keywords/rare-terms';
import { listSampleCandidatesJob } from '../analysis/labels/jobs';
import { listSampleCandidates } from '../analysis/labels/sample-candidates';
import { describeSpeakers, listSpeakerWordErrors } from '../analysis/speakers/details';
import { describeSpeakersJob, listSpeakerMappingsJob, listSpeakerWordErrorsJob } from '../analysis/speakers/jobs';
import { listSpeakerMappings } from '../analysis/speakers/mappings';
import { getAlignmentRecords } from '../export/alignment-records';
import { renderDiffMarkup } from '../export/html/diff-markup';
import {
  getAlignmentRecordsJob,
  getScoredTextsJob,
  formatScliteAlignmentsJob,
  serializeErrorRowsJob,
  getTimedReferencesJob,
  renderDiffMarkupJob,
} from '../export/jobs';
import { getTimedReferences } from '../export/reference/timed-reference';
import { formatScliteAlignments } from '../export/sclite/alignment-lines';
import { getScoredTexts } from '../export/scored-texts';
import { serializeErrorRows } from '../export/tables/error-rows';
import { readRowsJob } from '../formats/jobs';
import { readFilesJob, pairFilesJob, previewFileJob } from '../import/jobs';
import { listEvidence } from '../metrics/evidence';
import { listEvidenceJob } from '../metrics/jobs';
import { computeWorstCasesJob } from '../scorecard/jobs';
import { computeWorstCases } from '../scorecard/worst-case';
import { countByReferenceJob } from '../analysis/references/compare-references';
import { countByReference } from '../analysis/references/count-by-reference';
import { registerAnalysis, registerTask, type JobTable } from './job-table';

/** The jobs behind the views and the exports. */
export const ON_DEMAND_JOBS: JobTable = {
  tasks: new Map([
    registerTask(selectRareTermsJob, selectRareTerms),
    registerTask(rankIndexedErrorsJob, rankIndexedErrors),
    registerTask(locateIndexedErrorJob, locateIndexedError),
    registerTask(computeWorstCasesJob, computeWorstCases),
    // The parsers load on first use, so a worker that only scores never loads them.
    registerTask(readFilesJob, async (input) => (await import('../import/import-jobs')).readFiles(input)),
    registerTask(pairFilesJob, async (input) => (await import('../import/import-jobs')).pairFiles(input)),
    registerTask(previewFileJob, async (input) => (await import('../import/import-jobs')).previewFile(input)),
    registerTask(readRowsJob, async (input) => (await import('../formats/read-text')).readRows(input)),
  ]),
  analyses: new Map([
    registerAnalysis(listEvidenceJob, listEvidence),
    registerAnalysis(describeSpeakersJob, describeSpeakers),
    registerAnalysis(listSpeakerWordErrorsJob, listSpeakerWordErrors),
    registerAnalysis(listSpeakerMappingsJob, listSpeakerMappings),
    registerAnalysis(listCriticalOccurrencesJob, listCriticalOccurrences),
    registerAnalysis(countEntityErrorsJob, countEntityErrors),
    registerAnalysis(listEntityErrorsJob, listEntityErrors),
    registerAnalysis(listCriticalChangesJob, listCriticalChanges),
    registerAnalysis(countWordChangesJob, countWordChanges),
    registerAnalysis(listWordChangesJob, listWordChanges),
    registerAnalysis(countErrorKindsJob, countErrorKinds),
    registerAnalysis(countKeywordsJob, countKeywords),
    registerAnalysis(listKeywordMatchesJob, listKeywordMatches),
    registerAnalysis(countCandidatesJob, countCandidates),
    registerAnalysis(countUsageJob, countUsage),
    registerAnalysis(loadDiffJob, loadDiff),
    registerAnalysis(getDiffRowsJob, getDiffRows),
    registerAnalysis(previewDiffJob, previewDiff),
    registerAnalysis(searchDiffJob, searchDiff),
    registerAnalysis(describeDiffWordJob, describeDiffWord),
    registerAnalysis(listDiffKeywordsJob, listDiffKeywords),
    registerAnalysis(findDiffTargetsJob, findDiffTargets),
    registerAnalysis(buildErrorIndexJob, buildErrorIndex),
    registerAnalysis(summarizeBatchErrorsJob, summarizeBatchErrors),
    registerAnalysis(countForgivenDifferencesJob, countForgivenDifferences),
    registerAnalysis(findForgivenExamplesJob, findForgivenExamples),
    registerAnalysis(listSampleCandidatesJob, listSampleCandidates),
    registerAnalysis(quoteItemsJob, quoteItems),
    registerAnalysis(countByReferenceJob, countByReference),
    registerAnalysis(getAlignmentRecordsJob, getAlignmentRecords),
    registerAnalysis(getScoredTextsJob, getScoredTexts),
    registerAnalysis(formatScliteAlignmentsJob, formatScliteAlignments),
    registerAnalysis(serializeErrorRowsJob, serializeErrorRows),
    registerAnalysis(getTimedReferencesJob, getTimedReferences),
    registerAnalysis(renderDiffMarkupJob, renderDiffMarkup),
  ]),
};
