import { getBaseLanguage } from '../../languages/registry';
import type { Language } from '../../languages/language';
import type { Normalizer } from '../../normalization/normalizer';
import type { ScoredText, Token } from '../../normalization/token';
import type { Settings } from '../../model/settings';
import { indexTerms } from '../../model/term-index';
import { getUnitSymbols } from '../../languages/unit-symbols';
import type { ReferencePath } from '../graph/path-text';

const CAPITAL = /^\P{L}*\p{Lu}/u;
const INNER_CAPITAL = /\p{L}\p{Lu}/u;
/** Capitalized by convention, wherever they stand. */
export const NOT_NAME = /^\P{L}*(?:I|O\.?[Kk]|K|Okay|OKAY)(?:['’]|\P{L}*$)/u;
const SENTENCE_BREAK = /[.?!:…"“«¿¡\n]/;

/** In languages that capitalize every noun, capitalization does not indicate a name. */
const NOUN_CAPITALIZING_LANGUAGES = ['de', 'lb'];

/** A reference with a larger share of capitalized words is written in capitals or in title case. */
const MAX_CAPITALIZED_RATIO = 0.8;

/** Flags the capitalized tokens whose capital is not explained by the start of a sentence. */
function flagCapitalizedTokens({ tokens, transcript: { text } }: ScoredText, language: Language): Uint8Array {
  const flags = new Uint8Array(tokens.length);
  const getSourceText = (token: Token): string => text.slice(token.start, token.end);
  const capitalized = [...tokens.keys()].filter((index) => {
    const firstCode = text.charCodeAt(tokens[index]!.start);
    return (firstCode < 0x61 || firstCode > 0x7a) && CAPITAL.test(getSourceText(tokens[index]!));
  });
  if (capitalized.length > MAX_CAPITALIZED_RATIO * tokens.length) return flags;

  const capitalizesNouns = NOUN_CAPITALIZING_LANGUAGES.includes(getBaseLanguage(language.tag));
  const startsSentence = (index: number): boolean => {
    const previous = tokens[index - 1];
    if (!previous) return true;
    const gap = text.slice(previous.end - 1, tokens[index]!.start);
    const word = previous.text.toLowerCase().replace(/\.$/, '');
    // A removed filler or label may have opened the sentence, but then its marks are in the gap too.
    return SENTENCE_BREAK.test(gap) && !language.abbreviations.has(word);
  };
  // One capitalized occurrence is insufficient: inside sentences, the word must be capitalized more often than not.
  const votes = new Map<string, number>();
  for (const index of capitalized) {
    const token = tokens[index]!;
    if (NOT_NAME.test(getSourceText(token))) continue;
    if (tokens[index - 1]?.word.hasDigit && getUnitSymbols(language).has(token.word.key)) continue;
    if (INNER_CAPITAL.test(getSourceText(token))) flags[index] = 1;
    else if (!capitalizesNouns && !startsSentence(index) && !language.functionWords.has(token.text.toLowerCase()))
      votes.set(token.text, (votes.get(token.text) ?? 0) + 1);
  }
  if (votes.size === 0) return flags;
  for (const token of tokens) {
    const count = votes.get(token.text);
    if (count !== undefined && !CAPITAL.test(getSourceText(token))) votes.set(token.text, count - 1);
  }
  for (const index of capitalized) if ((votes.get(tokens[index]!.text) ?? 0) > 0) flags[index] = 1;
  return flags;
}

/** Written tokens are judged in their written order, since a path can put a turn's first word inside a sentence. */
export function flagReferenceNames(reference: ScoredText, language: Language, path?: ReferencePath | null): Uint8Array {
  const flags = flagCapitalizedTokens(reference, language);
  if (!path) return flags;
  const writtenFlags = flagCapitalizedTokens(path.written, language);
  return flags.map((flag, index) => writtenFlags[path.tokenIds[index]!] ?? flag);
}

const keywordKeyCache = new WeakMap<Settings, string>();

/** Returns the user's keywords, one per line, as a cache key. */
export function getKeywordCacheKey(settings: Settings): string {
  if (!keywordKeyCache.has(settings)) keywordKeyCache.set(settings, indexTerms(settings, false).terms.join('\n'));
  return keywordKeyCache.get(settings)!;
}

const finders = new WeakMap<Normalizer, { keywords: string; find: ReturnType<Normalizer['createTermFinder']> }>();

/** Creates a function that sets the flag of every token inside a keyword. */
export function createKeywordFlagger(
  normalizer: Normalizer,
  keywords: string,
): (text: ScoredText, flags: Uint8Array) => Uint8Array {
  if (keywords === '') return (_, flags) => flags;
  if (finders.get(normalizer)?.keywords !== keywords)
    finders.set(normalizer, { keywords, find: normalizer.createTermFinder(keywords.split('\n')) });
  const { find } = finders.get(normalizer)!;
  return (text, flags) => {
    for (const { start, end, isAmbiguous } of find(text)) if (!isAmbiguous) flags.fill(1, start, end);
    return flags;
  };
}
