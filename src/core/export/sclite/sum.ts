import { deviation, max, mean, median, sum } from 'd3-array';
import { getEngineOrder } from '../../metrics/rank-engines';
import type { Scores } from '../../metrics/scores';
import { describeCaveats } from '../caveats';
import { sanitizeTerminalText, padText, getDisplayWidth } from '../../utils/plain-text';
import type { ExportContext, ExportOptions } from '../export-context';
import { formatScliteComments, assignUtteranceIds } from './utterances';

const PAGE_WIDTH = 80;
const RATE_NAMES = ['Corr', 'Sub', 'Del', 'Ins', 'Err', 'S.Err'];

/** Sentences, words and six percentages. */
type SummaryRow = number[];

function computeSummaryRow({ columns, plan }: Scores, engine: number, recordings: Iterable<number>): SummaryRow {
  const totals = [0, 0, 0, 0, 0];
  let [sentences, wrongSentences] = [0, 0];
  for (const recording of recordings) {
    const cellIndex = recording * plan.engines.length + engine;
    const [substitutions, deletions, insertions] = [
      columns.substitutions![cellIndex]!,
      columns.deletions![cellIndex]!,
      columns.insertions![cellIndex]!,
    ];
    const errors = substitutions + deletions + insertions;
    [columns.hits![cellIndex]!, substitutions, deletions, insertions, errors].forEach(
      (count, countIndex) => (totals[countIndex]! += count),
    );
    sentences++;
    if (errors > 0) wrongSentences++;
  }
  const words = sum(totals.slice(0, 3));
  return [
    sentences,
    words,
    ...totals.map((count) => (words ? (100 * count) / words : NaN)),
    (100 * wrongSentences) / sentences,
  ];
}

/** Halves round up, as in sclite. A rate of no words is a dash. */
function formatTenths(value: number | undefined): string {
  return value === undefined || Number.isNaN(value) ? '-' : (Math.round(value * 10) / 10).toFixed(1);
}

function* formatSummaryTable(
  system: string,
  speakers: string[],
  rows: SummaryRow[],
  total: SummaryRow,
  summaries: [string, SummaryRow][],
): Generator<string> {
  const nameWidth = Math.max(8, 2 + max(speakers, getDisplayWidth)!);
  const [sentenceWidth, wordWidth] = [0, 1].map((index) =>
    Math.max(
      5,
      String(total[index]).length,
      ...summaries.map(([, summaryRow]) => formatTenths(summaryRow[index]).length),
    ),
  ) as [number, number];
  const widths = [nameWidth, sentenceWidth + wordWidth + 3, 41];
  const innerWidth = sum(widths) + 2;
  const indent = ' '.repeat(Math.max(0, Math.floor((PAGE_WIDTH - innerWidth - 2) / 2)));
  const formatFramedLine = (text: string, left = '|', right = left): string => `${indent}${left}${text}${right}\n`;
  const formatLine = (name: string, sentences: string, words: string, rates: string[]): string =>
    formatFramedLine(
      `${padText(name, nameWidth)}|${sentences.padStart(sentenceWidth)}  ${words.padStart(wordWidth)} |` +
        `${rates.map((rate) => rate.padStart(5)).join('  ')} `,
    );
  const formatCountRow = (name: string, [sentences, words, ...rates]: SummaryRow): string =>
    formatLine(name, String(sentences), String(words), rates.map(formatTenths));
  const separator = formatFramedLine(widths.map((width) => '-'.repeat(width)).join('+'));
  const doubleSeparator = formatFramedLine('='.repeat(innerWidth));

  yield `\n\n\n${padText('SYSTEM SUMMARY PERCENTAGES by SPEAKER', PAGE_WIDTH, 'center')}\n\n`;
  yield (
    formatFramedLine('-'.repeat(innerWidth), ',', '.') +
    formatFramedLine(padText(system, innerWidth, 'center')) +
    formatFramedLine('-'.repeat(innerWidth))
  );
  const countNames = `${'# Snt'.padStart(sentenceWidth + 1)} ${'# Wrd'.padStart(wordWidth)} `;
  yield formatFramedLine(
    `${padText(' SPKR', nameWidth)}|${countNames}|${RATE_NAMES.map((name) => name.padStart(5)).join('  ')} `,
  );
  for (const [index, summaryRow] of rows.entries()) yield separator + formatCountRow(` ${speakers[index]}`, summaryRow);
  yield doubleSeparator + formatCountRow(' Sum/Avg', total) + doubleSeparator;
  for (const [name, [sentences, words, ...rates]] of summaries)
    yield formatLine(
      padText(name, nameWidth, 'center'),
      formatTenths(sentences),
      formatTenths(words),
      rates.map(formatTenths),
    );
  yield formatFramedLine('-'.repeat(innerWidth), '`', "'");
}

const SUMMARY_STATISTICS: Record<string, (values: number[]) => number | undefined> = {
  Mean: mean,
  'S.D.': (values) => deviation(values) ?? 0,
  Median: median,
};

/** The layout of `sclite -o sum`, once for each engine, best first. */
export async function* writeSum(context: ExportContext, { quote = false }: ExportOptions): AsyncGenerator<string> {
  const { scores, runner } = context;
  const { speakers } = await assignUtteranceIds(context, quote);
  yield formatScliteComments(describeCaveats(context));
  for (const engine of getEngineOrder(scores)) {
    const { name } = scores.plan.engines[engine]!;
    const rows: SummaryRow[] = [];
    for (const recordings of speakers.values())
      if (rows.push(computeSummaryRow(scores, engine, recordings)) % 1000 === 0) await runner.yieldControl();
    const total = computeSummaryRow(scores, engine, scores.plan.recordings.keys());
    const summaries: [string, SummaryRow][] = [];
    for (const [label, computeStatistic] of Object.entries(SUMMARY_STATISTICS)) {
      const summaryRow: SummaryRow = [];
      for (const index of total.keys()) {
        await runner.yieldControl();
        summaryRow.push(computeStatistic(rows.map((row) => row[index]!)) ?? NaN);
      }
      summaries.push([label, summaryRow]);
    }
    yield* formatSummaryTable(sanitizeTerminalText(name), [...speakers.keys()], rows, total, summaries);
  }
}
