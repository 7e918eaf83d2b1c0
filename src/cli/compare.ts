import { extname } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import type { StudyOptions } from '../api/types';
import { GATE_FORMATS, type GateFormatId } from '../core/export/formats/gate-report';
import type { GateOptions, MetricLimits } from '../core/gate/gate-types';
import { METRIC_IDS, type MetricId } from '../core/model/metric-ids';
import { InputError } from '../core/utils/input-error';
import { printLine } from './destination';
import { printWarnings, runStudyCommand, type StudyCommandOptions } from './study-command';

const GATE_FAILED_EXIT_CODE = 2;

const FORMAT_IDS = Object.keys(GATE_FORMATS) as GateFormatId[];

interface CompareCommandOptions extends StudyCommandOptions, GateOptions, Pick<StudyOptions, 'rankBy'> {
  format?: GateFormatId;
}

function appendLimit(text: string, limits: MetricLimits = {}): MetricLimits {
  const [, id = '', value] = /^(\w+)=(\d*\.?\d+)$/.exec(text) ?? [];
  // A limit above 1 is a percentage written by mistake, which every candidate would pass.
  if (value === undefined || Number(value) > 1)
    throw new InvalidArgumentError('Expected METRIC=FRACTION with a fraction from 0 to 1, such as wer=0.12.');
  if (!METRIC_IDS.includes(id as MetricId))
    throw new InvalidArgumentError(`"${id}" is not one of ${METRIC_IDS.join(', ')}.`);
  return { ...limits, [id]: Math.min(Number(value), limits[id as MetricId] ?? 1) };
}

function parseCount(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Expected a whole number.');
  return Number(text);
}

export const COMPARE_COMMAND_OPTIONS = [
  new Option('--baseline <name>', 'the engine in use').makeOptionMandatory(),
  new Option('--candidate <name>', 'the engine that would replace it').makeOptionMandatory(),
  new Option('--max <metric=fraction>', 'the candidate’s highest value; may be repeated').argParser(appendLimit),
  new Option('--max-regression <metric=fraction>', 'how much worse it may be; may be repeated').argParser(appendLimit),
  new Option('--max-new-failures <count>', 'recordings that only it may fail (0 by default)').argParser(parseCount),
  new Option('--format <name>', 'by default a table, or what the name of --output says').choices(FORMAT_IDS),
  new Option('-o, --output <file>', 'write to this file instead of standard output'),
];

function resolveFormatId({ format, output = '' }: CompareCommandOptions): GateFormatId {
  const extension = extname(output).toLowerCase() || GATE_FORMATS.table.extension;
  const formatId = format ?? FORMAT_IDS.find((id) => GATE_FORMATS[id].extension === extension);
  if (!formatId) throw new InputError(`${output}: say with --format what it is to hold.`);
  return formatId;
}

export function runCompareCommand(paths: string[], options: CompareCommandOptions): Promise<void> {
  const format = GATE_FORMATS[resolveFormatId(options)];
  return runStudyCommand(paths, options, async (runner, study, settings) => {
    const { evaluateGate } = await import('../api/gate');
    const result = await evaluateGate(runner, study, settings, options);
    printWarnings(result.diagnostics);
    await printLine(format.write(result), options.output);
    if (result.outcome === 'inconclusive') throw new InputError(result.summary);
    if (!result.passed) process.exitCode = GATE_FAILED_EXIT_CODE;
  });
}
