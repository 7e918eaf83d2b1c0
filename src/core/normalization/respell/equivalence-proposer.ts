import type { Equivalences } from './equivalences';
import { createRespelling, type Proposer } from './proposal';

/** Proposes every pair of spans in a window that an equivalence accepts. */
export function createEquivalenceProposer(equivalences: Equivalences): Proposer {
  const initials: number[] = [];
  return (pair, window, proposals) => {
    const { reference, hypothesis } = pair;
    for (let hypothesisIndex = window.hypothesisStart; hypothesisIndex < window.hypothesisEnd; hypothesisIndex++)
      initials[hypothesisIndex - window.hypothesisStart] = hypothesis.getTokenInitials(hypothesisIndex);
    for (let referenceStart = window.referenceStart; referenceStart < window.referenceEnd; referenceStart++) {
      const referenceInitials = reference.getTokenInitials(referenceStart);
      for (let hypothesisStart = window.hypothesisStart; hypothesisStart < window.hypothesisEnd; hypothesisStart++) {
        if (!(referenceInitials & initials[hypothesisStart - window.hypothesisStart]!)) continue;
        const matches = equivalences.findMatches(reference, referenceStart, hypothesis, hypothesisStart);
        for (const { firstEnd: referenceEnd, secondEnd: hypothesisEnd, rules, entry } of matches) {
          const spans = { referenceStart, referenceEnd, hypothesisStart, hypothesisEnd };
          proposals.push(createRespelling(pair, spans, rules, entry));
        }
      }
    }
  };
}
