import { escapeMarkup } from '../../utils/markup';

/** Trusted HTML. Any plain string inserted into it is escaped. */
export interface Markup {
  readonly markup: string;
}

export type MarkupContent = Markup | string | number | null | undefined | false | readonly MarkupContent[];

function serializeContent(content: MarkupContent): string {
  if (typeof content === 'string') return escapeMarkup(content);
  if (typeof content === 'number') return String(content);
  if (!content) return '';
  return 'markup' in content ? content.markup : content.map(serializeContent).join('');
}

/** Creates an element. `tag` and attribute names must be trusted; attribute values and `children` are escaped. */
export function createHtmlElement(
  tag: string,
  attributes: Record<string, string | number | undefined>,
  ...children: MarkupContent[]
): Markup {
  let startTag = tag;
  for (const name in attributes)
    if (attributes[name] !== undefined) startTag += ` ${name}="${serializeContent(attributes[name])}"`;
  return { markup: `<${startTag}>${serializeContent(children)}</${tag}>` };
}
