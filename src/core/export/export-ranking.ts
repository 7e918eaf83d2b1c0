import { anonymizeKeywordGroups } from '../scorecard/anonymize-groups';
import { measureEngines, type EngineMeasurement } from '../scorecard/measurements';
import { rankVendors, type VendorRanking } from '../scorecard/vendor-ranking';
import type { ExportContext } from './export-context';

/** Ranks the engines for an export. Unless `quote` is true, keyword groups are numbered instead of named. */
export async function createExportRanking(
  { runner, scores, study }: ExportContext,
  quote: boolean = false,
): Promise<{ measurements: EngineMeasurement[]; ranking: VendorRanking }> {
  const input = { measurements: await measureEngines(runner, scores, study.scorecard?.speakerMetric), study };
  const { measurements, study: rankedStudy } = quote ? input : anonymizeKeywordGroups(input);
  return { measurements, ranking: rankVendors(measurements, rankedStudy) };
}
