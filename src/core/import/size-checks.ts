// The exact transcript count is known only after pairing. These checks refuse a study that is clearly over the limit
// before most of it is parsed.
import { TABLE_EXTENSION } from '../formats/tables/delimited';
import { checkLimit, LIMITS } from '../model/limits';
import type { ReadOptions } from '../model/read-options';
import { importParsedFiles } from './import-files';
import type { InputSource } from './input-source';
import { parseInputFile, type FileReadResult, type RawInputFile } from './read-file';

/** A smaller table is cheap to parse whole. */
const MIN_CHECKED_BYTES = 4_000_000;
const SAMPLE_BYTES = 500_000;
/** Allows for titles, totals and repeated headers, which are not recordings. */
const MIN_RECORDING_SHARE = 0.9;

const [LINE_FEED, QUOTE, DIGIT_ZERO, SEMICOLON, PIPE] = Array.from('\n"0;|', (character) => character.charCodeAt(0));

/** Counts the rows that have a letter or a digit, up to `maxRowCount`. `end` is the offset after the last of them. */
function countRows(bytes: Uint8Array, maxRowCount: number): { rowCount: number; end: number } {
  let [rowCount, end, isQuoted, hasContent] = [0, 0, false, false];
  for (let offset = 0; offset < bytes.length && rowCount < maxRowCount; offset++) {
    const byte = bytes[offset]!;
    if (byte >= DIGIT_ZERO!) hasContent ||= byte !== SEMICOLON && byte !== PIPE;
    else if (byte === QUOTE) isQuoted = !isQuoted;
    else if (byte === LINE_FEED && hasContent && !isQuoted)
      [rowCount, end, hasContent] = [rowCount + 1, offset + 1, false];
  }
  return { rowCount, end };
}

/** Infers the engine columns from the first rows, and counts the other rows without decoding them. */
async function checkTableSize({ path, bytes }: RawInputFile, options: ReadOptions): Promise<void> {
  const sample = bytes.subarray(0, countRows(bytes.subarray(0, SAMPLE_BYTES), Infinity).end);
  // In UTF-16, a byte of any character can equal a line feed.
  if (sample.includes(0)) return;
  const { reports } = importParsedFiles(await parseInputFile({ path, bytes: sample }, () => options));
  // One column may turn out to be metadata once all rows are seen.
  const engineCount = (reports[0]?.columns?.filter(({ role }) => role === 'engine').length ?? 0) - 1;
  if (engineCount * LIMITS.rows <= LIMITS.transcripts) return;
  const { rowCount } = countRows(bytes, LIMITS.rows);
  checkLimit('transcripts', Math.floor(MIN_RECORDING_SHARE * rowCount) * engineCount);
}

/** Returns `source` with a `readBytes` that throws if it is a delimited table with too many transcripts. */
export function addTableSizeCheck(source: InputSource, options: ReadOptions): InputSource {
  if (source.size < MIN_CHECKED_BYTES || !TABLE_EXTENSION.test(source.path)) return source;
  return {
    ...source,
    async readBytes() {
      const bytes = await source.readBytes();
      await checkTableSize({ path: source.path, bytes }, options);
      return bytes;
    },
  };
}

function countFileRows(file: FileReadResult): number {
  if (file.problem) return 0;
  const { content } = file;
  return content.kind === 'utterances'
    ? content.utterances.length
    : content.kind === 'table'
      ? content.table.rows.length
      : 1;
}

/** Returns a function that adds up the rows and utterances of parsed files, and throws once they are too many. */
export function createRowCountCheck(): (file: FileReadResult) => void {
  let totalCount = 0;
  return (file) => {
    totalCount += countFileRows(file);
    // The references and the metadata have rows too.
    checkLimit('transcripts', totalCount - 2 * LIMITS.rows);
  };
}
