/** Integers with at most this many digits are exact in floating point. Longer ones are verbalized digit by digit. */
export const MAX_EXACT_DIGITS = 15;
export const VALUE_LIMIT = 10 ** MAX_EXACT_DIGITS;

/** Spells a part of the number with `ruleSet`. `remainderDigit` is the first digit of a remainder such as 500. */
export interface Substitution {
  operand: 'quotient' | 'remainder' | 'remainderDigit' | 'value';
  ruleSet: RuleSet;
}

/** Words by the plural category of the quotient. */
export interface PluralForms {
  forms: Record<string, string>;
  pluralRules: Intl.PluralRules;
}

/** A fragment, a sequence, a choice, or a part that depends on the number. */
export type Pattern = string | Pattern[] | { any: Pattern[] } | Substitution | PluralForms;

/** Applies to the numbers in [`from`, `to`) whose remainder is in [`minRemainder`, `maxRemainder`]. */
export interface NumberRule {
  pattern: Pattern;
  from: number;
  to: number;
  /** A number equals `base + quotient * divisor + remainder`. */
  base: number;
  divisor: number;
  minRemainder: number;
  maxRemainder: number;
}

/** Every rule that applies to a number is one way to spell it. */
export interface RuleSet {
  rules: NumberRule[];
}

export function floorToPowerOfTen(value: number): number {
  return 10 ** (String(value).length - 1);
}

export function getRemainder({ base, divisor }: NumberRule, value: number): number {
  return (value - base) % divisor;
}

export function appliesToValue(rule: NumberRule, value: number): boolean {
  if (value < rule.from || value >= rule.to) return false;
  const remainder = getRemainder(rule, value);
  return remainder >= rule.minRemainder && remainder <= rule.maxRemainder;
}

/** Returns a rule that spells the numbers in [`from`, `to`) with `ruleSet`. */
export function createDelegatingRule(ruleSet: RuleSet, from: number = 0, to: number = VALUE_LIMIT): NumberRule {
  return { pattern: { operand: 'value', ruleSet }, from, to, base: 0, divisor: 1, minRemainder: 0, maxRemainder: 0 };
}

/** Calls `visit` with each fragment of `pattern`, and with the rule set of each substitution. */
function forEachLeaf(pattern: Pattern, visit: (leaf: string | RuleSet) => void): void {
  if (typeof pattern === 'string') visit(pattern);
  else if ('ruleSet' in pattern) visit(pattern.ruleSet);
  else {
    const children = Array.isArray(pattern) ? pattern : 'any' in pattern ? pattern.any : Object.values(pattern.forms);
    for (const child of children) forEachLeaf(child, visit);
  }
}

/** Returns the fragments of `roots` and of every rule set that they refer to. */
export function listFragments(roots: readonly RuleSet[]): string[] {
  const [ruleSets, fragments] = [new Set(roots), new Set<string>()];
  for (const { rules } of ruleSets)
    for (const { pattern } of rules)
      forEachLeaf(pattern, (leaf) => (typeof leaf === 'string' ? fragments.add(leaf) : ruleSets.add(leaf)));
  return [...fragments];
}
