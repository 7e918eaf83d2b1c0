import { sanitizeTerminalText } from '../../utils/plain-text';

/** Whatever could open a tag, a link, a mention, emphasis, a formula, a table cell or a list. */
const MARKDOWN_SYNTAX = /[\\`*_~[\]<>|&#$@]|:(?=\S)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/gi;

export function escapeMarkdown(text: string): string {
  return sanitizeTerminalText(text).trim().replace(MARKDOWN_SYNTAX, '\\$&');
}
