import type { GateCheck, GateResult } from '../../gate/gate-types';
import { formatCount, formatPercent, formatQuantity } from '../../utils/format';
import { escapeMarkup } from '../../utils/markup';
import { getDisplayWidth, padText, sanitizeTerminalText, wrapText } from '../../utils/plain-text';
import { escapeMarkdown } from './markdown-syntax';

const PROSE_WIDTH = 100;

const STATUS_LABELS: Record<GateCheck['status'], string> = { passed: 'pass', failed: 'FAIL', skipped: 'skip' };

function formatValue({ metric }: GateCheck, value: number | null): string {
  return metric === undefined ? formatCount(value!) : formatPercent(value);
}

const HEADINGS = ['Result', 'Check', 'Baseline', 'Candidate'];

function formatCells(check: GateCheck): string[] {
  return [
    STATUS_LABELS[check.status],
    check.name,
    formatValue(check, check.baseline),
    formatValue(check, check.candidate),
  ];
}

const describeSize = ({ recordingCount }: GateResult): string =>
  `${formatQuantity(recordingCount, 'recording')} scored. Changes are in percentage points, with 95% intervals.`;

function writeTable(result: GateResult): string {
  const rows = [HEADINGS, ...result.checks.map(formatCells)];
  const widths = HEADINGS.map((_, column) => Math.max(...rows.map((row) => getDisplayWidth(row[column]!))));
  const [heading, ...body] = rows.map((row) =>
    row.map((cell, column) => padText(cell, widths[column]!, column < 2 ? 'left' : 'right')).join('  '),
  );
  const indent = ' '.repeat(widths[0]! + 4);
  const wrapProse = (text: string, prefix: string = ''): string[] =>
    wrapText(sanitizeTerminalText(text), PROSE_WIDTH - prefix.length).map((line) => prefix + line);
  return [
    ...wrapProse(result.summary),
    '',
    heading,
    '─'.repeat(getDisplayWidth(heading!)),
    ...body.flatMap((line, index) => [line, ...wrapProse(result.checks[index]!.message, indent)]),
    '',
    describeSize(result),
  ].join('\n');
}

function writeMarkdown(result: GateResult): string {
  const rows = result.checks.map((check) => {
    const [status, ...cells] = [...formatCells(check), check.message].map(escapeMarkdown);
    return [check.status === 'failed' ? `**${status}**` : status, ...cells];
  });
  const table = [[...HEADINGS, 'Details'], [':--', ':--', '--:', '--:', ':--'], ...rows];
  return [
    `**${escapeMarkdown(result.summary)}**`,
    table.map((cells) => `| ${cells.join(' | ')} |`).join('\n'),
    describeSize(result),
    ...result.diagnostics.map(({ message }) => `- ${escapeMarkdown(message)}`),
  ].join('\n\n');
}

const JUNIT_ELEMENTS = { passed: 'system-out', failed: 'failure', skipped: 'skipped', error: 'error' };

function writeJunit({ checks, outcome, summary, baseline, candidate }: GateResult): string {
  const cases = [
    ...checks.map((check) => {
      const [, name, baselineValue, candidateValue] = formatCells(check);
      return {
        name: name!,
        status: check.status,
        text: `Baseline ${baselineValue}, candidate ${candidateValue}. ${check.message}`,
      };
    }),
    ...(outcome === 'inconclusive' ? [{ name: 'Evidence', status: 'error', text: summary } as const] : []),
  ];
  const countCases = (status: string): number => cases.filter((testCase) => testCase.status === status).length;
  const totals = `tests="${cases.length}" failures="${countCases('failed')}" errors="${countCases('error')}"`;
  const suiteName = escapeMarkup(`${candidate} against ${baseline}`);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="hearsay compare" ${totals}>`,
    `  <testsuite name="${suiteName}" ${totals} skipped="${countCases('skipped')}">`,
    ...cases.map(({ name, status, text }) => {
      const [element, content] = [JUNIT_ELEMENTS[status], escapeMarkup(text)];
      const attributes = status === 'passed' ? '' : ` message="${content}"`;
      return `    <testcase classname="${suiteName}" name="${escapeMarkup(name)}"><${element}${attributes}>${content}</${element}></testcase>`;
    }),
    '  </testsuite>',
    '</testsuites>',
  ].join('\n');
}

/** Each writer returns a report without a final line break. None quotes a transcript. */
export const GATE_FORMATS = {
  table: { extension: '.txt', write: writeTable },
  json: { extension: '.json', write: (result: GateResult): string => JSON.stringify(result, null, 2) },
  markdown: { extension: '.md', write: writeMarkdown },
  junit: { extension: '.xml', write: writeJunit },
};

export type GateFormatId = keyof typeof GATE_FORMATS;
