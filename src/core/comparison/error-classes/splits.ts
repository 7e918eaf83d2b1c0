import { toPlainWord, computeLetterDistance, MAX_NEAR_SPELLING_RATIO } from './spelling';

/** The words of one step of an alignment. The side that the step does not use is empty. */
export interface WordPair {
  referenceText: string;
  hypothesisText: string;
}

const MAX_SPLIT_STEPS = 4;

function concatenateSide(steps: readonly WordPair[], side: keyof WordPair): string {
  let letters = '';
  for (const step of steps) letters += step[side];
  return letters;
}

/** Returns the decrease in letter distance when the spaces between the words of `steps` are ignored. */
function computeJoinGain(steps: readonly WordPair[]): number {
  const separateDistance = steps.reduce(
    (sum, { referenceText, hypothesisText }) => sum + computeLetterDistance(referenceText, hypothesisText),
    0,
  );
  return (
    separateDistance -
    computeLetterDistance(concatenateSide(steps, 'referenceText'), concatenateSide(steps, 'hypothesisText'))
  );
}

function isDividedDifferently(steps: readonly WordPair[]): boolean {
  const [referenceText, hypothesisText] = [
    concatenateSide(steps, 'referenceText'),
    concatenateSide(steps, 'hypothesisText'),
  ];
  // Sandhi changes a letter or two at the word boundary.
  const maxDistance = MAX_NEAR_SPELLING_RATIO * Math.max(referenceText.length, hypothesisText.length);
  if (
    Math.abs(referenceText.length - hypothesisText.length) > maxDistance ||
    (referenceText[0] !== hypothesisText[0] && referenceText.at(-1) !== hypothesisText.at(-1))
  )
    return false;
  if (/\d/.test(referenceText + hypothesisText) || computeLetterDistance(referenceText, hypothesisText) > maxDistance)
    return false;
  const totalGain = computeJoinGain(steps);
  return (
    totalGain >= 2 && totalGain > computeJoinGain(steps.slice(1)) && totalGain > computeJoinGain(steps.slice(0, -1))
  );
}

/** Flags the steps, in a run of errors, whose words were only split or joined. */
export function flagSplitSteps(run: readonly WordPair[]): boolean[] {
  const steps = run.map(({ referenceText, hypothesisText }) => ({
    referenceText: toPlainWord(referenceText),
    hypothesisText: toPlainWord(hypothesisText),
  }));
  const flags = run.map(() => false);
  for (let start = 0; start < steps.length - 1; start++) {
    for (let end = Math.min(steps.length, start + MAX_SPLIT_STEPS); end > start + 1; end--) {
      if (!isDividedDifferently(steps.slice(start, end))) continue;
      flags.fill(true, start, end);
      start = end - 1;
    }
  }
  return flags;
}
