import type { Verbalization } from '../../respell/verbalization';
import { listAllWordings } from '../../respell/wordings';
import { appliesToValue, getRemainder, type NumberRule, type Pattern, type RuleSet } from './rule-set';

/** Returns every spelling of `value` by `ruleSet`, or null if no rule applies. */
export function spellNumber(ruleSet: RuleSet, value: number): Verbalization | null {
  const spellings = new Map<RuleSet, Map<number, Verbalization | null>>();
  // Equal subtrees are interned, because most genders and cases spell a given number alike.
  const ids = new Map<Verbalization, number>();
  const nodes = new Map<string, Verbalization>();

  function internNode(children: Verbalization[], isChoice: boolean): Verbalization {
    if (children.length === 1) return children[0]!;
    const key = `${isChoice} ${children.map((child) => ids.getOrInsert(child, ids.size)).join()}`;
    return nodes.getOrInsert(key, isChoice ? { any: children } : children);
  }

  function mergeOptions(options: (Verbalization | null)[]): Verbalization | null {
    const distinct = new Set<Verbalization>();
    for (const option of options) {
      if (option === null) continue;
      const isChoice = typeof option === 'object' && 'any' in option;
      for (const member of isChoice ? option.any : [option]) distinct.add(member);
    }
    return distinct.size > 0 ? internNode([...distinct], true) : null;
  }

  function expandPattern(pattern: Pattern, rule: NumberRule, number: number): Verbalization | null {
    if (typeof pattern === 'string') return pattern;
    if (Array.isArray(pattern)) {
      const items: Verbalization[] = [];
      for (const child of pattern) {
        const item = expandPattern(child, rule, number);
        if (item === null) return null;
        if (item !== '') items.push(item);
      }
      return items.length > 0 ? internNode(items, false) : '';
    }
    if ('any' in pattern) return mergeOptions(pattern.any.map((option) => expandPattern(option, rule, number)));
    const quotient = Math.floor(number / rule.divisor);
    if ('forms' in pattern) return pattern.forms[pattern.pluralRules.select(quotient)] ?? pattern.forms.other ?? null;
    const remainder = getRemainder(rule, number);
    const operands = { quotient, remainder, remainderDigit: (remainder * 10) / rule.divisor, value: number };
    const operand = operands[pattern.operand];
    return Number.isInteger(operand) ? applyRuleSet(pattern.ruleSet, operand) : null;
  }

  function applyRule(rule: NumberRule, number: number): Verbalization | null {
    const spelling = expandPattern(rule.pattern, rule, number);
    if (spelling === null || rule.from <= 10 || rule.to > 20) return spelling;
    // The parts of a teen are concatenated, so that "drei zehn" remains two numbers.
    return mergeOptions(listAllWordings(spelling).map((wording) => internNode(wording.split(/( )/), false)));
  }

  function applyRuleSet(current: RuleSet, number: number): Verbalization | null {
    return spellings
      .getOrInsertComputed(current, () => new Map())
      .getOrInsertComputed(number, () =>
        mergeOptions(
          current.rules.filter((rule) => appliesToValue(rule, number)).map((rule) => applyRule(rule, number)),
        ),
      );
  }

  return applyRuleSet(ruleSet, value);
}
