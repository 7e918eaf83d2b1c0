import type { Language } from '../../../languages/language';
import type { NumberRules } from '../../../languages/data';
import { parseEquivalenceGroups } from '../../../languages/lists';
import { verbalizeTemplate } from '../../respell/template';
import { compileRbnf } from './rbnf';
import { createDelegatingRule, type NumberRule, type Pattern, type RuleSet } from './rule-set';
import { compileRule, compileRules } from './template-rules';

/** A `year` is also any number that is counted in hundreds. A `time` is the hour times 100, plus the minutes. */
export type NumberKind = 'cardinal' | 'ordinal' | 'year' | 'time';

export interface LanguageRules {
  ruleSets: Record<NumberKind, RuleSet>;
  /** Templates. */
  minus: string;
  point: string;
}

/** Every gender and case is included. Forms for cheques and calendars are not spoken. */
const CLDR_NAMES = {
  cardinal: /^%spellout-(?:numbering$|(?:cardinal|construct)(?!.*(?:financial|verbose)))/,
  ordinal: /^%spellout-ordinal(?!.*verbose)/,
  year: /^%spellout-numbering-year$/,
};

/** Combines a language's CLDR rules with the rules and spellings that its file adds. */
export function compileLanguageRules({ data: { numbers: data }, spelloutRules }: Language): LanguageRules {
  const spellings = new Map(
    parseEquivalenceGroups(data?.spellings).map((group) => [group[0]!, verbalizeTemplate(`(${group.join('|')})`)]),
  );
  const expandFragment = (fragment: string): Pattern => spellings.get(fragment) ?? fragment;
  const locales = spelloutRules.map(({ locale, source }) => compileRbnf(source, { locale, expandFragment }));
  const findRuleSets = (pattern: RegExp): RuleSet[] => [
    ...new Set(
      locales.flatMap(({ ruleSets }) =>
        [...ruleSets].flatMap(([name, ruleSet]) => (pattern.test(name) ? ruleSet : [])),
      ),
    ),
  ];
  const [cardinal, ordinal]: [RuleSet, RuleSet] = [{ rules: [] }, { rules: [] }];

  /** The file's rules are added to each CLDR rule set, so that they also apply within a larger number. */
  function addRules(union: RuleSet, members: RuleSet[], fileRules: NumberRules = {}): void {
    const rules = compileRules(fileRules, { cardinals: cardinal, remainders: union, gap: data?.gap });
    union.rules = members.length > 0 ? members.map((member) => createDelegatingRule(member)) : rules;
    if (rules.length === 0) return;
    const fileRule = createDelegatingRule({ rules }, rules[0]!.from, Math.max(...rules.map(({ to }) => to)));
    for (const member of members) member.rules.push(fileRule);
  }

  function compilePairRule(source: string, from: number, to: number, quotients: RuleSet): NumberRule[] {
    const context = { cardinals: cardinal, quotients, remainders: cardinal, gap: data?.gap };
    return compileRule(source, { from, to, base: 0, divisor: 100 }, context);
  }

  addRules(cardinal, findRuleSets(CLDR_NAMES.cardinal), data?.cardinals);
  addRules(ordinal, findRuleSets(CLDR_NAMES.ordinal), data?.ordinals);
  const yearRules = data?.hundreds
    ? compilePairRule(data.hundreds.rule, data.hundreds.from, 10_000, cardinal)
    : findRuleSets(CLDR_NAMES.year).map((ruleSet) => createDelegatingRule(ruleSet, 1000, 10_000));
  const joinWords = (words: string[], fallback: string): string => `(${[...new Set(words)].join('|') || fallback})`;
  const minusWords = locales.flatMap((locale) => locale.minusWords);
  const pointWords = locales.flatMap((locale) => locale.pointWords);
  return {
    ruleSets: {
      cardinal,
      ordinal,
      year: { rules: yearRules },
      time: { rules: data?.time ? compilePairRule(data.time, 0, 2500, data.hasOrdinalHours ? ordinal : cardinal) : [] },
    },
    minus: data?.minus ?? joinWords(minusWords, '-'),
    point: data?.point ?? joinWords(pointWords, '.'),
  };
}
