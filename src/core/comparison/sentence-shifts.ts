import { DELETION, HIT, INSERTION, type Operations } from '../alignment/operations';
import type { ScoredText } from '../normalization/token';

const SENTENCE_END = /[\n…\p{Sentence_Terminal}]/u;

function hasSentenceBoundaryBefore({ transcript, tokens }: ScoredText, tokenIndex: number): boolean {
  if (tokenIndex === 0 || tokenIndex === tokens.length) return true;
  return SENTENCE_END.test(transcript.text.slice(tokens[tokenIndex - 1]!.end - 1, tokens[tokenIndex]!.start));
}

/**
 * Returns the shift that makes the run of `length` operations at `step`, starting at `tokenIndex`, cover whole
 * sentences.
 */
function findSentenceShift(
  text: ScoredText,
  operations: Operations,
  step: number,
  tokenIndex: number,
  length: number,
): number {
  const isRepeatedToken = (firstIndex: number): boolean =>
    text.tokens[firstIndex]!.text === text.tokens[firstIndex + length]!.text;
  let maxBackwardShift = 0;
  let maxForwardShift = 0;
  while (operations[step - maxBackwardShift - 1] === HIT && isRepeatedToken(tokenIndex - maxBackwardShift - 1))
    maxBackwardShift++;
  while (operations[step + length + maxForwardShift] === HIT && isRepeatedToken(tokenIndex + maxForwardShift))
    maxForwardShift++;
  if (maxBackwardShift + maxForwardShift === 0) return 0;
  const coversWholeSentences = (shift: number): boolean =>
    hasSentenceBoundaryBefore(text, tokenIndex + shift) && hasSentenceBoundaryBefore(text, tokenIndex + shift + length);
  if (coversWholeSentences(0)) return 0;
  for (let shift = -maxBackwardShift; shift <= maxForwardShift; shift++) if (coversWholeSentences(shift)) return shift;
  return 0;
}

/**
 * Shifts runs of deletions or insertions onto whole sentences, in place, without changing any count. Dropping the
 * second sentence of "We came. We saw. We left." deletes "we saw" or, at the same cost, "saw we".
 */
export function shiftEditsToSentences(
  reference: ScoredText,
  hypothesis: ScoredText,
  operations: Operations,
): Operations {
  for (let step = 0, referenceIndex = 0, hypothesisIndex = 0; step < operations.length;) {
    const operation = operations[step]!;
    let length = 1;
    let shift = 0;
    if (operation === DELETION || operation === INSERTION) {
      while (operations[step + length] === operation) length++;
      shift =
        operation === DELETION
          ? findSentenceShift(reference, operations, step, referenceIndex, length)
          : findSentenceShift(hypothesis, operations, step, hypothesisIndex, length);
      if (shift !== 0) operations.fill(HIT, step, step + length).fill(operation, step + shift, step + shift + length);
    }
    const skippedHitCount = Math.max(0, shift);
    step += length + skippedHitCount;
    referenceIndex += skippedHitCount + (operation === INSERTION ? 0 : length);
    hypothesisIndex += skippedHitCount + (operation === DELETION ? 0 : length);
  }
  return operations;
}
