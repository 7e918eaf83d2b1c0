import { checkLimit } from '../../model/limits';
import { InputError } from '../../utils/input-error';
import { findElementsAtPath, getChildElements, type XmlElement } from '../xml';

export type WordBlock = { kind: 'paragraph'; text: string; isHeading: boolean } | { kind: 'table'; rows: string[][] };

/** Deleted text, properties, ruby readings, and the copy of a text box for older versions of Word. */
const NON_TEXT_ELEMENTS = new Set(['w:del', 'w:moveFrom', 'w:pPr', 'w:rPr', 'w:sdtPr', 'w:rt', 'mc:Fallback']);
const CHARACTERS = new Map(
  Object.entries({ 'w:br': '\n', 'w:cr': '\n', 'w:tab': '\t', 'w:ptab': '\t', 'w:noBreakHyphen': '-' }),
);
const HEADING_STYLE = /^(?:title|subtitle|heading\d)$/i;

function isHiddenRun(element: XmlElement): boolean {
  const vanish = element.name === 'w:r' ? findElementsAtPath(element, 'w:rPr', 'w:vanish')[0] : undefined;
  return vanish !== undefined && !/^(?:0|false|off)$/.test(vanish.attributes['w:val'] ?? '');
}

function extractText(element: XmlElement, depth: number): string {
  checkLimit('nesting', depth);
  if (element.name === 'w:t') return element.text;
  if (NON_TEXT_ELEMENTS.has(element.name) || isHiddenRun(element)) return '';
  const innerText =
    CHARACTERS.get(element.name) ??
    getChildElements(element)
      .map((child) => extractText(child, depth + 1))
      .join('');
  return element.name === 'w:p' ? `${innerText}\n` : element.name === 'w:txbxContent' ? `\n${innerText}` : innerText;
}

/** Returns the descendants of `parent` that have one of `names`, looking through wrappers such as content controls. */
function findContent(parent: XmlElement, names: string[], depth: number): XmlElement[] {
  checkLimit('nesting', depth);
  return getChildElements(parent).flatMap((child) =>
    names.includes(child.name) ? child : NON_TEXT_ELEMENTS.has(child.name) ? [] : findContent(child, names, depth + 1),
  );
}

/** Returns the paragraphs and tables of a Word document's `root`, with tracked changes accepted. */
export function extractBlocks(root: XmlElement): WordBlock[] {
  return findContent(root, ['w:p', 'w:tbl', 'w:altChunk'], 0).map((block) => {
    if (block.name === 'w:altChunk')
      throw new InputError('Its text is in an embedded web page. Open it in Word and save it again.');
    if (block.name === 'w:p') {
      const style = findElementsAtPath(block, 'w:pPr', 'w:pStyle')[0]?.attributes['w:val'] ?? '';
      return { kind: 'paragraph', text: extractText(block, 0).trim(), isHeading: HEADING_STYLE.test(style) };
    }
    const extractCells = (row: XmlElement): string[] =>
      findContent(row, ['w:tc'], 0).map((cell) => extractText(cell, 0).trim());
    return {
      kind: 'table',
      rows: findContent(block, ['w:tr'], 0)
        .map(extractCells)
        .filter((row) => row.some(Boolean)),
    };
  });
}
