/** Regular expressions and what replaces them, applied in order. */
export type FoldRules = readonly (readonly [RegExp, string])[];

export interface VariantData {
  folds?: FoldRules;
  /** Comma-separated groups such as `a=b=c`: each member is rewritten as the first. */
  words?: string;
  /** For conversions that a library provides. */
  load?: () => Promise<(text: string) => string>;
}

/**
 * Spell-out rules. One with a slot serves the numbers from its key up to the next such rule or empty string; any other
 * serves its key alone. `<` is the number divided by the key's power of ten and `>` is the remainder; without `<`, the
 * remainder is what exceeds the key. `~` is the first digit of a remainder such as 500, `*` is the whole cardinal, and
 * `^` is the language's `gap` where the remainder skips a place. In ordinals `>` is itself an ordinal.
 */
export type NumberRules = Record<number, string>;

/** What a language adds to its CLDR spell-out rules, or has in their place. */
export interface NumberData {
  /** Comma-separated groups such as `a=b=c`: the word `a` of the CLDR rules is also written `b` or `c`. */
  spellings?: string;
  cardinals?: NumberRules;
  ordinals?: NumberRules;
  /**
   * What is written after the digits of an ordinal, and a regular expression for the end of the word that it stands
   * for. `.` is the German dot. Without this list, any letters after digits may be the end of the ordinal.
   */
  ordinalSuffixes?: Record<string, string>;
  /** Words that make an ordinal of the digits after them. */
  ordinalPrefixes?: string;
  /** Words after which digits with a dot are an ordinal, and not a cardinal that ends a sentence. */
  ordinalArticles?: string;
  /** Nouns before which plain digits may be an ordinal. */
  ordinalNouns?: RegExp;
  /** Words that are written apart from digits but attached to a number word: 2 mal, zweimal. */
  attachedWords?: string;
  /** A rule that counts in hundreds, as years do, and the minimum number that it applies to. */
  hundreds?: { from: number; rule: string };
  gap?: string;
  /** Zero in a digit string, if it has more verbalizations there. */
  zero?: string;
  /** Other digits that are read differently there. */
  digits?: Record<number, string>;
  /** The words before a digit that is said twice, and three times. */
  repeats?: readonly [string, string];
  /** Numerals that are written place by place, from zero to nine. */
  placeDigits?: string;
  /** These default to the words of the CLDR rules. */
  point?: string;
  minus?: string;
  /** Templates for one, two and three decimals, with `#` for the integer and `>` for the decimals as a number. */
  decimalFractions?: readonly string[];
  /** How the slash of 140/90 is read. */
  slash?: string;
  /** How the slash of mg/kg is read. */
  per?: string;
  /** How 6'2" is read, with `<` for the feet and `>` for the inches. */
  height?: string;
  /** How the hyphen of 10-15 is read. */
  range?: string;
  /** The words and abbreviations that multiply digits, by their power of ten, besides those of the rules. */
  scales?: Record<number, string>;
  /** The template of each sign, code or unit, with `#` for the amount. Keys are comma-separated written forms. */
  units?: Record<string, string>;
  /** The hundredth of each currency, by the first of its written forms. */
  cents?: Record<string, string>;
  /** What joins the units and the cents. */
  centsLink?: string;
  /** The article that can stand for one before a unit: a dollar. */
  article?: string;
  /** Symbols that are read without an amount. */
  symbols?: Record<string, string>;
  /** A rule with `<` for the hour and `>` for the minutes. */
  time?: string;
  hasOrdinalHours?: boolean;
  /** Words after which 10.30 is a time. */
  clockCues?: string;
  /** Words after a time that its verbalization includes. */
  clockWords?: string;
  /** Half an hour before the hour `#`. */
  halfBefore?: string;
  /** Common fractions. The key `/` is the fallback, with `<` over `>` (ordinal) or `#` (cardinal). */
  fractions?: Record<string, string>;
  /** A whole number `#` and a half, or a fraction `>`. */
  andHalf?: string;
  andFraction?: string;
  /** Verbalizations specific to one written amount, such as 1.5. */
  irregular?: Record<string, string>;
  decades?: Record<number, string>;
  months?: string;
  monthAbbreviations?: string;
  /** Words beside which I, V and X are numerals. */
  romanCues?: string;
  /** What may come before the ordinal of Henry VIII. */
  regnalArticle?: string;
  /** Number words that are also other words, so never restyled alone. */
  ambiguous?: string;
  /** Words that hold numerals and are not numbers. */
  idioms?: RegExp;
}

/** How a language in an Indic script writes English words. */
export interface TransliterationData {
  script: 'Devanagari' | 'Bengali' | 'Telugu' | 'Kannada' | 'Malayalam' | 'Tamil';
  /** Frequent words that are never taken for an English word, besides the function words and negations. */
  nativeWords: string;
  /** Endings that may follow an English word after a space, besides `caseEndings`. */
  endings: string;
}

/**
 * A language file. Lists are lower case and separated by white space; verbalizations are templates
 * (respell/template.ts).
 */
export interface LanguageData {
  functionWords?: string;
  /** Content words for weighting, but as unsafe to join as function words: no body, nobody. */
  negations?: string;
  /** Matches the words that have a negative prefix or ending. */
  negativeForms?: RegExp;
  /** Comma-separated words and phrases that contain a negation but negate nothing. */
  notNegations?: string;
  abbreviations?: string;
  caseEndings?: string;
  /** How a stem changes before a case ending. */
  obliques?: FoldRules;

  lowerCaseFolds?: FoldRules;
  /** A word with a capital I that matches this is foreign, so its I may be a dotted i. */
  foreignWord?: RegExp;
  /** ß is written SS in capitals. */
  hasSharpS?: boolean;
  /** Nouns have capitals, so a capital is no sign of a name. */
  capitalNouns?: boolean;
  /** An apostrophe ends a word, except after the `fixed` prefixes. */
  elisions?: { fixed: string };
  dropsApostrophes?: boolean;
  /** Further characters that are a minus sign before a digit. */
  minusSigns?: string;
  /** Matches the end of the text before a grade or blood type such as B-, which is then not a cut-off word. */
  gradeCue?: RegExp;
  /** What may follow an apostrophe as a word of its own. */
  clitics?: string;
  /** Accented letters that are distinct letters of the alphabet. */
  distinctLetters?: string;

  /** Speaker roles, and sounds in parentheses; English ones are known in every language. */
  roles?: string;
  sounds?: string;
  fillers?: string;
  /** Comma-separated words and phrases that resemble fillers but are not. */
  notFillers?: string;
  /** A filler is a word when this matches it together with the marks around it. */
  spokenFiller?: RegExp;
  /** Words that grammar repeats, or true if any may be. */
  repeats?: string | true;
  /** And, or: the first reads an ampersand, and any may follow a hanging hyphen. */
  conjunctions?: string;

  oneLetterWords?: string;
  /** Acronyms made only of one-letter words that are never said in that order. */
  letterAcronyms?: string;
  /** Letter names, in a script that spells acronyms in syllables. */
  letterNames?: string;
  /** How the marks, and any other parts, of a web address are read. */
  address?: Record<string, string>;
  /** Comma-separated groups such as `a=b=c`. */
  spellings?: string;
  /** Letters that have another spelling in any word: œ. */
  spellingFolds?: FoldRules;
  /** The same for a word together with the apostrophe or colon after it, which stands for a letter or an accent. */
  markFolds?: FoldRules;
  /** Long forms that come before a name. The other long forms of their abbreviation come after one. */
  titles?: string;
  /** Short forms and their long forms, which do not match each other: `st=street|saint`. */
  shortForms?: string;
  contractions?: string;
  /** Compounds that may be split although they hold a function word. */
  compounds?: string;
  /** The same for whole kinds, matched on the words with spaces between. */
  particleCompound?: RegExp;
  /** Words that mean something else when split: resign, re-sign. */
  notCompounds?: string;
  /** Matches further words that are never part of a split compound. */
  standaloneWords?: RegExp;
  /** Spaces between syllables vary by writer, so any two spacings of the same letters match. */
  hasFreeSpacing?: boolean;
  /** Words that may be joined to the next without a space. */
  prefixes?: string;
  /** Words are joined freely, so only a one-syllable function word prevents a join. */
  joinsFreely?: boolean;
  /** The changes allowed where two words meet, matched on the words with a space between. */
  sandhi?: FoldRules;

  scriptVariants?: VariantData;
  looseVariants?: VariantData;
  transliteration?: TransliterationData;
  /** Loanwords, whose last vowel is written long or short. */
  loanwords?: string;
  loanwordEnding?: { long: string; short: string };
  numbers?: NumberData;
}
