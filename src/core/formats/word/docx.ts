import type { FileContent, PackageFormat, ZipPackage } from '../format';
import type { ReadOptions } from '../../model/read-options';
import * as names from '../name-patterns';
import { countKnownNames, createParsedTable } from '../tables/header';
import { SENTENCE_END } from '../turns/line';
import { readTurns } from '../turns/parse-turns';
import { parseXmlDocument } from '../xml';
import { extractBlocks } from './blocks';

/** The columns of a table of turns, in the order in which they are written as a line. */
const TURN_COLUMNS = [names.START_NAME, names.END_NAME, names.SPEAKER_NAME, names.TEXT_NAME];
const TIME_CELL = /^[[(]?\d+[:.]\d/;

const getHeaderKeys = (rows: string[][]): string[] => (rows[0] ?? []).map((cell) => names.toNameKey(cell.slice(0, 80)));

/** Whether `rows` are recordings, with a reference, an engine or an id beside each text. */
function isStudyTable(rows: string[][]): boolean {
  const keys = getHeaderKeys(rows);
  const hasKey = (...patterns: RegExp[]): boolean => keys.some((key) => patterns.some((name) => name.test(key)));
  if (rows.length < 2 || countKnownNames(rows[0]!) < 2) return false;
  return (
    hasKey(names.REFERENCE_NAME, names.LIKELY_REFERENCE_NAME, names.HYPOTHESIS_NAME) ||
    (hasKey(names.TEXT_NAME) && hasKey(...names.ID_NAMES.slice(0, 4)) && !hasKey(names.START_NAME, names.SPEAKER_NAME))
  );
}

/** Returns the indexes of `TURN_COLUMNS` if the first of `rows` is a header that names the text column. */
function findTurnColumns(rows: string[][]): number[] | undefined {
  const keys = getHeaderKeys(rows);
  const columns = TURN_COLUMNS.map((name) =>
    keys.findIndex((key) => name.test(key) || (key === 'name' && name === names.SPEAKER_NAME)),
  );
  return columns.at(-1)! >= 0 && columns.filter((column) => column >= 0).length > 1 ? columns : undefined;
}

const hasTime = (row: string[]): boolean => row.some((cell) => TIME_CELL.test(cell));
const hasSentence = (row: string[]): boolean =>
  row.some((cell) => cell.length > 120 || (SENTENCE_END.test(cell) && !/^\d*\.$/.test(cell)));

/** A cover sheet or a list of participants has neither sentences, nor a column of times, nor a name that recurs. */
function isFormTable(rows: string[][]): boolean {
  const firstCells = new Set(rows.map(([cell]) => cell));
  return (
    rows.some((row) => row.length > 1) &&
    firstCells.size === rows.length &&
    [hasTime, hasSentence].every((hasSpeech) => 2 * rows.filter(hasSpeech).length <= rows.length)
  );
}

/** Whether the first row is a header in any language: a few words per cell, above rows of times or sentences. */
function hasUnknownHeader([firstRow = [], ...rows]: string[][]): boolean {
  const isShort = firstRow.length > 1 && firstRow.every((cell) => cell && cell.split(' ').length < 3);
  if (!isShort || rows.length === 0 || hasTime(firstRow) || hasSentence(firstRow)) return false;
  return rows.every(hasTime) || (rows.every(hasSentence) && rows.every(([cell]) => cell !== firstRow[0]));
}

/** Writes a row as its time, its speaker and its words, separated by tabs. Other cells keep their order. */
function formatRowAsLine(row: string[]): string {
  const cells = row.filter(Boolean).map((cell) => cell.replaceAll('\t', ' '));
  const isTime = (cell: string): boolean => TIME_CELL.test(cell) && !/\p{L}/u.test(cell);
  const otherCells = cells.filter(
    (cell, index) => !isTime(cell) && !(index === 0 && cells.length > 2 && /^\d+\.?$/.test(cell)),
  );
  return [...cells.filter(isTime), ...otherCells]
    .map((cell, index, { length }) => (index < length - 1 ? cell.replace(/\s+/g, ' ') : cell))
    .join('\t');
}

/** Reads the main part of a Word document: every paragraph, text box and table, in order. */
function readDocx(xml: string, options: ReadOptions): FileContent {
  const blocks = extractBlocks(parseXmlDocument(xml));
  if (options.plain) {
    const texts = blocks.flatMap((block) =>
      block.kind === 'table' ? block.rows.map((row) => row.join(' ')) : block.text || [],
    );
    return { kind: 'transcript', transcript: { text: texts.join('\n') } };
  }
  const tables = blocks.flatMap((block) => (block.kind === 'table' ? [block.rows] : []));
  const studyHeader = tables.find(isStudyTable)?.[0];
  if (studyHeader) {
    const firstIndex = tables.findIndex(isStudyTable);
    const rows = tables.slice(firstIndex).filter((table) => table[0]?.length === studyHeader.length);
    return { kind: 'table', table: createParsedTable(rows.flat()) };
  }

  const isForm = (rows: string[][]): boolean => !findTurnColumns(rows) && isFormTable(rows);
  const hasOtherText = blocks.some((block) =>
    block.kind === 'table' ? !isForm(block.rows) : block.text && !block.isHeading,
  );
  const omittedLines: string[] = [];
  const headings = new Set<string>();
  // A table that continues after a page break need not repeat its header.
  let header: { columns: number[]; cells: string[] } | undefined;
  const lines = blocks.flatMap((block) => {
    if (block.kind === 'paragraph') {
      if (block.isHeading) headings.add(block.text);
      return block.text;
    }
    const columns = findTurnColumns(block.rows);
    if (columns) header = { columns, cells: block.rows[0]! };
    if (header && block.rows[0]?.length === header.cells.length) {
      const { columns: turnColumns, cells } = header;
      return block.rows
        .filter((row) => row.join() !== cells.join())
        .map((row) =>
          formatRowAsLine(row.length < cells.length ? row : turnColumns.map((column) => row[column] ?? '')),
        );
    }
    const omittedCount = hasOtherText && isForm(block.rows) ? block.rows.length : Number(hasUnknownHeader(block.rows));
    omittedLines.push(
      block.rows
        .slice(0, omittedCount)
        .map((row) => row.join(' '))
        .join(' / '),
    );
    return block.rows.slice(omittedCount).map(formatRowAsLine);
  });
  return readTurns({ lines: lines.flatMap((line) => line.split('\n')), headings, omittedLines }, options);
}

/** The package's relationships name the main part. Word for the web, for one, saves it as document2.xml. */
function findMainPart(source: ZipPackage): string | undefined {
  const relationships = source.readText('_rels/.rels')?.match(/<Relationship\s[^<>]*>/g) ?? [];
  const relationship = relationships.find((element) => /\/officeDocument["']/.test(element));
  const target = /Target=["']\/?(word\/[^"']*)/.exec(relationship ?? '')?.[1];
  return [target, 'word/document.xml'].find((name) => name !== undefined && source.entryNames.includes(name));
}

export const word: PackageFormat = {
  name: 'Word',
  recognizes: (source) => findMainPart(source) !== undefined,
  read: (source, options) => readDocx(source.readText(findMainPart(source)!)!, options),
};
