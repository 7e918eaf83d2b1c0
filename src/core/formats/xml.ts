import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { InputError } from '../utils/input-error';
import { checkLimit, LIMITS } from '../model/limits';

export type { XmlElement };

export function parseXmlDocument(xml: string): XmlElement {
  checkLimit('xmlBytes', xml.length);
  try {
    return parseXml(xml.trimStart()).root!;
  } catch (error) {
    // The parser recurses, so endless nesting ends in a stack overflow.
    if (!(error instanceof XmlError)) checkLimit('nesting', LIMITS.nesting + 1);
    throw new InputError(`Line ${(error as XmlError).line}: the XML is damaged or was cut short.`);
  }
}

export function getChildElements(parent: XmlElement | undefined, name?: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (child): child is XmlElement => child instanceof XmlElement && (name === undefined || child.name === name),
  );
}

/** Returns the elements reached from `parent` through children with each of `names` in turn. */
export function findElementsAtPath(parent: XmlElement, ...names: string[]): XmlElement[] {
  return names.reduce((parents, name) => parents.flatMap((element) => getChildElements(element, name)), [parent]);
}
