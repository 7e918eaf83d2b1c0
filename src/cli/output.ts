import { extname } from 'node:path';
import { Option } from 'commander';
import { InputError } from '../core/utils/input-error';
import type { Scores } from '../core/metrics/scores';
import {
  EXPORT_FORMATS,
  findUnsupportedOption,
  generateExportBlocks,
  getExportFormat,
  type ExportFormat,
} from '../core/export/registry';
import { DIFF_CHOICES, TABLE_IDS, type ExportOptions, type ExportContext } from '../core/export/export-context';
import type { Runner } from '../core/comparison/runner';
import { DEFAULT_APP_URL } from '../api/default-address';
import { writeToDestination } from './destination';
import { getFileIdentity, STDOUT_DESCRIPTOR } from '../node/file-identity';

export interface OutputOptions extends ExportOptions {
  format?: string;
  output?: string;
}

const FORMAT_OPTIONS: Record<keyof ExportOptions, Option> = {
  table: new Option('--table <name>', 'which table CSV holds (engines by default)').choices(TABLE_IDS),
  chart: new Option(
    '--chart <name>',
    'which chart SVG or PNG holds: spread (the default), intervals, errors, cost, rules, by-COLUMN',
  ),
  texts: new Option('--texts', 'add the scored texts to JSON'),
  alignment: new Option('--alignment', 'add the word alignments to JSON'),
  quote: new Option('--quote', 'let the HTML report quote the transcripts, and it or sum name the speakers'),
  diffs: new Option('--diffs <which>', 'add diffs to the HTML report; implies --quote')
    .choices(DIFF_CHOICES)
    .implies({ quote: true }),
  ladder: new Option('--ladder', 'add the ranking rule by rule to the HTML report or the charts (slower)'),
};

export const OUTPUT_OPTIONS: Option[] = [
  new Option('--format <name>', 'what to write; by default a table, or what the name of --output says').choices(
    EXPORT_FORMATS.map(({ id }) => id),
  ),
  new Option('-o, --output <file>', 'write to this file instead of standard output'),
  ...Object.values(FORMAT_OPTIONS),
];

function resolveOutputFormat({ format, output = '' }: OutputOptions): ExportFormat {
  const extension = extname(output).toLowerCase();
  if (format || !extension) {
    const selectedFormat = getExportFormat(format ?? 'table');
    if (extension && extension !== '.zip' && selectedFormat.fileSuffix.endsWith('.zip'))
      throw new InputError(
        `${output}: --format ${selectedFormat.id} makes a zip of several files, so end the name with .zip.`,
      );
    return selectedFormat;
  }
  const [matchingFormat, ...otherMatches] = EXPORT_FORMATS.filter(({ fileSuffix }) => fileSuffix.endsWith(extension));
  if (extension === '.pdf')
    throw new InputError(`${output}: for a PDF, write an .html report and print it from a browser.`);
  if (!matchingFormat || (matchingFormat.binary && otherMatches.length > 0))
    throw new InputError(`${output}: say with --format what it is to hold.`);
  return matchingFormat;
}

/** Whether the output consists of figures that are derived from the counts. */
export function writesOnlyCounts(options: OutputOptions): boolean {
  const { texts, alignment, table = 'engines' } = options;
  const hasCountFormat = ['table', 'markdown', 'json', 'csv'].includes(resolveOutputFormat(options).id);
  return hasCountFormat && !texts && !alignment && (table === 'engines' || table === 'recordings');
}

/** Throws if `output`, or standard output if it is undefined, is one of the files at `inputPaths`. */
export function assertOutputIsNotInput(output: string | undefined, inputPaths: string[]): void {
  const identity = getFileIdentity(output ?? STDOUT_DESCRIPTOR);
  const inputPath = identity && inputPaths.find((path) => getFileIdentity(path) === identity);
  if (!inputPath) return;
  throw new InputError(
    output === undefined
      ? `Standard output is redirected to ${inputPath}, which is one of the inputs. Redirect it to another file.`
      : `${output} is one of the inputs, so it is not overwritten. Choose another --output.`,
  );
}

/** Throws, before any scoring, if `options.output` cannot be written in the format. */
export function validateOutputOptions(options: OutputOptions): void {
  const format = resolveOutputFormat(options);
  const unsupported = findUnsupportedOption(format, options);
  if (unsupported) throw new InputError(`--${unsupported.name} needs --format ${unsupported.formatIds.join(' or ')}.`);
  if (options.output === undefined && format.binary && process.stdout.isTTY)
    throw new InputError(`--format ${format.id} is not text: give --output FILE.`);
}

export async function writeOutput(runner: Runner, scores: Scores, options: OutputOptions): Promise<void> {
  const { output } = options;
  const { stdout } = process;
  const exportContext: ExportContext = {
    runner,
    scores,
    study: scores.plan.study,
    appUrl: DEFAULT_APP_URL,
    createSha256: () => process.getBuiltinModule('node:crypto').createHash('sha256'),
    toPng: async (chart) => (await import('../node/png')).chartToPng(chart),
    terminal:
      output === undefined && stdout.isTTY ? { width: stdout.columns || 80, styled: stdout.hasColors() } : undefined,
  };
  const format = resolveOutputFormat(options);
  await writeToDestination(generateExportBlocks(format, exportContext, options), {
    path: output,
    isSanitized: format.id === 'table',
  });
}
