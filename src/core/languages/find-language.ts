import { memoizeOnce } from '../utils/memoize';
import { LANGUAGES } from './registry';

const getDisplayNames = memoizeOnce(() => new Intl.DisplayNames('en', { type: 'language', fallback: 'none' }));
const LETTERS = 'abcdefghijklmnopqrstuvwxyz'.split('');

let tagsByName: Map<string, string> | undefined;

function parseLanguageTag(text: string): string | null {
  try {
    const locale = new Intl.Locale(text);
    return getDisplayNames().of(locale.language) ? locale.baseName : null;
  } catch {
    return null;
  }
}

/** The English name and the tag of every language that has a two-letter code. */
export function listNamedLanguages(): [name: string, tag: string][] {
  const tags = LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).filter((code) =>
    getDisplayNames().of(code),
  );
  return [...new Set(tags.map((code) => parseLanguageTag(code)!))].map((tag) => [getDisplayNames().of(tag)!, tag]);
}

/** Returns the BCP 47 tag for `input` ("pt_BR", "tel", "Telugu"), or null if it names no language. */
export function findLanguage(input: string): string | null {
  const text = input.trim().toLowerCase();
  // Listing every language's name takes longer than scoring a short pair.
  if (LANGUAGES.some(({ tag }) => tag === text)) return text;
  tagsByName ??= new Map(listNamedLanguages().map(([name, tag]) => [name.toLowerCase(), tag]));
  return tagsByName.get(text) ?? parseLanguageTag(text.replaceAll('_', '-'));
}
