const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

/** Control characters and lone surrogates, which XML cannot hold even as entities. */
const INVALID_XML_CHARACTERS = /(?![\t\n\r])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;

/** Makes text safe as HTML or XML content, or as a quoted attribute. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"']/g, (character) => ENTITIES[character]!).replace(INVALID_XML_CHARACTERS, '\uFFFD');
}

/** Splits transcript text at tags such as `<UNIN/>`. The tags are the elements at odd indexes. */
export function splitAtTags(text: string): string[] {
  return text.split(/(<\/?[A-Za-z_][\w-]*\s?\/?>)/);
}
