import { decodeText } from '../decode';
import { isZip } from '../signatures';
import { createDecodedFile } from '../decoded-file';
import { TABLE_EXTENSION } from './delimited';
import { findDelimiter } from './delimiter';

/** Returns the rows of a list file, such as keywords, without header detection: any header is the first row. */
export async function readListRows(name: string, bytes: Uint8Array, encoding?: string): Promise<string[][]> {
  let rows: string[][];
  if (isZip(bytes)) {
    const [{ createZipPackage, listZipEntries }, { readWorkbook }] = await Promise.all([
      import('../zip'),
      import('./xlsx'),
    ]);
    rows = (await readWorkbook(createZipPackage(bytes, listZipEntries(bytes).names))).sheets[0]!.rows;
  } else {
    const { text, firstLines } = createDecodedFile(name, decodeText(bytes, encoding));
    const { delimiter, isRegular } = findDelimiter(firstLines);
    rows =
      TABLE_EXTENSION.test(name) || (delimiter === '\t' && isRegular)
        ? (await import('./parse-delimited')).parseDelimited(text, delimiter).rows
        : text.split('\n').map((line) => [line]);
  }
  return rows.map((row) => row.map((cell) => cell.trim())).filter((row) => row.some(Boolean));
}
