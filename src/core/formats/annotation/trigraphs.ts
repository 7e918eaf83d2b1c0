/** Praat's ASCII notation: a backslash, a letter and a sign for its diacritic, as in `\e'` for é. */
const COMBINING_MARKS: Record<string, string> = {
  '`': '\u0300',
  "'": '\u0301',
  '^': '\u0302',
  '~': '\u0303',
  '!': '\u0307',
  '"': '\u0308',
  o: '\u030a',
  ':': '\u030b',
  '<': '\u030c',
  ',': '\u0327',
  ';': '\u0328',
};

/** Each is the two characters after the backslash, then their value. */
const OTHER_TRIGRAPHS = new Map(
  `ssß aeæ AeÆ oeœ OeŒ o/ø O/Ø l/ł L/Ł d-đ D-Đ thþ ThÞ dhð ngŋ swə efɛ ctɔ shʃ zhʒ ?d¿ !d¡ <<« >>» "l“ "r” 'a' bs\\`
    .split(' ')
    .map((entry) => [entry.slice(0, 2), entry.slice(2)]),
);

/** Decodes the trigraphs of orthographic letters. Others, which are mostly phonetic, are unchanged. */
export function decodeTrigraphs(label: string): string {
  return label.replace(/\\(..)/g, (trigraph, code: string) => {
    const composed = `${code[0]}${COMBINING_MARKS[code[1]!] ?? '??'}`.normalize('NFC');
    return OTHER_TRIGRAPHS.get(code) ?? (composed.length === 1 && /[a-z]/i.test(code[0]!) ? composed : trigraph);
  });
}
