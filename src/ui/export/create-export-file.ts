import { getSupportedMetrics } from '../../core/metrics/registry';
import { addMissingMetrics, type Scores } from '../../core/metrics/scores';
import { toFileStem } from '../../core/export/file-names';
import { generateExportBlocks, type ExportFormat } from '../../core/export/registry';
import type { ExportOptions, ExportContext } from '../../core/export/export-context';
import type { Runner } from '../../core/comparison/runner';
import { runRequest } from '../../state/runner';
import { useWorkspace } from '../../state/workspace';
import { chartToPngBlob } from '../charts/download-chart';

const BLOCKS_PER_PART = 32;

async function writeExportFile(
  runner: Runner,
  format: ExportFormat,
  options: ExportOptions,
  scores: Scores,
): Promise<File> {
  const { study } = useWorkspace.getState();
  const metrics = getSupportedMetrics(scores.plan);
  const exportContext: ExportContext = {
    runner,
    scores: { ...(await addMissingMetrics(runner, scores, metrics)), metrics },
    study,
    appUrl: location.origin + location.pathname,
    toPng: async (chart) => new Uint8Array(await (await chartToPngBlob(chart)).arrayBuffer()),
  };
  // Blocks are moved into blobs incrementally, which the browser may store on disk.
  const parts: Blob[] = [];
  const blocks: BlobPart[] = [];
  for await (const block of generateExportBlocks(format, exportContext, options))
    if (blocks.push(block as BlobPart) === BLOCKS_PER_PART) parts.push(new Blob(blocks.splice(0)));
  const tableSuffix = format.options.includes('table') ? `-${options.table}` : '';
  return new File([...parts, ...blocks], toFileStem(study.name) + tableSuffix + format.fileSuffix, {
    type: format.mimeType,
  });
}

/** Creates the file with every metric, including those that the page is still computing. */
export async function createExportFile(
  format: ExportFormat,
  options: ExportOptions,
  scores: Scores,
  signal: AbortSignal,
): Promise<File> {
  const file = await runRequest((runner) => writeExportFile(runner, format, options, scores), { signal });
  signal.throwIfAborted();
  return file;
}
