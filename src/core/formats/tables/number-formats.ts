import { createAttributeReader, scanXmlTags } from './xml-tags';

/** The built-in formats of ECMA-376, 18.8.30. Dates whose form depends on the reader's locale are written as in ISO 8601. */
const BUILT_IN_FORMATS: Record<string, string> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  5: '"$"#,##0',
  6: '"$"#,##0',
  7: '"$"#,##0.00',
  8: '"$"#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  14: 'yyyy-mm-dd',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'yyyy-mm-dd h:mm',
  37: '#,##0;(#,##0)',
  38: '#,##0;(#,##0)',
  39: '#,##0.00;(#,##0.00)',
  40: '#,##0.00;(#,##0.00)',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mm:ss.0',
};

const DAYS_FROM_1900_TO_1904 = 1462;

const getFormatId = createAttributeReader('numFmtId');
const getFormatCode = createAttributeReader('formatCode');

/** Returns each cell style's format code, or undefined for the General format. */
function listFormatCodes(stylesXml: string): (string | undefined)[] {
  const codeById = new Map(Object.entries(BUILT_IN_FORMATS));
  const codes: (string | undefined)[] = [];
  let isInCellStyles = false;
  for (const tag of scanXmlTags(stylesXml)) {
    if (tag.name === 'cellXfs') isInCellStyles = !tag.isClosing;
    else if (tag.isClosing) continue;
    else if (tag.name === 'numFmt') codeById.set(getFormatId(tag) ?? '', getFormatCode(tag) ?? 'General');
    else if (tag.name === 'xf' && isInCellStyles) codes.push(codeById.get(getFormatId(tag) ?? ''));
  }
  return codes.map((code) => (/^(?:general|@)$/i.test(code ?? '') ? undefined : code));
}

/** Preserves every digit of integers, and rounds fractions to the 15 digits that Excel displays. */
function formatGeneralNumber(stored: string): string {
  return /^-?\d+$/.test(stored) ? stored : String(Number(Number(stored).toPrecision(15)));
}

export type NumberFormatter = (stored: string, styleIndex: number) => string;

/** Creates a function that returns a stored number as its cell displays it, such as "50%" for 0.5. */
export async function createNumberFormatter(stylesXml: string, uses1904Dates: boolean): Promise<NumberFormatter> {
  const codes = listFormatCodes(stylesXml);
  if (!codes.some(Boolean)) return formatGeneralNumber;
  const { format, isValidFormat } = await import('numfmt');
  const validCodes = codes.map((code) => (code && isValidFormat(code) ? code : undefined));
  return (stored, styleIndex) => {
    const code = validCodes[styleIndex];
    // A long id has more digits than a double.
    if (!code || /^\d{16,}$/.test(stored)) return formatGeneralNumber(stored);
    const hasDate = uses1904Dates && /[dy]/i.test(code.replace(/"[^"]*"|\[[^\]]*\]|\\./g, ''));
    return format(code, Number(stored) + (hasDate ? DAYS_FROM_1900_TO_1904 : 0), { nbsp: false }).trim();
  };
}
