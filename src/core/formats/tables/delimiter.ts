import { countKnownNames, MAX_TITLE_ROWS } from './header';

const DELIMITERS = ['\t', ';', ',', '|'];

/** Excel writes and obeys this first line. */
export const SEPARATOR_LINE = /^"?sep=(.)"?[,;]*(?:\n|$)/i;

function splitCells(line: string, delimiter: string): string[] {
  return line.replace(/"[^"]*"/g, (quoted) => quoted.replaceAll(delimiter, ' ')).split(delimiter, 1000);
}

export interface DelimiterDetection {
  delimiter: string;
  /** The most likely header line. `knownNameCount` is the number of its recognized column names. */
  header: string[];
  knownNameCount: number;
  /** Most of the following lines have the same cell count as `header`. */
  isRegular: boolean;
}

export function findDelimiter(firstLines: readonly string[]): DelimiterDetection {
  let best: DelimiterDetection = { delimiter: ',', header: [], knownNameCount: 0, isRegular: false };
  let bestScore = 0;
  for (const delimiter of DELIMITERS) {
    const rows = firstLines
      .slice(0, MAX_TITLE_ROWS)
      .map((line) => (line.includes(delimiter) ? splitCells(line, delimiter) : []));
    rows.forEach((header, index) => {
      if (header.length < 2) return;
      // The lines of a transcript can be long, and no header is.
      const knownNameCount = header.some((cell) => cell.length > 200) ? 0 : countKnownNames(header);
      const followingRows = rows.slice(index + 1);
      const sameWidthCount = followingRows.filter((row) => row.length === header.length).length;
      const score = 100 * Math.min(knownNameCount, 2) + sameWidthCount + 1;
      if (score <= bestScore) return;
      bestScore = score;
      best = {
        delimiter,
        header,
        knownNameCount,
        isRegular: sameWidthCount > 0 && 2 * sameWidthCount >= followingRows.length,
      };
    });
  }
  return best;
}
