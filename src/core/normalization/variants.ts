import { applyFolds, parseEquivalenceGroups, splitWordList } from '../languages/lists';
import { createReplacer, type PhraseReplacement } from './lists/replacer';
import type { RuleBehavior, RuleContext, TokenContext } from './rules/rule';
import { foldUnicode } from './tokens/unicode-forms';
import type { Fold } from './tokens/word';

type VariantLevel = 'scriptVariants' | 'looseVariants';

/** Maps built-in and user loanwords, without their last vowel, to an index in the user's list, or -1. */
function getLoanwordStems(
  { language: { data }, loanwords }: RuleContext,
  fold: (text: string) => string,
): Map<string, number> {
  const { long, short } = data.loanwordEnding!;
  const getStem = (word: string): string =>
    fold(foldUnicode(word.trim())).replace(new RegExp(`(?:${long}|${short})$`), '');
  const stems = new Map(splitWordList(data.loanwords).map((word) => [getStem(word), -1]));
  loanwords.forEach((word, index) => stems.set(getStem(word), index));
  stems.delete('');
  return stems;
}

/** Writes a listed loanword's last vowel long, alone and before up to three endings. */
function createLoanwordFold(context: RuleContext, fold: (text: string) => string): Fold {
  const { long, short } = context.language.data.loanwordEnding!;
  const stems = getLoanwordStems(context, fold);
  const endings = new RegExp(`^(?:${context.language.caseEndings.map(fold).join('|')}){0,3}$`);
  return (text, word) => {
    if (text.length > 64) return text;
    for (let offset = text.indexOf(short); offset > 0; offset = text.indexOf(short, offset + 1)) {
      const index = stems.get(text.slice(0, offset));
      if (index === undefined || !endings.test(text.slice(offset + 1))) continue;
      if (word) word.loanword = index;
      return text.slice(0, offset) + long + text.slice(offset + 1);
    }
    return text;
  };
}

/** The rewrites of a level that look at one word, or one character, at a time. */
export async function createVariantFold(context: RuleContext, level: VariantLevel): Promise<Fold | null> {
  const { data, spaced } = context.language;
  const variants = data[level];
  if (!variants) return null;
  const convert = await variants.load?.();
  const foldLetters = (text: string): string => applyFolds(convert?.(text) ?? text, variants.folds);
  const groups = spaced ? parseEquivalenceGroups(variants.words).map((group) => group.map(foldLetters)) : [];
  const canonicalWords = new Map(groups.flatMap(([first, ...others]) => others.map((other) => [other, first!])));
  const foldLoanword =
    spaced && data.loanwordEnding && level === 'scriptVariants' ? createLoanwordFold(context, foldLetters) : null;
  return (text, word) => {
    const folded = foldLetters(text);
    return canonicalWords.get(folded) ?? foldLoanword?.(folded, word) ?? folded;
  };
}

/** Where a token is a character, listed words are phrases. */
export function createVariantPhraseBehavior(context: TokenContext, level: VariantLevel): RuleBehavior {
  const { data, spaced } = context.language;
  if (spaced) return {};
  const replacements = parseEquivalenceGroups(data[level]?.words).flatMap(([to, ...others]) =>
    others.map((from): PhraseReplacement => ({ from, to: to!, isProtected: true })),
  );
  if (data.loanwordEnding && level === 'scriptVariants') {
    for (const [stem, index] of getLoanwordStems(context, (text) => text)) {
      const entry = index < 0 ? undefined : ({ list: 'loanwords', index } as const);
      replacements.push({ from: stem + data.loanwordEnding.long, to: stem, entry, isProtected: true });
    }
  }
  return replacements.length > 0 ? { edit: createReplacer(replacements, context.mask, context) } : {};
}
