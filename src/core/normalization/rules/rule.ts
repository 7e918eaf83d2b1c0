import type { Settings } from '../../model/settings';
import type { Alternation, TextRange } from '../../model/study';
import type { Language } from '../../languages/language';
import type { NumberAnalyzer } from '../numbers/analyzer';
import type { NumberGrammar } from '../numbers/grammar';
import type { Proposer } from '../respell/proposal';
import type { WordJoiner, Verbalizer } from '../respell/verbalization';
import type { ScoredText } from '../token';
import type { Lexicon } from '../tokens/lexicon';
import type { ScoredFormatting } from '../tokens/rewording';
import type { Fold } from '../tokens/word';

export interface RuleContext {
  language: Language;
  /** The rule's bit in `Token.rules`. */
  mask: bigint;
  keptLabels: readonly string[];
  loanwords: readonly string[];
  tagOverrides: Settings['tagOverrides'];
}

export interface TokenContext extends RuleContext {
  lexicon: Lexicon;
  grammar: NumberGrammar;
  /** Creates the analyzer on the first call. */
  getNumberAnalyzer: () => NumberAnalyzer;
  scoredFormatting: ScoredFormatting;
  /** False if no text to be aligned has a Latin letter. */
  hasLatinLetters: boolean;
}

/** A range of the source that is not speech. */
export interface SourceCut extends TextRange {
  /** The speaker label that it holds. */
  label?: string;
  /** The range is reported but not removed, because its label is in `keptLabels`. */
  isKept?: boolean;
}

/** Returns the pronunciation that a rule has for `range` of `text`, for display. */
export type Pronouncer = (text: string, range: TextRange) => string | undefined;

/** What the tags of a reference's text accept besides its words. */
export interface ReferenceMarkup {
  /** The offsets of the tags that absorb hypothesis words. */
  wildcardOffsets: number[];
  alternations: Alternation[];
}

/** The stages that a rule takes part in, in the order in which they run. */
export interface RuleBehavior {
  cut?: (text: string) => SourceCut[];
  edit?: (text: ScoredText) => ScoredText;
  findMarkup?: (text: string) => ReferenceMarkup | null;
  verbalizer?: Verbalizer;
  joiner?: WordJoiner;
  /** Proposes changes other than equivalence matches with the reference. */
  proposer?: Proposer;
  /** A proposer whose proposals always leave an error, so that it is skipped where there is only one. */
  restyler?: Proposer;
  pronounce?: Pronouncer;
}

/** A reference and a hypothesis that the rule makes equal. */
export type RuleExample = readonly [string, string];

export interface Rule<Id extends string = string> {
  id: Id;
  label: string;
  /**
   * A rewrite changes each text alone; an equivalence respells a hypothesis that shares a verbalization with the
   * reference; a graph rule gives the reference more paths.
   */
  kind: 'rewrite' | 'equivalence' | 'graph';
  description: string;
  /** By language. The first is the fallback for other languages. */
  examples: Record<string, RuleExample>;
  /** Describes the language data without which the rule has little effect. */
  requiredData?: string;
  /** The rule deletes words, so it does not run on a guessed language. */
  requiresConfirmedLanguage?: boolean;
  /** Its rewrite of a word's letters, which the lexicon applies. */
  fold?(context: RuleContext): Fold | null | Promise<Fold | null>;
  /** The page also imports the registry, so a rule with a large implementation imports it dynamically here. */
  prepare?(context: TokenContext): RuleBehavior | Promise<RuleBehavior>;
}
