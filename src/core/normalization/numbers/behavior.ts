import { isSolved } from '../respell/proposal';
import type { RuleBehavior, TokenContext } from '../rules/rule';
import { containsDigit } from '../token';
import { createQuantityCheck } from './match-check';
import { createDigitRegrouper } from './regroup';
import { createNumberRestyler } from './restyle';
import { createNumberVerbalizer } from './verbalizer';

export function createNumberBehavior({ getNumberAnalyzer, mask }: TokenContext): RuleBehavior {
  const analyzer = getNumberAnalyzer();
  const [restyle, regroup] = [createNumberRestyler(analyzer, mask), createDigitRegrouper(analyzer, mask)];
  return {
    verbalizer: { ...createNumberVerbalizer(analyzer, mask), acceptsMatch: createQuantityCheck(analyzer) },
    proposer(pair, window, proposals) {
      const hasDigits =
        containsDigit(pair.reference.passage.tokens, window.referenceStart, window.referenceEnd) ||
        containsDigit(pair.hypothesis.passage.tokens, window.hypothesisStart, window.hypothesisEnd);
      if (!hasDigits || isSolved(pair, window, proposals)) return;
      restyle(pair, window, proposals);
      regroup(pair, window, proposals);
    },
  };
}
