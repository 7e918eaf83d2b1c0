import type { Settings } from '../../model/settings';
import { getCauseMask } from '../rules/registry';
import type { RuleBehavior, TokenContext } from '../rules/rule';
import type { ListEntry, ScoredText } from '../token';
import { isUpperCase, type CaseMatcher } from './case-matcher';
import { createReplacer } from './replacer';

type UserLists = Pick<Settings, 'replacements' | 'ignored' | 'loanwords'>;
type ListContext = Pick<TokenContext, 'lexicon' | 'scoredFormatting'>;

function reportLoanwords(text: ScoredText): ScoredText {
  const loanwordTokens = text.tokens.filter(({ word }) => word.loanword >= 0);
  return {
    ...text,
    appliedEntries: [
      ...text.appliedEntries,
      ...loanwordTokens.map(({ word }): ListEntry => ({ list: 'loanwords', index: word.loanword })),
    ],
  };
}

/** The rewrites of the user's lists. They run before the built-in rules, which then apply to their output. */
export function createUserListBehaviors(
  { replacements, ignored, loanwords }: UserLists,
  context: ListContext,
  caseMatcher: CaseMatcher,
): RuleBehavior[] {
  const replacementEntries = replacements.map(({ from, to }, index) => ({
    from,
    to,
    entry: { list: 'replacements' as const, index },
    // In "emergency room → ER" the capitals mark an acronym, not a filler.
    isProtected: isUpperCase(to) && !isUpperCase(from),
  }));
  const ignoredEntries = ignored.map((from, index) => ({
    from,
    to: '',
    entry: { list: 'ignored' as const, index },
    isProtected: false,
  }));
  return [
    loanwords.length > 0 ? { edit: reportLoanwords } : {},
    replacementEntries.length > 0
      ? { edit: createReplacer(replacementEntries, getCauseMask('replacements'), context, caseMatcher) }
      : {},
    ignoredEntries.length > 0
      ? { edit: createReplacer(ignoredEntries, getCauseMask('ignored'), context, caseMatcher) }
      : {},
  ];
}
