import { alignWords } from '../../alignment/align';
import { countAlignmentErrors, DELETION, forEachStep, INSERTION } from '../../alignment/operations';
import type { Proposer } from '../respell/proposal';
import type { Token } from '../token';
import { tokenizeWords } from '../tokens/tokenize';
import type { Word } from '../tokens/word';
import type { NumberAnalyzer } from './analyzer';
import type { DigitGroup, DigitRun } from './digit-strings';

/** No phone, card or account number is longer, and the alignment of two runs takes quadratic time. */
const MAX_DIGITS = 40;

const joinDigits = ({ groups }: DigitRun): string => groups.map(({ digits }) => digits).join('');

/** Returns the hypothesis digits that align with each reference group, or null if the strings are unrelated. */
function distributeDigits(reference: DigitRun, hypothesis: DigitRun): string[] | null {
  const [referenceDigits, hypothesisDigits] = [joinDigits(reference), joinDigits(hypothesis)];
  // Only a shared verbalization may make equal digits match.
  if (referenceDigits === hypothesisDigits) return null;
  const lengths = [referenceDigits.length, hypothesisDigits.length];
  if (Math.min(...lengths) < 2 || Math.max(...lengths) > MAX_DIGITS) return null;
  const operations = alignWords(referenceDigits.split(''), hypothesisDigits.split(''));
  const hasSimilarLength = Math.abs(referenceDigits.length - hypothesisDigits.length) <= 1;
  if (!hasSimilarLength && countAlignmentErrors(operations) > referenceDigits.length / 2) return null;
  const groupIndexes = reference.groups.flatMap(({ digits }, index) => Array.from(digits, () => index));
  const distributed = reference.groups.map(() => '');
  let groupIndex = 0;
  forEachStep(operations, (operation, referenceIndex, hypothesisIndex) => {
    if (operation !== INSERTION) groupIndex = groupIndexes[referenceIndex]!;
    if (operation !== DELETION) distributed[groupIndex] += hypothesisDigits[hypothesisIndex]!;
  });
  return distributed;
}

/** Proposes to group a misrecognized digit string as the reference does, so that its cost is independent of layout. */
export function createDigitRegrouper({ vocabulary, digitRuns }: NumberAnalyzer, mask: bigint): Proposer {
  const getWords = (text: string): Word[] => tokenizeWords(vocabulary.lexicon, text);

  function formatGroup(tokens: readonly Token[], group: DigitGroup, digits: string): Word[] {
    const words = tokens.slice(group.start, group.end).map(({ word }) => word);
    if (digits === group.digits) return words;
    if (group.digits.length > 1) return getWords(digits);
    return digits.split('').flatMap((digit) => (words[0]!.hasDigit ? getWords(digit) : digitRuns.getDigitWords(digit)));
  }

  return ({ reference: { passage: reference }, hypothesis: { passage: hypothesis } }, window, proposals) => {
    const { referenceStart, referenceEnd, hypothesisStart, hypothesisEnd } = window;
    const referenceRuns = digitRuns.findRuns(reference, referenceStart, referenceEnd);
    if (!referenceRuns.some((run) => joinDigits(run).length > 1)) return;
    for (const hypothesisRun of digitRuns.findRuns(hypothesis, hypothesisStart, hypothesisEnd)) {
      for (const referenceRun of referenceRuns) {
        if (!referenceRun.isDigitString && !hypothesisRun.isDigitString) continue;
        const distributed = distributeDigits(referenceRun, hypothesisRun);
        if (!distributed) continue;
        proposals.push({
          referenceStart: referenceRun.groups[0]!.start,
          referenceEnd: referenceRun.groups.at(-1)!.end,
          hypothesisStart: hypothesisRun.groups[0]!.start,
          hypothesisEnd: hypothesisRun.groups.at(-1)!.end,
          words: referenceRun.groups.flatMap((group, index) =>
            formatGroup(reference.tokens, group, distributed[index]!),
          ),
          rules: mask,
          inexact: true,
        });
      }
    }
  };
}
