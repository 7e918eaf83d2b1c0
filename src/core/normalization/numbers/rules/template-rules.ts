import type { NumberRules } from '../../../languages/data';
import { parseTemplate, type VerbalizationTemplate } from '../../respell/template';
import { floorToPowerOfTen, VALUE_LIMIT, type NumberRule, type Pattern, type RuleSet } from './rule-set';

// Compiles the rules of a language file, whose syntax `NumberRules` describes.

export interface TemplateContext {
  cardinals: RuleSet;
  /** The rule set that spells `<`, if not `cardinals`. */
  quotients?: RuleSet;
  /** The rule set that spells `>`. */
  remainders: RuleSet;
  /** The template of `^`. */
  gap?: string | undefined;
}

type RuleRange = Pick<NumberRule, 'from' | 'to' | 'base' | 'divisor'>;

function compileTemplate(
  template: VerbalizationTemplate,
  hasRemainder: boolean,
  slots: Record<string, Pattern>,
): Pattern {
  const compile = (child: VerbalizationTemplate): Pattern => compileTemplate(child, hasRemainder, slots);
  if (typeof template === 'string') return template;
  if (Array.isArray(template)) return template.map(compile);
  if ('any' in template) return { any: template.any.map(compile) };
  if ('body' in template) return template.withRemainder === hasRemainder ? compile(template.body) : '';
  return slots[template.slot] ?? '';
}

/** Returns one rule for each kind of remainder: none, one that skips a decimal place, and any other. */
export function compileRule(source: string, range: RuleRange, context: TemplateContext): NumberRule[] {
  const { cardinals, quotients = cardinals, remainders, gap } = context;
  const maxGapRemainder = source.includes('^') ? range.divisor / 10 - 1 : 0;
  const createRule = (minRemainder: number, maxRemainder: number, gapSource: string): NumberRule[] => {
    if (minRemainder > maxRemainder) return [];
    const pattern = compileTemplate(parseTemplate(source), minRemainder > 0, {
      '<': { operand: 'quotient', ruleSet: quotients },
      '>': { operand: 'remainder', ruleSet: remainders },
      '~': { operand: 'remainderDigit', ruleSet: cardinals },
      '*': { operand: 'value', ruleSet: cardinals },
      '^': compileTemplate(parseTemplate(gapSource), false, {}),
    });
    return [{ pattern, ...range, minRemainder, maxRemainder }];
  };
  if (!/[>~]/.test(source)) return createRule(0, source.includes('*') ? range.divisor - 1 : 0, '');
  return [
    ...(/[[{]/.test(source) ? createRule(0, 0, '') : []),
    ...createRule(1, maxGapRemainder, gap ?? ''),
    ...createRule(maxGapRemainder + 1, range.divisor - 1, ''),
  ];
}

export function compileRules(rules: NumberRules, context: TemplateContext): NumberRule[] {
  const entries = Object.entries(rules)
    .map(([key, source]) => ({ from: Number(key), source, isRange: /^$|[<>~*]/.test(source) }))
    .sort((first, second) => first.from - second.from);
  return entries.flatMap(({ from, source, isRange }, index) => {
    if (source === '') return [];
    const to = isRange ? (entries.slice(index + 1).find((next) => next.isRange)?.from ?? VALUE_LIMIT) : from + 1;
    const range = source.includes('<')
      ? { from, to, base: 0, divisor: floorToPowerOfTen(from) }
      : { from, to, base: from, divisor: to - from };
    return compileRule(source, range, context);
  });
}
