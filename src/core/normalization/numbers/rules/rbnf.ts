import { OPTIONAL_SPACE } from '../../respell/verbalization';
import { foldUnicode } from '../../tokens/unicode-forms';
import { VALUE_LIMIT, type NumberRule, type Pattern, type RuleSet } from './rule-set';

// Compiles Unicode's rule-based number format (UTS #35, part 3), in which CLDR publishes its spell-out rules.

export interface CompiledRbnf {
  /** By name, such as `%spellout-ordinal-feminine`. The names of internal rule sets start with `%%`. */
  ruleSets: Map<string, RuleSet>;
  minusWords: string[];
  pointWords: string[];
}

export interface RbnfOptions {
  locale: string;
  /** Returns the spellings of a fragment. */
  expandFragment: (fragment: string) => Pattern;
}

interface SourceRule {
  from: number;
  divisor: number;
  body: string;
}

const OPERANDS = { '<': 'quotient', '>': 'remainder', '=': 'value' } as const;
const BODY_ITEM = /([<>=])(%[^<>=]*)?\1|\$\((\w+),(.*?)\)\$|[ ,-]+|\p{sc=Han}|[^<>=$ ,\-\u00ad\u200b\p{sc=Han}]+/gu;
/** A rule set whose only rule for integers is another rule set. Resolving these saves a level of every search. */
const ALIAS = /^(%[^:\n]+):\n(?:[-x].*\n)*0: =(%[^=]+)=;\n(?![\d-])/gm;
/** These substitutions print digits, or read them one by one, which needs no rule. */
const DIGIT_SUBSTITUTION = /[<>=][#0]|>>>|<%[^<]*<</;

/** Converts a fragment to the form of `Word.key`. */
function toKey(fragment: string): string {
  return foldUnicode(fragment).toLowerCase().replaceAll('ς', 'σ').replace(/'$/, '');
}

function parseSourceRule(descriptor: string, body: string): SourceRule | null {
  const match = /^(\d+)(?:\/(\d+))?$/.exec(descriptor.replaceAll(',', ''));
  if (!match || Number(match[1]) >= VALUE_LIMIT) return null;
  const [from, radix] = [Number(match[1]), Number(match[2] ?? 10)];
  let divisor = 1;
  while (divisor * radix <= from) divisor *= radix;
  return { from, divisor, body };
}

/** `[a|b]` is `a` if there is a remainder and `b` otherwise. */
function selectBranch(body: string, hasRemainder: boolean): string {
  return body.replace(/\[([^|\]]*)\|?([^\]]*)\]/, hasRemainder ? '$1' : '$2');
}

export function compileRbnf(source: string, { locale, expandFragment }: RbnfOptions): CompiledRbnf {
  const ruleSets = new Map<string, RuleSet>();
  const aliases = new Map(source.matchAll(ALIAS).map(([, name, target]) => [name!, target!]));
  const getRuleSet = (name: string): RuleSet =>
    aliases.has(name) ? getRuleSet(aliases.get(name)!) : ruleSets.getOrInsertComputed(name, () => ({ rules: [] }));
  const pluralRulesByType = new Map<string, Intl.PluralRules>();
  const [minusWords, pointWords] = [new Set<string>(), new Set<string>()];

  function compileBody(body: string, ownName: string): Pattern[] {
    return Array.from(body.matchAll(BODY_ITEM), ([item, operator, name, pluralType, forms]): Pattern => {
      if (operator) return { operand: OPERANDS[operator as '<'], ruleSet: getRuleSet(name ?? ownName) };
      if (!pluralType) return /^[ ,-]/.test(item) ? OPTIONAL_SPACE : expandFragment(toKey(item));
      const entries = forms!.matchAll(/(\w+)\{(.*?)\}/g).map(([, category, word]) => [category!, toKey(word!)]);
      const type = pluralType as Intl.PluralRuleType;
      const pluralRules = pluralRulesByType.getOrInsertComputed(type, () => new Intl.PluralRules(locale, { type }));
      return { forms: Object.fromEntries(entries), pluralRules };
    });
  }

  function compileRuleSet(name: string, sourceRules: readonly SourceRule[]): void {
    const { rules } = getRuleSet(name);
    sourceRules.forEach(({ from, divisor, body }, index) => {
      if (DIGIT_SUBSTITUTION.test(body)) return;
      const to = sourceRules[index + 1]?.from ?? VALUE_LIMIT;
      const addRule = (text: string, minRemainder: number, maxRemainder: number): void => {
        const base = text.includes('<') ? 0 : from - (from % divisor);
        rules.push({ pattern: compileBody(text, name), from, to, base, divisor, minRemainder, maxRemainder });
      };
      if (from % divisor !== 0 && body.includes('>')) {
        // Such a rule leaves the multiples of its divisor to the previous rule.
        const previous: NumberRule | undefined = rules.findLast((rule) => rule.minRemainder === 0);
        if (previous?.base === 0 && previous.divisor === divisor)
          rules.push({ ...previous, from, to, maxRemainder: 0 });
        addRule(selectBranch(body, true), 1, divisor - 1);
      } else if (body.includes('[')) {
        addRule(selectBranch(body, false), 0, 0);
        addRule(selectBranch(body, true), 1, divisor - 1);
      } else addRule(body, 0, divisor - 1);
    });
  }

  for (const section of source.split(/^(?=%)/m)) {
    const name = section.slice(0, section.indexOf(':'));
    const sourceRules: SourceRule[] = [];
    for (const [, descriptor = '', body = ''] of section.matchAll(/^([^:%\n]+): *'?(.*);/gm)) {
      const words = toKey(body.replace(/([<>])(?:%[^<>]*)?\1+/g, '')).trim();
      const isPlain = /^[\p{L}\p{M} ']+$/u.test(words);
      if (isPlain && descriptor === '-x' && body.endsWith('>')) minusWords.add(words);
      if (isPlain && /^x[.,]x$/.test(descriptor)) pointWords.add(words);
      const rule = parseSourceRule(descriptor, body);
      if (rule) sourceRules.push(rule);
    }
    if (aliases.has(name)) ruleSets.set(name, getRuleSet(name));
    else compileRuleSet(name, sourceRules);
  }
  return { ruleSets, minusWords: [...minusWords], pointWords: [...pointWords] };
}
