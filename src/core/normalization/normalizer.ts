import { Vocabulary } from '../alignment/vocabulary';
import type { Transcript } from '../model/study';
import type { Settings } from '../model/settings';
import type { Language, LanguageChoice } from '../languages/language';
import { loadLanguage } from '../languages/load';
import { createCaseMatcher, isUpperCase } from './lists/case-matcher';
import { createWordRestorer } from './lists/counted-words';
import { createLetterReplacer } from './lists/letter-replacements';
import { createEqualEntries } from './lists/equal-entries';
import { createUserListBehaviors } from './lists/user-lists';
import { createNegationPredicate, type NegationPredicate } from './negations';
import { createNumberAnalyzer, type NumberAnalyzer } from './numbers/analyzer';
import { createGrammar } from './numbers/grammar';
import { findQuantities, type Quantity } from './numbers/quantities';
import { createAligner, type AlignedHypothesis } from './respell/aligner';
import { createEquivalences } from './respell/equivalences';
import { createRewriter, type ActiveBehavior } from './rewrite';
import { combineRestylers } from './restyle/restyling';
import { getCauseMask, RULES } from './rules/registry';
import { type RuleId } from '../model/rule-ids';
import type { Pronouncer, ReferenceMarkup, Rule, RuleContext } from './rules/rule';
import { createPossessiveStripper } from './terms/possessives';
import { createTermFinder, type TermOccurrence } from './terms/term-finder';
import type { ScoredText, Token } from './token';
import { createLexicon } from './tokens/lexicon';

export type { TermOccurrence };

export const NORMALIZATION_FIELDS = [
  'rules',
  'replacements',
  'equivalents',
  'ignored',
  'loanwords',
  'letters',
  'counted',
  'keptLabels',
  'tagOverrides',
] as const;

export type NormalizationSettings = Pick<Settings, (typeof NORMALIZATION_FIELDS)[number]>;

export interface Normalizer {
  language: Language;
  /** The ids of scored words. All recordings share it, so that per-word values are computed once. */
  vocabulary: Vocabulary;
  /** Applies the rewrites to one text alone. */
  normalize(transcript: Transcript): ScoredText;
  /** Aligns two normalized texts, respelling the hypothesis where it shares a verbalization with the reference. */
  align(reference: ScoredText, hypothesis: ScoredText): AlignedHypothesis;
  pronounce: Pronouncer;
  /** Whether the words of overlapping turns may come in any order. */
  interleavesTurns: boolean;
  findMarkup(referenceText: string): ReferenceMarkup | null;
  /** Whether a token is a number, in digits or in words. */
  isNumber(token: Token): boolean;
  /** Returns the quantities of a normalized or aligned text, in order, whichever rules are enabled. */
  findQuantities(text: ScoredText): Quantity[];
  /** Whether token `index` is a negation, or has a negative ending. In a script without spaces, only its first is. */
  isNegation(text: ScoredText, index: number): boolean;
  /**
   * Finds terms, in order, through the same rules and verbalizations. Different terms may overlap; occurrences of one
   * term never do.
   */
  createTermFinder(terms: readonly string[]): (text: ScoredText) => TermOccurrence[];
}

/** A term has no context to show that its capitals are an acronym (ER) and not a filler. */
function protectAcronyms(text: ScoredText): ScoredText {
  for (const token of text.tokens) if (isUpperCase(token.word.written)) token.word = { ...token.word, protected: true };
  return text;
}

/** Pass `hasLatinLetters` as false for texts without any, so that no English dictionary is loaded for them. */
export async function createNormalizer(
  settings: NormalizationSettings,
  choice: LanguageChoice,
  hasLatinLetters: boolean = true,
): Promise<Normalizer> {
  const language = await loadLanguage(choice.tag);
  const rules = RULES.filter(
    (rule) => settings.rules.includes(rule.id) && (choice.sure || !rule.requiresConfirmedLanguage),
  );
  const { keptLabels, loanwords, tagOverrides } = settings;
  const createRuleContext = ({ id }: Rule<RuleId>): RuleContext => ({
    language,
    mask: getCauseMask(id),
    keptLabels,
    loanwords,
    tagOverrides,
  });
  const getMaskIfEnabled = (id: RuleId): bigint => (settings.rules.includes(id) ? getCauseMask(id) : 0n);

  const folds = await Promise.all(
    rules.map(async (rule) => {
      const fold = await rule.fold?.(createRuleContext(rule));
      return fold ? [{ fold, mask: getCauseMask(rule.id) }] : [];
    }),
  );
  const letterReplacer = settings.letters.length > 0 && createLetterReplacer(settings.letters, language.tag);
  if (letterReplacer) folds.unshift([{ fold: letterReplacer.fold, mask: getCauseMask('letters') }]);
  const tokenizerMasks = {
    unicode: getMaskIfEnabled('unicode'),
    letterCase: getMaskIfEnabled('case'),
    punctuation: getMaskIfEnabled('punctuation'),
  };
  const lexicon = createLexicon({ language, ...tokenizerMasks, folds: folds.flat() });
  const scoredFormatting = { letterCase: !tokenizerMasks.letterCase, punctuation: !tokenizerMasks.punctuation };
  const caseMatcher = createCaseMatcher(language, scoredFormatting.letterCase);
  const grammar = createGrammar(language);
  let numberAnalyzer: NumberAnalyzer | undefined;
  const getNumberAnalyzer = (): NumberAnalyzer => (numberAnalyzer ??= createNumberAnalyzer(language, lexicon, grammar));

  const prepareRule = async (rule: Rule<RuleId>): Promise<ActiveBehavior> => ({
    ...(await rule.prepare?.({
      ...createRuleContext(rule),
      lexicon,
      grammar,
      getNumberAnalyzer,
      scoredFormatting,
      hasLatinLetters,
    })),
    mask: getCauseMask(rule.id),
  });
  const behaviors: ActiveBehavior[] = [
    letterReplacer ? { edit: letterReplacer.edit } : {},
    ...createUserListBehaviors(settings, { lexicon, scoredFormatting }, caseMatcher),
    ...(await Promise.all(rules.map(prepareRule))),
    settings.counted.length > 0 ? { edit: createWordRestorer(settings.counted, lexicon) } : {},
  ];

  const normalize = createRewriter(lexicon, behaviors);
  const verbalizers = behaviors.flatMap(({ verbalizer }) => verbalizer ?? []);
  const joiners = behaviors.flatMap(({ joiner }) => joiner ?? []);
  const proposers = [
    ...behaviors.flatMap(({ proposer }) => proposer ?? []),
    ...combineRestylers(behaviors.flatMap(({ restyler }) => restyler ?? [])),
  ];
  const equivalences = createEquivalences(language, verbalizers, joiners, lexicon.fold);
  const equalEntries = createEqualEntries(settings, {
    language,
    lexicon,
    equivalences,
    caseMatcher,
    counted: scoredFormatting,
  });
  const normalizeTerm = createRewriter(lexicon, [{ edit: protectAcronyms }, ...behaviors]);
  let isNegation: NegationPredicate | undefined;
  const vocabulary = new Vocabulary();
  return {
    language,
    vocabulary,
    normalize,
    align: createAligner({ equivalences, proposers, scoredFormatting, equalEntries, vocabulary }),
    pronounce: (text, range) => behaviors.find(({ pronounce }) => pronounce)?.pronounce!(text, range),
    interleavesTurns: settings.rules.includes('overlap'),
    findMarkup: behaviors.find((behavior) => behavior.findMarkup)?.findMarkup ?? (() => null),
    isNumber: (token) => getNumberAnalyzer().spokenParser.isNumber(token.word.key),
    findQuantities: (text) => findQuantities(getNumberAnalyzer(), text),
    isNegation: ({ tokens }, index) => (isNegation ??= createNegationPredicate(language, lexicon))(tokens, index),
    createTermFinder: (terms) =>
      createTermFinder(
        terms.map((text) => normalizeTerm({ text })),
        {
          equivalences,
          language,
          fold: lexicon.fold,
          caseMatcher: createCaseMatcher(language, false),
          stripPossessive: createPossessiveStripper(language, lexicon),
          listReader: equalEntries?.reader,
        },
      ),
  };
}
