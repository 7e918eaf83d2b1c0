import { fileURLToPath } from 'node:url';
import { Command, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { getErrorMessage } from '../core/utils/input-error';
import { MAX_COLLAR_SECONDS, METRIC_IDS } from '../core/model/metric-ids';
import { PRESET_IDS } from '../core/model/presets';
import { RULE_IDS } from '../core/model/rule-ids';
import { sanitizeTerminalText } from '../core/utils/plain-text';
import { findLanguage } from '../core/languages/find-language';
import { DEFAULT_PORT } from '../api/default-address';
import { COMPARE_COMMAND_OPTIONS, runCompareCommand } from './compare';
import { printLine } from './destination';
import { OUTPUT_OPTIONS } from './output';
import { runReadCommand } from './read';
import { appendValue, READ_OPTIONS, type ReadCommandOptions } from './read-options';
import { runScoreCommand } from './score';

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('A port is a number up to 65535.');
  return Number(text);
}

function parseLanguageOption(text: string): string {
  const tag = findLanguage(text);
  if (!tag) throw new InvalidArgumentError('Give a BCP 47 tag, such as en, te or pt-BR.');
  return tag;
}

function parseCollar(text: string): number {
  if (!/^\d*\.?\d+$/.test(text) || Number(text) > MAX_COLLAR_SECONDS)
    throw new InvalidArgumentError(`It must be a number of seconds from 0 to ${MAX_COLLAR_SECONDS}.`);
  return Number(text);
}

function createIdListParser(validIds: readonly string[]): (text: string) => string[] {
  return (text) => {
    const ids = text
      .split(',')
      .map((id) => id.trim())
      .filter(Boolean);
    const invalidId = ids.find((id) => !validIds.includes(id));
    if (invalidId) throw new InvalidArgumentError(`"${invalidId}" is not one of ${validIds.join(', ')}.`);
    return [...new Set(ids)];
  };
}

const program = new Command('hearsay')
  .description('Judge speech-to-text. Without a command, serves the app on this machine.')
  .version(version)
  .showSuggestionAfterError(false)
  .enablePositionalOptions()
  .option('--port <number>', 'the port to serve on', parsePort, DEFAULT_PORT)
  .action(async (options: { port: number }) => {
    const { serveApp } = await import('./serve');
    console.log(
      `Hearsay is at ${await serveApp(fileURLToPath(new URL(/* @vite-ignore */ '../app', import.meta.url)), options.port)}`,
    );
  });

/** Adds a command that reads a study and its settings. */
function addStudyCommand(name: string, description: string, options: readonly Option[]): Command {
  const command = program
    .command(name)
    .description(description)
    .argument(
      '<path...>',
      'a folder, a zip, a table, a study file, or a reference file followed by hypothesis files; - reads standard input',
    )
    .option('--settings <link>', 'a share link or a settings file; the options below override it')
    .addOption(
      new Option('--preset <name>', 'a set of rules (standard by default)').choices(PRESET_IDS).conflicts('rules'),
    )
    .option('--rules <a,b,c>', `exactly these rules, of ${RULE_IDS.join(', ')}`, createIdListParser(RULE_IDS))
    .option('--language <tag>', 'a BCP 47 tag; detected when absent', parseLanguageOption)
    .addOption(new Option('--rank-by <metric>', 'the metric that ranks the engines').choices(METRIC_IDS))
    .addOption(
      new Option(
        '--missing <policy>',
        'what to do with a recording that an engine lacks (leaveOut by default)',
      ).choices(['leaveOut', 'countAsDeleted']),
    )
    .option('--tcpwer-collar <seconds>', 'how far from its time a word may be in tcpWER (5 by default)', parseCollar)
    .option('--der-collar <seconds>', 'time around each reference boundary that DER skips (0 by default)', parseCollar)
    .option('--lists <file>', 'a word list table, or the lists of a settings file; may be repeated', appendValue)
    .option('--keywords <file>', 'terms to spot, one a line')
    .option('--reference <name>', 'the column, directory or file that is the reference, if its name does not say so')
    .option('--pair-by-text', 'pair transcripts whose names match no reference by their text')
    .option('--metadata <file>', 'a table with an id column and any others');
  for (const option of [...READ_OPTIONS, ...options]) command.addOption(option);
  return command;
}

addStudyCommand('score', 'score transcripts as the app does', OUTPUT_OPTIONS)
  .option('--metrics <a,b,c>', `only these metrics, of ${METRIC_IDS.join(', ')}`, createIdListParser(METRIC_IDS))
  .option('--exclude-engine <name>', 'leave this engine out; may be repeated', appendValue)
  .action(runScoreCommand);

addStudyCommand(
  'compare',
  'exit 0 if a candidate engine may replace a baseline, 2 if not, and 1 on an error',
  COMPARE_COMMAND_OPTIONS,
).action(runCompareCommand);

const readCommand = program
  .command('read')
  .description('print the spoken text that Hearsay reads from a file')
  .argument('<file>')
  .action(async (file: string, options: ReadCommandOptions) => printLine(await runReadCommand(file, options)));
for (const option of READ_OPTIONS) readCommand.addOption(option);

// `writeToDestination` reports write errors. Without a listener, Node would also throw them as uncaught exceptions.
process.stdout.on('error', () => {});

program.parseAsync().catch((error: unknown) => {
  console.error(`hearsay: ${sanitizeTerminalText(getErrorMessage(error))}`);
  process.exitCode = 1;
});
