import { checkLimit, LIMITS } from '../../model/limits';
import { InputError } from '../../utils/input-error';
import { findHeaderIndex, MAX_TITLE_ROWS } from './header';
import type { NumberFormatter } from './number-formats';
import { createAttributeReader, scanXmlTags, unescapeXml, type XmlTag } from './xml-tags';

export const DAMAGED_WORKBOOK_MESSAGE = 'The workbook is damaged. Save it again, as .xlsx or CSV.';

const getAddress = createAttributeReader('r');
const getRange = createAttributeReader('ref');
const getStyle = createAttributeReader('s');
const getType = createAttributeReader('t');

/** Creates a function that accumulates the text of a string's tags, without its phonetic guides. */
function createStringReader(): { addTag: (tag: XmlTag) => void; takeText: () => string } {
  let [text, isInPhonetics] = ['', false];
  return {
    addTag({ name, isClosing, isEmpty, text: tagText }) {
      if (name === 'rPh') isInPhonetics = !isClosing && !isEmpty;
      else if ((name === 't' || name === 'v') && !isClosing && !isEmpty && !isInPhonetics) text += tagText;
    },
    takeText() {
      const escapedText = text;
      text = '';
      return unescapeXml(escapedText).replace(/_x([\dA-F]{4})_/gi, (_, code: string) =>
        String.fromCharCode(Number.parseInt(code, 16)),
      );
    },
  };
}

export function parseSharedStrings(xml: string): string[] {
  const [strings, reader] = [[] as string[], createStringReader()];
  for (const tag of scanXmlTags(xml)) {
    if (tag.name !== 'si') reader.addTag(tag);
    else if (tag.isClosing || tag.isEmpty) strings.push(reader.takeText());
  }
  return strings;
}

/** Returns the zero-based indexes of an address such as "B3". */
function parseAddress(address: string): { row: number; column: number } {
  const [, letters = '', digits] = /^([A-Z]{1,3})(\d+)$/.exec(address) ?? [];
  if (!digits) throw new InputError(DAMAGED_WORKBOOK_MESSAGE);
  const column = letters.split('').reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
  return { row: Number(digits) - 1, column: column - 1 };
}

/** Copies each merged range's value into its cells. Above the table's rows, a range spans columns only as a title. */
function fillMergedRanges(
  rowsByNumber: Map<number, string[]>,
  ranges: string[],
  columnIndexes: Map<number, number>,
): void {
  const firstRows = [...rowsByNumber].slice(0, MAX_TITLE_ROWS);
  const lastHeaderRow =
    (firstRows[findHeaderIndex(firstRows.map(([, row]) => Array.from(row, (cell?: string) => cell ?? '')))]?.[0] ?? 0) +
    1;
  let visitedCount = 0;
  for (const range of ranges) {
    const [first, last = first] = range.split(':').map(parseAddress);
    const value = rowsByNumber.get(first!.row)?.[columnIndexes.get(first!.column) ?? -1];
    if (!value) continue;
    const lastColumn = first!.row > lastHeaderRow && first!.column > 0 ? last!.column : first!.column;
    checkLimit(
      'sheetCells',
      (visitedCount += Math.abs((last!.row - first!.row + 1) * (lastColumn - first!.column + 1))),
    );
    for (let row = first!.row; row <= last!.row; row++)
      for (let column = first!.column; column <= lastColumn; column++)
        if (rowsByNumber.has(row) && columnIndexes.has(column))
          rowsByNumber.get(row)![columnIndexes.get(column)!] = value;
  }
}

/** Returns the displayed values of the rows and columns that have any. Formatted empty cells cost nothing. */
export function parseWorksheet(xml: string, sharedStrings: string[], formatNumber: NumberFormatter): string[][] {
  function formatCell(cell: XmlTag, stored: string): string {
    const type = getType(cell) ?? 'n';
    if (type === 's') return sharedStrings[Number(stored)] ?? '';
    if (type === 'b') return stored === '1' ? 'TRUE' : 'FALSE';
    return type === 'n' ? formatNumber(stored, Number(getStyle(cell) ?? 0)) : stored;
  }

  const reader = createStringReader();
  const rowsByNumber = new Map<number, string[]>();
  // Columns are stored in order of first use, so that a distant one allocates nothing in between.
  const columnIndexes = new Map<number, number>();
  const mergedRanges: string[] = [];
  let [row, column, isComplete] = [-1, -1, false];
  let cell: XmlTag | undefined;
  for (const tag of scanXmlTags(xml)) {
    if (tag.name === 'c' && !tag.isClosing) {
      const address = getAddress(tag);
      [cell, column] = [tag, address ? parseAddress(address).column : column + 1];
      reader.takeText();
    } else if (tag.name === 'c' && cell) {
      const stored = reader.takeText();
      const value = stored && formatCell(cell, stored);
      if (!value) continue;
      if (!columnIndexes.has(column)) checkLimit('columns', columnIndexes.set(column, columnIndexes.size).size);
      rowsByNumber.getOrInsertComputed(row, () => [])[columnIndexes.get(column)!] = value;
      if (rowsByNumber.size > LIMITS.rows + MAX_TITLE_ROWS) checkLimit('rows', rowsByNumber.size);
    } else if (tag.name === 'row' && !tag.isClosing) [row, column] = [Number(getAddress(tag) ?? row + 2) - 1, -1];
    else if (tag.name === 'mergeCell' && !tag.isClosing) mergedRanges.push(getRange(tag) ?? '');
    else if (tag.name === 'worksheet') isComplete = tag.isClosing || tag.isEmpty;
    else reader.addTag(tag);
  }
  if (!isComplete) throw new InputError(DAMAGED_WORKBOOK_MESSAGE);
  checkLimit('sheetCells', rowsByNumber.size * columnIndexes.size);
  fillMergedRanges(rowsByNumber, mergedRanges, columnIndexes);
  const order = [...columnIndexes].sort(([first], [second]) => first - second).map(([, index]) => index);
  return Array.from(rowsByNumber.values(), (cells) => order.map((index) => cells[index] ?? ''));
}
