import {
  DELETION,
  findErrorRanges,
  forEachStep,
  HIT,
  INSERTION,
  type AlignmentRange,
  type Operations,
} from '../../alignment/operations';
import type { Normalizer } from '../../normalization/normalizer';
import type { ScoredText } from '../../normalization/token';
import { findMarkupBranches, type ReferenceBranch } from './branches';

/** A reference that is shorter than another by this many tokens at one location lacks a passage. */
const MIN_MISSING_PASSAGE_LENGTH = { spaced: 40, unspaced: 100 };

/** Common words of a missing passage match by chance, up to this many in a row. */
const MAX_CHANCE_HITS = 2;

/** The longer side of a missing passage has at least this many times the tokens of the shorter. */
const MIN_LENGTH_RATIO = 4;

/** The ranges of an alignment of two references in which one lacks a passage. */
export function findMissingPassages(operations: Operations, spaced: boolean): AlignmentRange[] {
  const minLength = MIN_MISSING_PASSAGE_LENGTH[spaced ? 'spaced' : 'unspaced'];
  return findErrorRanges(operations, MAX_CHANCE_HITS).filter((range) => {
    const lengths = [range.referenceEnd - range.referenceStart, range.hypothesisEnd - range.hypothesisStart];
    const [shorter, longer] = [Math.min(...lengths), Math.max(...lengths)];
    return longer - shorter >= minLength && longer >= MIN_LENGTH_RATIO * shorter;
  });
}

/** Runs of steps with the same non-zero key. */
function groupSteps(
  operations: Operations,
  getKey: (step: number, referenceIndex: number) => number,
): AlignmentRange[] {
  const ranges: AlignmentRange[] = [];
  let previousKey = 0;
  forEachStep(operations, (operation, referenceStart, hypothesisStart, step) => {
    const key = getKey(step, referenceStart);
    const ends = {
      stepEnd: step + 1,
      referenceEnd: referenceStart + Number(operation !== INSERTION),
      hypothesisEnd: hypothesisStart + Number(operation !== DELETION),
    };
    if (key !== 0 && key === previousKey) Object.assign(ranges.at(-1)!, ends);
    else if (key !== 0) ranges.push({ stepStart: step, referenceStart, hypothesisStart, ...ends });
    previousKey = key;
  });
  return ranges;
}

/**
 * Appends to `branches` the differences of `other`, the reference named `source`, from the first reference. No
 * branch spans two values of `tokenTurns`.
 */
export function mergeReference(
  branches: ReferenceBranch[],
  written: ScoredText,
  tokenTurns: Int32Array,
  other: { text: ScoredText; source: string },
  normalizer: Normalizer,
): void {
  // Respelled, the other reference has no branch where it differs only in formatting.
  const { hypothesis: text, operations } = normalizer.align(written, other.text);
  const isMissing = new Uint8Array(operations.length).fill(Number(written.tokens.length === 0));
  const requiredIndexes = branches.filter(({ kind }) => kind === 'required').map(({ start }) => start);
  const isSupplied = new Uint8Array(operations.length);
  for (const { stepStart, stepEnd, referenceStart, referenceEnd } of findMissingPassages(
    operations,
    normalizer.language.spaced,
  )) {
    isMissing.fill(1, stepStart, stepEnd);
    if (requiredIndexes.some((index) => index >= referenceStart && index <= referenceEnd))
      isSupplied.fill(1, stepStart, stepEnd);
  }
  const getOffset = (start: number, end: number): number =>
    start < end || start === 0 ? (written.tokens[start]?.start ?? 0) : written.tokens[start - 1]!.start;
  const origin = { alternation: null, source: other.source, variant: other.source };

  const ranges = groupSteps(operations, (step, referenceIndex) => {
    const isInsertion = operations[step] === INSERTION;
    if (isMissing[step]) return isInsertion && !isSupplied[step] ? -1 : 0;
    return operations[step] === HIT ? 0 : 1 + (tokenTurns[Math.max(0, referenceIndex - Number(isInsertion))] ?? 0);
  });
  const wildcardIndexes = new Set(branches.filter(({ kind }) => kind === 'wildcard').map(({ start }) => start));
  for (const { stepStart, referenceStart: start, referenceEnd: end, hypothesisStart, hypothesisEnd } of ranges) {
    const kind = isMissing[stepStart] ? 'required' : 'alternative';
    const tokens = { start: hypothesisStart, end: hypothesisEnd };
    branches.push({ start, end, kind, offset: getOffset(start, end), text, tokens, ...origin });
  }

  // The other reference's own markup carries over where it covers shared words, and its tags everywhere.
  const steps = [...operations.keys()].filter((step) => operations[step] !== DELETION);
  const writtenIndexes: number[] = [];
  forEachStep(operations, (operation, index) => operation !== DELETION && writtenIndexes.push(index));
  for (const branch of findMarkupBranches(text, normalizer)) {
    const start = writtenIndexes[branch.start] ?? written.tokens.length;
    const end = start + branch.end - branch.start;
    const firstStep = steps[branch.start] ?? operations.length;
    const isShared = operations.subarray(firstStep, firstStep + end - start).every((operation) => operation === HIT);
    if (isShared && !(branch.kind === 'wildcard' && wildcardIndexes.has(start)))
      branches.push({ ...branch, start, end, offset: getOffset(start, end), source: other.source });
  }
}
