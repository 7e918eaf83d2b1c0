import type { Chart } from '../../charts/chart';
import { chartToSvg } from '../../charts/svg';
import { InputError } from '../../utils/input-error';
import { addCaveats } from '../caveats';
import { listCharts, type ChartEntry } from '../charts';
import { getMethodLines } from '../method';
import { formatTextFile } from '../../utils/plain-text';
import type { ExportOptions, ExportContext } from '../export-context';
import { createZipStream, type ZipEntry } from '../zip';

async function drawAnnotatedChart(context: ExportContext, entry: ChartEntry): Promise<Chart> {
  await context.runner.yieldControl();
  return addCaveats(await entry.draw(), context);
}

async function drawRequestedChart(context: ExportContext, { chart = 'spread' }: ExportOptions): Promise<Chart> {
  const charts = await listCharts(context);
  const entry = charts.find(({ id }) => id === chart);
  if (entry) return drawAnnotatedChart(context, entry);
  throw new InputError(`This study has no chart "${chart}". It has ${charts.map(({ id }) => id).join(', ')}.`);
}

export async function* writeSvg(context: ExportContext, options: ExportOptions): AsyncGenerator<string> {
  yield `${chartToSvg(await drawRequestedChart(context, options))}\n`;
}

export async function* writePng(context: ExportContext, options: ExportOptions): AsyncGenerator<Uint8Array> {
  yield await context.toPng(await drawRequestedChart(context, options));
}

async function* generateChartFiles(context: ExportContext, { ladder }: ExportOptions): AsyncGenerator<ZipEntry> {
  for (const entry of (await listCharts(context)).filter(({ id }) => ladder || id !== 'rules')) {
    const chart = await drawAnnotatedChart(context, entry);
    yield [`${entry.id}.svg`, [chartToSvg(chart)]];
    yield [`${entry.id}.png`, [await context.toPng(chart)]];
  }
  yield ['README.txt', [formatTextFile(await getMethodLines(context, false))]];
}

export function writeCharts(context: ExportContext, options: ExportOptions): AsyncGenerator<Uint8Array> {
  return createZipStream(generateChartFiles(context, options), context);
}
