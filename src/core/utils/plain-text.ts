const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}]/u;
const DOUBLE_WIDTH =
  /[\u1100-\u115F\u2E80-\uA4CF\uAC00-\uD7A3\uF900-\uFAFF\uFE30-\uFE6F\uFF01-\uFF60\u{20000}-\u{3FFFD}\p{Emoji_Presentation}]/u;

/** One line that cannot move a terminal's cursor, change its colours or reverse the text after it. */
export function sanitizeTerminalText(text: string): string {
  return text.replace(/[\t\n\r\u2028\u2029]+/g, ' ').replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, '\uFFFD');
}

/** Returns the width of `text` in terminal columns. */
export function getDisplayWidth(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  let width = 0;
  for (const character of text) width += ZERO_WIDTH.test(character) ? 0 : DOUBLE_WIDTH.test(character) ? 2 : 1;
  return width;
}

export function padText(text: string, width: number, alignment: 'left' | 'right' | 'center' = 'left'): string {
  const padding = Math.max(0, width - getDisplayWidth(text));
  const leftPadding = { left: 0, right: padding, center: Math.floor(padding / 2) }[alignment];
  return ' '.repeat(leftPadding) + text + ' '.repeat(padding - leftPadding);
}

export function wrapText(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const extendedLine = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && getDisplayWidth(extendedLine) <= width) lines[lines.length - 1] = extendedLine;
    else lines.push(word);
  }
  return lines;
}

export function formatTextFile(lines: readonly string[]): string {
  return lines.map((line) => `${sanitizeTerminalText(line)}\n`).join('');
}
