import type { ExportContext, TableId } from '../export-context';
import { createCriticalErrorTable, createEntityTable, createFailureTable } from './critical';
import { createErrorTable, createFrequentErrorTable } from './errors';
import { createEngineTable, createRecordingTable } from './metric-tables';
import { createForgivenTable } from './forgiven';
import { createKeywordTable } from './keywords';
import { createLabelTable, createSampleTable } from './labels';
import { createScorecardTable } from './scorecard';
import type { ExportTable } from './table';

export const TABLE_BUILDERS: Record<TableId, (context: ExportContext) => Promise<ExportTable> | ExportTable> = {
  engines: createEngineTable,
  recordings: createRecordingTable,
  frequent: createFrequentErrorTable,
  errors: createErrorTable,
  critical: createCriticalErrorTable,
  failures: createFailureTable,
  entities: createEntityTable,
  forgiven: createForgivenTable,
  keywords: createKeywordTable,
  scorecard: createScorecardTable,
  labels: createLabelTable,
  sample: createSampleTable,
};
