import { type Analysis, type Inspection, type BatchResult, keepBatches } from '../../comparison/analysis-job';
import type { Task } from '../../utils/task';
import type { summarizeBatchErrors, BatchErrorSummary } from './batch-error-summary';
import type { quoteItems } from './error-excerpts';
import type { buildErrorIndex, rankIndexedErrors, locateIndexedError } from './error-index';

export const buildErrorIndexJob: Analysis<typeof buildErrorIndex, BatchResult<string[]>[]> = {
  name: 'buildErrorIndex',
  settings: ['keywordGroups'],
  merge: keepBatches,
};

export const rankIndexedErrorsJob: Task<typeof rankIndexedErrors> = { name: 'rankIndexedErrors' };

export const locateIndexedErrorJob: Task<typeof locateIndexedError> = { name: 'locateIndexedError' };

export const summarizeBatchErrorsJob: Analysis<typeof summarizeBatchErrors, BatchResult<BatchErrorSummary>[]> = {
  name: 'summarizeBatchErrors',
  settings: ['keywordGroups'],
  merge: keepBatches,
};

export const quoteItemsJob: Inspection<typeof quoteItems> = { name: 'quoteItems', settings: ['keywordGroups'] };
