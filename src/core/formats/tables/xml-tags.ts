/** A tag without its namespace prefix, and the text that follows it. */
export interface XmlTag {
  name: string;
  isClosing: boolean;
  isEmpty: boolean;
  /** Unparsed; see `createAttributeReader`. */
  attributes: string;
  /** Still escaped; see `unescapeXml`. */
  text: string;
}

const TAG = /<(\/?)(?:[\w.-]+:)?([\w.-]+)(\s[^<>"]*(?:"[^"<]*"[^<>"]*)*|\/)?>([^<]*)/g;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** Scans `xml` without building a tree, which for a large worksheet would take gigabytes. */
export function* scanXmlTags(xml: string): Generator<XmlTag> {
  for (const [, slash, name, attributes = '', text] of xml.matchAll(TAG))
    yield { name: name!, isClosing: slash === '/', isEmpty: attributes.endsWith('/'), attributes, text: text! };
}

export function unescapeXml(text: string): string {
  return text.replace(/&(?:(amp|lt|gt|quot|apos)|#(x[\da-fA-F]{1,6}|\d{1,7}));/g, (_, name?: string, code?: string) =>
    name ? ENTITIES[name]! : String.fromCodePoint(Math.min(Number(`0${code}`), 0x10ffff)),
  );
}

/** Creates a reader of the attribute `name`, with any namespace prefix. */
export function createAttributeReader(name: string): (tag: XmlTag) => string | undefined {
  const pattern = new RegExp(`[\\s:]${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)')`);
  return ({ attributes }) => {
    const match = pattern.exec(attributes);
    return match ? unescapeXml(match[1] ?? match[2]!) : undefined;
  };
}
