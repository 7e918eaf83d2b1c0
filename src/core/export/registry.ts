import { encodeBlocks } from './blocks';
import { CSV_TYPE } from '../utils/csv';
import type { ExportOptions, ExportContext, ExportWriter } from './export-context';

export interface ExportFormat {
  /** The value of `--format`. */
  id: string;
  /** The suffix of its file name. */
  fileSuffix: string;
  mimeType: string;
  binary?: boolean;
  options: (keyof ExportOptions)[];
  /** Its entry in the Export dialog. Absent if the page has a separate control, as for a single chart. */
  dialogEntry?: { name: string; description: string };
  /** Whether the file may hold words of the transcripts. */
  mayQuote(options: ExportOptions): boolean;
  load(): Promise<ExportWriter>;
}

const TEXT_MIME_TYPE = 'text/plain;charset=utf-8';
const ZIP_MIME_TYPE = 'application/zip';
const returnTrue = (): boolean => true;
const returnFalse = (): boolean => false;

export const EXPORT_FORMATS: readonly ExportFormat[] = [
  {
    id: 'table',
    fileSuffix: '.txt',
    mimeType: TEXT_MIME_TYPE,
    options: [],
    mayQuote: returnFalse,
    load: async () => (await import('./formats/terminal')).writeTerminal,
  },
  {
    id: 'html',
    fileSuffix: '-report.html',
    mimeType: 'text/html;charset=utf-8',
    options: ['quote', 'diffs', 'ladder'],
    dialogEntry: { name: 'Report', description: 'One page to send or print, from verdict to method.' },
    mayQuote: ({ quote = false }) => quote,
    load: async () => (await import('./html/report')).writeReport,
  },
  {
    id: 'xlsx',
    fileSuffix: '.xlsx',
    mimeType: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
    binary: true,
    options: [],
    dialogEntry: { name: 'Excel workbook', description: 'Sheets of engines, recordings, errors and keywords.' },
    mayQuote: returnTrue,
    load: async () => (await import('./formats/xlsx')).writeXlsx,
  },
  {
    id: 'csv',
    fileSuffix: '.csv',
    mimeType: CSV_TYPE,
    options: ['table'],
    dialogEntry: { name: 'CSV', description: 'One table, for any spreadsheet or script.' },
    // Recordings come with their metadata, which may be a copy of the text.
    mayQuote: ({ table = 'engines' }) => table !== 'engines' && table !== 'scorecard',
    load: async () => (await import('./formats/csv-table')).writeCsv,
  },
  {
    id: 'markdown',
    fileSuffix: '.md',
    mimeType: 'text/markdown;charset=utf-8',
    options: [],
    dialogEntry: { name: 'Markdown', description: 'The verdict and the table of engines, for a wiki or a ticket.' },
    mayQuote: returnFalse,
    load: async () => (await import('./formats/markdown')).writeMarkdown,
  },
  {
    id: 'charts',
    fileSuffix: '-charts.zip',
    mimeType: ZIP_MIME_TYPE,
    binary: true,
    options: ['ladder'],
    dialogEntry: { name: 'Charts', description: 'A zip of the charts as SVG and PNG, with their legends.' },
    mayQuote: returnFalse,
    load: async () => (await import('./formats/images')).writeCharts,
  },
  {
    id: 'svg',
    fileSuffix: '.svg',
    mimeType: 'image/svg+xml',
    options: ['chart'],
    mayQuote: returnFalse,
    load: async () => (await import('./formats/images')).writeSvg,
  },
  {
    id: 'png',
    fileSuffix: '.png',
    mimeType: 'image/png',
    binary: true,
    options: ['chart'],
    mayQuote: returnFalse,
    load: async () => (await import('./formats/images')).writePng,
  },
  {
    id: 'json',
    fileSuffix: '-scores.json',
    mimeType: 'application/json',
    options: ['texts', 'alignment'],
    dialogEntry: { name: 'JSON', description: 'Every figure, with the settings and word lists, for scripts.' },
    mayQuote: returnTrue,
    load: async () => (await import('./formats/json')).writeJson,
  },
  {
    id: 'trn',
    fileSuffix: '-trn.zip',
    mimeType: ZIP_MIME_TYPE,
    binary: true,
    options: [],
    dialogEntry: {
      name: 'Scored texts',
      description: 'A zip of trn files, to confirm the figures with sclite or jiwer.',
    },
    mayQuote: returnTrue,
    load: async () => (await import('./sclite/trn')).writeTrn,
  },
  {
    id: 'sum',
    fileSuffix: '-sum.txt',
    mimeType: TEXT_MIME_TYPE,
    options: ['quote'],
    dialogEntry: { name: 'sclite summary', description: 'Percentages by speaker or recording, in the sum layout.' },
    mayQuote: ({ quote = false }) => quote,
    load: async () => (await import('./sclite/sum')).writeSum,
  },
  {
    id: 'pralign',
    fileSuffix: '-pralign.txt',
    mimeType: TEXT_MIME_TYPE,
    options: [],
    dialogEntry: { name: 'sclite alignments', description: 'REF and HYP lines, in the pralign layout.' },
    mayQuote: returnTrue,
    load: async () => (await import('./sclite/pralign')).writePralign,
  },
];

export function getExportFormat(id: string): ExportFormat {
  return EXPORT_FORMATS.find((format) => format.id === id)!;
}

/** Finds an option that is set but that `format` would ignore, with the formats that take it. */
export function findUnsupportedOption(
  format: ExportFormat,
  options: ExportOptions,
): { name: string; formatIds: string[] } | undefined {
  const name = EXPORT_FORMATS.flatMap((other) => other.options).findLast(
    (candidate) => options[candidate] && !format.options.includes(candidate),
  );
  return (
    name && { name, formatIds: EXPORT_FORMATS.filter((other) => other.options.includes(name)).map(({ id }) => id) }
  );
}

/** The file's bytes, as they are made. */
export async function* generateExportBlocks(
  format: ExportFormat,
  context: ExportContext,
  options: ExportOptions,
): AsyncGenerator<Uint8Array> {
  const write = await format.load();
  yield* encodeBlocks(write(context, options), context);
}
