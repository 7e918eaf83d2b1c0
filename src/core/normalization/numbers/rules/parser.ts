import { LARGE_VALUE_BOUNDS, memoizeByReference, memoizeByString } from '../../../utils/memoize';
import type { Fold } from '../../tokens/word';
import { verbalizeTemplate } from '../../respell/template';
import { OPTIONAL_SPACE } from '../../respell/verbalization';
import type { LanguageRules, NumberKind } from './language-rules';
import {
  appliesToValue,
  VALUE_LIMIT,
  type NumberRule,
  type Pattern,
  type RuleSet,
  type Substitution,
} from './rule-set';

export interface ParsedNumber {
  value: number;
  /** The offset after the number. */
  end: number;
}

/** Parses one text of keys by running a language's spell-out rules backwards. */
export interface NumberParser {
  parseNumbers(kind: NumberKind, start: number): ParsedNumber[];
  /** Returns the offsets at which a template without slots can end. */
  findTemplateEnds(template: string | undefined, start: number): number[];
}

/** An offset within a rule's pattern, and the operands parsed so far. */
interface MatchState {
  offset: number;
  /** Each is -1 until parsed. */
  quotient: number;
  remainder: number;
  value: number;
}

const createState = (offset: number): MatchState => ({ offset, quotient: -1, remainder: -1, value: -1 });

interface MatchContext {
  text: string;
  /** Null for a template, which has no substitutions. */
  rule: NumberRule | null;
  /** The exclusive upper bound of the number. */
  limit: number;
}

const skipSpace = (text: string, offset: number): number => (text.startsWith(' ', offset) ? offset + 1 : offset);

function computeValue({ base, divisor, from }: NumberRule, { quotient, remainder, value }: MatchState): number {
  if (value >= 0) return value;
  return quotient < 0 && remainder < 0 ? from : base + Math.max(0, quotient) * divisor + Math.max(0, remainder);
}

/** Whether a match of `pattern` can start with `initial`, or null if that depends on what follows `pattern`. */
function canStartWith(pattern: Pattern, initial: string, fold: Fold): boolean | null {
  if (typeof pattern === 'string')
    return pattern === OPTIONAL_SPACE || pattern === '' ? null : pattern[0] === initial || fold(pattern)[0] === initial;
  if (Array.isArray(pattern)) {
    let result: boolean | null = null;
    for (const item of pattern) result ??= canStartWith(item, initial, fold);
    return result;
  }
  if (!('any' in pattern)) return true;
  return pattern.any.some((option) => canStartWith(option, initial, fold) !== false);
}

/** The numbers below `limit` at the start of a text, by one rule set. Each `end` is relative to that start. */
interface ParseResult {
  limit: number;
  numbers: ParsedNumber[];
}

/** A parser's text has been through `fold`, which is applied to a fragment that does not match as it is. */
export function createParserFactory({ ruleSets }: LanguageRules, fold: Fold): (text: string) => NumberParser {
  const getRuleIndex = memoizeByReference(({ rules }: RuleSet) =>
    memoizeByString((initial) => rules.filter(({ pattern }) => canStartWith(pattern, initial, fold) !== false)),
  );
  // Texts share their suffixes: "five million" ends many numbers.
  const getResults = memoizeByString(() => new Map<RuleSet, ParseResult>(), {
    ...LARGE_VALUE_BOUNDS,
    keyLength: Infinity,
  });

  /** Appends to `matches` each state in which `pattern` can end. */
  function matchPattern(pattern: Pattern, state: MatchState, context: MatchContext, matches: MatchState[]): void {
    if (typeof pattern === 'string') {
      const offset = matchFragment(pattern, context.text, state.offset);
      if (offset >= 0)
        matches.push({ offset, quotient: state.quotient, remainder: state.remainder, value: state.value });
    } else if (Array.isArray(pattern)) {
      let states = [state];
      for (let index = 0; index < pattern.length && states.length > 0; index++) {
        const nextStates: MatchState[] = [];
        for (const current of states) matchPattern(pattern[index]!, current, context, nextStates);
        states = nextStates;
      }
      for (const match of states) matches.push(match);
    } else if ('ruleSet' in pattern) matchSubstitution(pattern, state, context, matches);
    else
      for (const option of 'any' in pattern ? pattern.any : Object.values(pattern.forms))
        matchPattern(option, state, context, matches);
  }

  /** Returns the offset after `fragment`, or -1. */
  function matchFragment(fragment: string, text: string, offset: number): number {
    if (fragment === OPTIONAL_SPACE || fragment === '') return offset;
    const start = skipSpace(text, offset);
    const spelling = text.startsWith(fragment, start) ? fragment : fold(fragment);
    return text.startsWith(spelling, start) ? start + spelling.length : -1;
  }

  function matchSubstitution(
    { operand, ruleSet }: Substitution,
    state: MatchState,
    { text, rule, limit }: MatchContext,
    matches: MatchState[],
  ): void {
    const { divisor, maxRemainder } = rule!;
    const isDigit = operand === 'remainderDigit';
    // Each operand's limit is lower than the number's, which ends the left recursion.
    const operandLimit =
      operand === 'value'
        ? limit
        : operand === 'quotient'
          ? Math.ceil(limit / divisor)
          : isDigit
            ? 10
            : maxRemainder + 1;
    for (const { value, end } of parseBelowLimit(ruleSet, text.slice(state.offset), operandLimit))
      matches.push({
        offset: state.offset + end,
        quotient: operand === 'quotient' ? value : state.quotient,
        remainder: operand === 'remainder' ? value : isDigit ? (value * divisor) / 10 : state.remainder,
        value: operand === 'value' ? value : state.value,
      });
  }

  function parseBelowLimit(ruleSet: RuleSet, text: string, limit: number): ParsedNumber[] {
    const results = getResults(text);
    const cached = results.get(ruleSet);
    if (cached && cached.limit >= limit) return cached.numbers.filter(({ value }) => value < limit);
    const numbers: ParsedNumber[] = [];
    for (const rule of getRuleIndex(ruleSet)(text.charAt(skipSpace(text, 0)))) {
      if (rule.from >= limit) continue;
      const matches: MatchState[] = [];
      matchPattern(rule.pattern, createState(0), { text, rule, limit: Math.min(limit, rule.to) }, matches);
      for (const match of matches) {
        const value = computeValue(rule, match);
        const isNew = !numbers.some((other) => other.value === value && other.end === match.offset);
        if (isNew && value < limit && appliesToValue(rule, value)) numbers.push({ value, end: match.offset });
      }
    }
    results.set(ruleSet, { limit, numbers });
    return numbers;
  }

  return (text) => ({
    parseNumbers: (kind, start) =>
      start < text.length
        ? parseBelowLimit(ruleSets[kind], text.slice(start), VALUE_LIMIT)
            .filter(({ end }) => end > 0)
            .map(({ value, end }) => ({ value, end: start + end }))
        : [],
    findTemplateEnds(template, start) {
      const matches: MatchState[] = [];
      if (template !== undefined)
        matchPattern(verbalizeTemplate(template), createState(start), { text, rule: null, limit: 0 }, matches);
      return matches.map(({ offset }) => offset);
    },
  });
}
