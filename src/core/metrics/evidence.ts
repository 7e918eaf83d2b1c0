import { forEachStep, HIT, INSERTION, type StepRange } from '../alignment/operations';
import { getTokenSteps } from '../comparison/alignment-steps';
import type { ComparedBatch, Comparison } from '../comparison/comparison';
import { collectExcerpts, type BatchExcerpts } from '../comparison/alignment-excerpts';
import { getPunctuationPairs } from './counters/punctuation-marks';
import { getBoundaryPairs } from './counters/sentence-boundaries';
import { findInventedSentences, alignSentences } from './counters/sentence-errors';
import { getFunctionWordPredicate } from './counters/word-classes';
import type { MarkPair } from './units/mark-pairs';
import { MARK_KINDS, type MarkKind } from '../comparison/marks';
import { getWordIds } from './units/vocabulary';

/** A count on a card whose cases can be listed. */
export type EvidenceQuery =
  | { kind: 'wrongSentences' | 'missedSentences' | 'inventedSentences' }
  | { kind: 'contentErrors' | 'functionErrors' | 'missedBoundaries' | 'insertedBoundaries' }
  | { kind: 'wrongMarks' | 'wrongBoundaries' }
  | { kind: 'rightMarks' | 'missedMarks' | 'falseMarks'; mark: MarkKind };

/** The word before each pair's mark, on the side that has the mark. */
function getMarkSteps(pairs: MarkPair[], { operations }: Comparison, side: keyof MarkPair): StepRange[] {
  const steps = pairs.length === 0 ? [] : getTokenSteps(operations, side);
  return pairs.map((pair) => steps[pair[side]!.token]!).map((step) => ({ stepStart: step, stepEnd: step + 1 }));
}

/** The word before each mark in `pairs`: the reference's mark if there is one. */
function getPairSteps(pairs: MarkPair[], comparison: Comparison): StepRange[] {
  return [
    ...getMarkSteps(
      pairs.filter(({ reference }) => reference),
      comparison,
      'reference',
    ),
    ...getMarkSteps(
      pairs.filter(({ reference }) => !reference),
      comparison,
      'hypothesis',
    ),
  ].sort((a, b) => a.stepStart - b.stepStart);
}

function findWordClassErrors(comparison: Comparison, selectFunctionWords: boolean): StepRange[] {
  const [reference, hypothesis] = getWordIds(comparison);
  const isFunctionWord = getFunctionWordPredicate(comparison.normalizer);
  const ranges: StepRange[] = [];
  forEachStep(comparison.operations, (operation, referenceIndex, hypothesisIndex, step) => {
    if (
      operation !== HIT &&
      isFunctionWord(operation === INSERTION ? hypothesis[hypothesisIndex]! : reference[referenceIndex]!) ===
        selectFunctionWords
    )
      ranges.push({ stepStart: step, stepEnd: step + 1 });
  });
  return ranges;
}

function findEvidence(comparison: Comparison, evidence: EvidenceQuery): StepRange[] {
  const { operations } = comparison;
  switch (evidence.kind) {
    case 'wrongSentences':
      return alignSentences(comparison).filter(({ errorCount }) => errorCount > 0);
    case 'missedSentences':
      return alignSentences(comparison).filter(({ isMissed }) => isMissed);
    case 'inventedSentences': {
      const steps = getTokenSteps(operations, 'hypothesis');
      return findInventedSentences(comparison).map(({ start, end }) => ({
        stepStart: steps[start]!,
        stepEnd: steps[end - 1]! + 1,
      }));
    }
    case 'contentErrors':
    case 'functionErrors':
      return findWordClassErrors(comparison, evidence.kind === 'functionErrors');
    case 'missedBoundaries':
      return getMarkSteps(
        getBoundaryPairs(comparison).filter(({ hypothesis }) => !hypothesis),
        comparison,
        'reference',
      );
    case 'insertedBoundaries':
      return getMarkSteps(
        getBoundaryPairs(comparison).filter(({ reference }) => !reference),
        comparison,
        'hypothesis',
      );
    case 'wrongBoundaries':
      return getPairSteps(
        getBoundaryPairs(comparison).filter(({ reference, hypothesis }) => !reference || !hypothesis),
        comparison,
      );
    case 'wrongMarks':
      return getPairSteps(
        getPunctuationPairs(comparison).filter(({ reference, hypothesis }) => reference?.kind !== hypothesis?.kind),
        comparison,
      );
    default: {
      const side = evidence.kind === 'falseMarks' ? 'hypothesis' : 'reference';
      const pairs = getPunctuationPairs(comparison).filter(
        (pair) =>
          pair[side]?.kind === MARK_KINDS.indexOf(evidence.mark) &&
          (pair.reference?.kind === pair.hypothesis?.kind) === (evidence.kind === 'rightMarks'),
      );
      return getMarkSteps(pairs, comparison, side);
    }
  }
}

export function listEvidence(
  { recordings }: ComparedBatch,
  { engine, evidence }: { engine: number; evidence: EvidenceQuery },
): BatchExcerpts {
  return collectExcerpts(
    recordings.map(({ comparisons }) => comparisons[engine]!),
    (comparison) => findEvidence(comparison, evidence),
    !evidence.kind.endsWith('Errors'),
  );
}
