import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { getApplicableMetrics } from '../../../src/core/metrics/registry';
import { generateExportBlocks, getExportFormat } from '../../../src/core/export/registry';
import type { ExportOptions, ExportContext } from '../../../src/core/export/export-context';
import type { Study } from '../../../src/core/model/study';
import { testRunner, computeTestScores, createTestSettings } from '../../support/studies';

export async function createExportContext(
  study: Study,
  settings = createTestSettings('basic'),
  metrics = getApplicableMetrics(settings),
) {
  return {
    runner: testRunner,
    scores: { ...(await computeTestScores(study, settings)), metrics },
    study,
    appUrl: 'http://app.test/',
    toPng: () => Promise.resolve(new Uint8Array([137])),
  } satisfies ExportContext;
}

export async function exportToBytes(format: string, exportContext: ExportContext, options: ExportOptions = {}) {
  const blocks = [];
  for await (const block of generateExportBlocks(getExportFormat(format), exportContext, options)) blocks.push(block);
  return Buffer.concat(blocks);
}

export async function exportToFiles(format: string, exportContext: ExportContext, options?: ExportOptions) {
  const files = Object.entries(unzipSync(await exportToBytes(format, exportContext, options)));
  return Object.fromEntries(files.map(([name, bytes]) => [name, strFromU8(bytes)]));
}

/** For a zip, returns the concatenated text of all its files. */
export async function exportToText(format: string, exportContext: ExportContext, options?: ExportOptions) {
  if (!getExportFormat(format).binary) return (await exportToBytes(format, exportContext, options)).toString();
  return Object.values(await exportToFiles(format, exportContext, options)).join('\n');
}

export async function exportToRows(table: ExportOptions['table'], exportContext: ExportContext) {
  const csv = await exportToText('csv', exportContext, { table });
  return Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;
}

export function withEngines(study: Study, engines: Study['engines']): Study {
  return { ...study, engines };
}
