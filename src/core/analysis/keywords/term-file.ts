import { InputError } from '../../utils/input-error';
import type { Runner } from '../../comparison/runner';
import { mergeGroups, parseTermLines, parseTermList, type KeywordGroup } from './term-list';
import { isTermHeading, parseTermTable, tidy } from './term-table';
import type { NamedBytes } from '../../formats/read-text';
import { readRowsJob } from '../../formats/jobs';

const hasMultipleCells = (row: string[]): boolean => row.filter(Boolean).length > 1;

function readTermGroups(name: string, rows: string[][]): KeywordGroup[] {
  // A title may precede a multi-column header; in a single column, a later "word" is a term.
  const headerIndex = rows.findIndex((row, index) => (index === 0 || hasMultipleCells(row)) && row.some(isTermHeading));
  if (headerIndex >= 0 && hasMultipleCells(rows[headerIndex]!)) return parseTermTable(rows.slice(headerIndex));
  if (headerIndex < 0 && rows.length > 1 && rows.some(hasMultipleCells))
    throw new InputError(
      `${name}: With several columns, the first row must name them: “term”, and “group” or “event”.`,
    );
  const cells = headerIndex < 0 ? rows.flat() : parseTermTable(rows).flatMap(({ terms }) => terms);
  return parseTermLines(cells.map(tidy), (cell, stripNumber) => [stripNumber(cell)]);
}

/** Reads a list as it would be pasted, or a CSV, TSV or xlsx table of terms. */
export async function readTermFile(runner: Runner, file: NamedBytes): Promise<KeywordGroup[]> {
  const rows = await runner.run(readRowsJob, file);
  const isTable = rows.length > 0 && /\.(?:csv|tsv|xlsx)$/i.test(file.name);
  const groups = isTable
    ? mergeGroups(readTermGroups(file.name, rows))
    : parseTermList(rows.map((row) => row.join('\t')).join('\n'));
  if (groups.length === 0) throw new InputError(`${file.name}: It holds no terms.`);
  return groups;
}
