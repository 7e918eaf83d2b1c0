import { DELETION, forEachStep, HIT, INSERTION, type AlignmentRange } from '../alignment/operations';
import type { TextRange } from '../model/study';
import { findRemovedRuns, toDifferenceTexts } from '../normalization/lists/counted-words';
import { getCauseMask, getCausesInMask, RULES, type CauseId } from '../normalization/rules/registry';
import type { ScoredText, Token } from '../normalization/token';
import { findFirstIndex } from '../utils/bisect';
import { memoizeByString } from '../utils/memoize';
import { getTokenSteps, type AlignmentSide } from './alignment-steps';
import type { Comparison } from './comparison';

/** Text that the two sides wrote differently at no cost. A text is empty if a rule removed the other side's word. */
export interface ForgivenDifference {
  cause: CauseId;
  referenceText: string;
  hypothesisText: string;
  step: number;
  /** The side that `range` is in: the reference, unless only the hypothesis has text. */
  side: AlignmentSide;
  range: TextRange;
}

/** Hits whose written forms differ. */
export interface ForgivenMatch extends ForgivenDifference {
  tokens: AlignmentRange;
}

const [CASE_MASK, PUNCTUATION_MASK, UNICODE_MASK] = [
  getCauseMask('case'),
  getCauseMask('punctuation'),
  getCauseMask('unicode'),
];
const BASIC_MASK = CASE_MASK | PUNCTUATION_MASK | UNICODE_MASK;

const EQUIVALENCE_MASK = RULES.reduce(
  (mask, { id, kind }) => (kind === 'equivalence' ? mask | getCauseMask(id) : mask),
  getCauseMask('equivalents'),
);

const getLastCause = memoizeByString((mask) => getCausesInMask(BigInt(mask)).at(-1)!.id);

/** Tokens carry every rule that touched them, so the one that decided is an equivalence, or else the latest rewrite that only one side has. */
function selectCause(referenceMask: bigint, hypothesisMask: bigint, isCaseOnly: boolean): CauseId {
  const mask = referenceMask | hypothesisMask;
  const candidates = [
    isCaseOnly ? mask & CASE_MASK : 0n,
    hypothesisMask & EQUIVALENCE_MASK,
    (referenceMask ^ hypothesisMask) & ~BASIC_MASK,
    mask & ~BASIC_MASK,
    mask & UNICODE_MASK,
    mask,
  ];
  return getLastCause(String(candidates.find(Boolean)));
}

function getWrittenText({ transcript, tokens }: ScoredText, start: number, end: number): string {
  return transcript.text.slice(tokens[start]!.start, tokens[end - 1]!.end);
}

function combineMasks(tokens: readonly Token[], start: number, end: number): bigint {
  let mask = 0n;
  for (let index = start; index < end; index++) mask |= tokens[index]!.rules;
  return mask;
}

function describeMatch({ reference, hypothesis }: Comparison, tokens: AlignmentRange): ForgivenMatch | null {
  const { referenceStart, referenceEnd, hypothesisStart, hypothesisEnd } = tokens;
  const referenceMask = combineMasks(reference.tokens, referenceStart, referenceEnd);
  const hypothesisMask = combineMasks(hypothesis.tokens, hypothesisStart, hypothesisEnd);
  if (!referenceMask && !hypothesisMask) return null;
  const referenceWritten = getWrittenText(reference, referenceStart, referenceEnd);
  const hypothesisWritten = getWrittenText(hypothesis, hypothesisStart, hypothesisEnd);
  if (referenceWritten === hypothesisWritten) return null;
  const [referenceText, hypothesisText] = toDifferenceTexts(referenceWritten, hypothesisWritten);
  if (referenceText === hypothesisText || !referenceText || !hypothesisText) return null;
  const cause = selectCause(
    referenceMask,
    hypothesisMask,
    referenceText.toLowerCase() === hypothesisText.toLowerCase(),
  );
  const range = { start: reference.tokens[referenceStart]!.start, end: reference.tokens[referenceEnd - 1]!.end };
  return { cause, referenceText, hypothesisText, step: tokens.stepStart, side: 'reference', range, tokens };
}

/** Returns the runs of hits whose written forms differ. Tokens that share a written form are one run, if all are hits. */
export function findForgivenMatches(comparison: Comparison): ForgivenMatch[] {
  const { reference, hypothesis, operations, normalizer } = comparison;
  const sharesForm = (tokens: readonly Token[], index: number): boolean =>
    index > 0 && index < tokens.length && tokens[index]!.start < tokens[index - 1]!.end;
  const matches: ForgivenMatch[] = [];
  let [stepStart, referenceStart, hypothesisStart, hasError] = [0, 0, 0, false];
  forEachStep(operations, (operation, referenceIndex, hypothesisIndex, step) => {
    hasError ||= operation !== HIT;
    const referenceEnd = referenceIndex + Number(operation !== INSERTION);
    const hypothesisEnd = hypothesisIndex + Number(operation !== DELETION);
    if (sharesForm(reference.tokens, referenceEnd) || sharesForm(hypothesis.tokens, hypothesisEnd)) return;
    const tokens = { stepStart, stepEnd: step + 1, referenceStart, referenceEnd, hypothesisStart, hypothesisEnd };
    const match = hasError ? null : describeMatch(comparison, tokens);
    const previous = matches.at(-1);
    // Where a token is a character, adjacent differences of one cause are one word.
    if (
      match &&
      !normalizer.language.spaced &&
      previous?.tokens.stepEnd === stepStart &&
      previous.cause === match.cause &&
      previous.range.end === match.range.start
    )
      matches[matches.length - 1] =
        describeMatch(comparison, { ...previous.tokens, stepEnd: step + 1, referenceEnd, hypothesisEnd }) ?? previous;
    else if (match) matches.push(match);
    [stepStart, referenceStart, hypothesisStart, hasError] = [step + 1, referenceEnd, hypothesisEnd, false];
  });
  return matches;
}

function findRemovals(comparison: Comparison, side: AlignmentSide): ForgivenDifference[] {
  const { transcript, tokens } = comparison[side];
  const runs = findRemovedRuns(comparison[side]);
  const tokenSteps = runs.length > 0 ? getTokenSteps(comparison.operations, side) : [];
  return runs.flatMap(({ start, end, rules }) => {
    const [text] = toDifferenceTexts(transcript.text.slice(start, end), '');
    if (!/[\p{L}\p{N}]/u.test(text)) return [];
    const step =
      tokenSteps[findFirstIndex(tokens.length, (index) => tokens[index]!.start >= end)] ?? comparison.operations.length;
    const [referenceText, hypothesisText] = side === 'reference' ? [text, ''] : ['', text];
    return { cause: selectCause(rules, 0n, false), referenceText, hypothesisText, step, side, range: { start, end } };
  });
}

/** Returns the matches, and the removed words that the other side does not also have before the same step. */
export function findForgivenDifferences(comparison: Comparison): ForgivenDifference[] {
  const getKey = ({ step, referenceText, hypothesisText }: ForgivenDifference): string =>
    `${step} ${referenceText}${hypothesisText}`;
  const hypothesisRemovals = Map.groupBy(findRemovals(comparison, 'hypothesis'), getKey);
  const referenceRemovals = findRemovals(comparison, 'reference').filter(
    (removal) => !hypothesisRemovals.get(getKey(removal))?.pop(),
  );
  return [findForgivenMatches(comparison), referenceRemovals, ...hypothesisRemovals.values()].flat();
}
