import { InputError } from '../utils/input-error';
import type { DecodedFile } from './format';

/** Calls `visit` with each non-blank line, trimmed, and prefixes any `InputError` with the line number. */
export function forEachLine(text: string, visit: (line: string) => void): void {
  for (let start = 0, lineNumber = 1; start < text.length; lineNumber++) {
    const newlineIndex = text.indexOf('\n', start);
    const end = newlineIndex < 0 ? text.length : newlineIndex;
    const line = text.slice(start, end).trim();
    start = end + 1;
    try {
      if (line) visit(line);
    } catch (error) {
      throw error instanceof InputError ? new InputError(`Line ${lineNumber}: ${error.message}`) : error;
    }
  }
}

/**
 * Whether at least 75% of `lines` match. A malformed line then does not prevent detection, and the parser can report
 * it.
 */
export function matchesMostLines(lines: string[], predicate: (line: string) => boolean): boolean {
  return lines.length > 0 && lines.filter(predicate).length >= 0.75 * lines.length;
}

export const isNistComment = (line: string): boolean => line.startsWith(';;');

/** Returns the name of the first element if `source` starts as XML does. */
export function getXmlRootName({ firstLines }: DecodedFile): string | undefined {
  if (firstLines[0]?.[0] !== '<') return undefined;
  return /<([\w:.-]+)[\s>/]/.exec(`${firstLines.join('\n').replace(/<!--[^]*?(?:-->|$)/g, '')}\n`)?.[1];
}
