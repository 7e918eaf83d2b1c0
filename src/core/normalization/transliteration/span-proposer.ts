import { createRespelling, type Proposer } from '../respell/proposal';
import type { TokenizedPassage } from '../tokens/gaps';

/** Tokens of one text, end excluded. */
export interface PassageRange {
  passage: TokenizedPassage;
  start: number;
  end: number;
}

/** Calls `addMatch` for each span that starts in `first` and sounds like a span that starts in `second`. */
export type SpanFinder = (
  first: PassageRange,
  second: PassageRange,
  addMatch: (firstStart: number, firstEnd: number, secondStart: number, secondEnd: number) => void,
) => void;

/** Runs `findSpans` in both directions, so that the reference and the hypothesis are treated alike. */
export function createSpanProposer(findSpans: SpanFinder, mask: bigint): Proposer {
  return (pair, window, proposals) => {
    const reference = { passage: pair.reference.passage, start: window.referenceStart, end: window.referenceEnd };
    const hypothesis = { passage: pair.hypothesis.passage, start: window.hypothesisStart, end: window.hypothesisEnd };
    const propose = (
      referenceStart: number,
      referenceEnd: number,
      hypothesisStart: number,
      hypothesisEnd: number,
    ): void => {
      proposals.push(createRespelling(pair, { referenceStart, referenceEnd, hypothesisStart, hypothesisEnd }, mask));
    };
    findSpans(reference, hypothesis, propose);
    findSpans(hypothesis, reference, (firstStart, firstEnd, secondStart, secondEnd) =>
      propose(secondStart, secondEnd, firstStart, firstEnd),
    );
  };
}
