import { createWarning } from '../../model/diagnostic';
import type { TranscriptFormat } from '../format';
import { toNameKey, REFERENCE_NAME } from '../name-patterns';
import { findDelimiter } from './delimiter';
import { createParsedTable, createTableContent } from './header';

export const TABLE_EXTENSION = /\.(?:csv|tsv)$/i;

/** An id or a path, then a pipe. */
const PIPE_KEYED_LINE = /^(?=[^|]*[\d/])[^\s|:]+\|/;

export const delimited: TranscriptFormat = {
  name: 'Table',
  recognizes({ name, firstLines }) {
    const { delimiter, header, knownNameCount, isRegular } = findDelimiter(firstLines);
    // Lines of an id, a tab and words have no header, and are Kaldi text.
    const isKeyedText = delimiter === '\t' && header.length === 2;
    if (TABLE_EXTENSION.test(name) && (knownNameCount > 0 || (isRegular && !isKeyedText))) return true;
    // LJSpeech's lists have no header.
    if (delimiter === '|' && firstLines.every((line) => PIPE_KEYED_LINE.test(line))) return true;
    // Speech has commas too ("Yes, text, please"), but with a space after them.
    const isSpaced = delimiter !== '\t' && header.slice(1).every((cell) => /^\s|^$/.test(cell));
    if (!isSpaced) return knownNameCount >= 2 || (knownNameCount === 1 && isRegular && !isKeyedText);
    return isRegular && knownNameCount >= 2 && header.some((cell) => REFERENCE_NAME.test(toNameKey(cell)));
  },
  async read({ text, firstLines }, _, checkPartialTable) {
    const { checkRowWidths, hasShortLastRow, parseDelimited } = await import('./parse-delimited');
    const parsed = parseDelimited(text, findDelimiter(firstLines).delimiter, (rows) =>
      checkPartialTable?.(createParsedTable(rows)),
    );
    checkRowWidths(parsed);
    if (text.endsWith('\n') || !hasShortLastRow(parsed)) return createTableContent(parsed.rows);
    const message = `Line ${parsed.lines.at(-1)} is left out: it has too few values and no line end, so the file may be cut short.`;
    return createTableContent(parsed.rows.slice(0, -1), [createWarning('cut-table', message)]);
  },
};
