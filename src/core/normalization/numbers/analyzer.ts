import type { Language } from '../../languages/language';
import type { Lexicon } from '../tokens/lexicon';
import type { Word } from '../tokens/word';
import { createDigitRunFinder, type DigitRunFinder } from './digit-strings';
import type { NumberGrammar } from './grammar';
import { createQuantityParser, type QuantityParser } from './quantity-parser';
import { createSpokenNumberParser, type SpokenNumberParser } from './spoken-numbers';
import { createNumberVocabulary, type NumberVocabulary } from './vocabulary';
import { parseFraction } from './written-amounts';

/** The parsers that the `numbers` rule and the metrics share. */
export interface NumberAnalyzer {
  vocabulary: NumberVocabulary;
  spokenParser: SpokenNumberParser;
  parseQuantities: QuantityParser;
  /** False for most words, which need no parsing. */
  canStartQuantity: (word: Word) => boolean;
  digitRuns: DigitRunFinder;
}

export function createNumberAnalyzer(language: Language, lexicon: Lexicon, grammar: NumberGrammar): NumberAnalyzer {
  const vocabulary = createNumberVocabulary(language, lexicon, grammar);
  const spokenParser = createSpokenNumberParser(vocabulary);
  let parseQuantities: QuantityParser | undefined;
  return {
    vocabulary,
    spokenParser,
    // Its tables of unit words are built on first use.
    parseQuantities: (...range) => (parseQuantities ??= createQuantityParser(vocabulary, spokenParser))(...range),
    canStartQuantity: (word) =>
      (word.canStartQuantity ??=
        word.hasDigit ||
        spokenParser.canBeNumberPart(word.key) ||
        vocabulary.canPrecedeNumber(word.key) ||
        parseFraction(word.key) !== undefined),
    digitRuns: createDigitRunFinder(vocabulary),
  };
}
