import { DELETION, INSERTION, type AlignmentRange } from '../../alignment/operations';
import type { ComparedRecording, Comparison } from '../../comparison/comparison';
import { projectRanges } from '../../comparison/sentences';
import { getRowRanges } from './row-layout';
import { memoizeByReference } from '../../utils/memoize';
import { createWordSpan, type DiffSpan } from './diff-span';
import { createRowHeader, type DiffRowHeader } from './rows';
import { getStepsInRange, type AlignmentSide, type AlignmentStep } from '../../comparison/alignment-steps';
import { mapTokenIndex } from '../../comparison/graph/path-mapping';

/** A reference word or an insertion point, with each engine's word at that position. */
export interface InterlinearColumn {
  reference?: DiffSpan;
  hypotheses: (DiffSpan | undefined)[];
}

export interface InterlinearRow extends DiffRowHeader {
  columns: InterlinearColumn[];
}

/** Rows are split for the selected engine. Another engine's insertion run is truncated to this length. */
const MAX_OTHER_ENGINE_INSERTIONS = 12;

/** Projects the rows of the `selected` comparison onto another engine's alignment. */
const getRowProjector = memoizeByReference((selected: Comparison) => {
  const ranges = getRowRanges(selected).map(({ referenceStart, referenceEnd }) => ({
    start: referenceStart,
    end: referenceEnd,
  }));
  return memoizeByReference((other: Comparison): AlignmentRange[] =>
    other === selected ? getRowRanges(selected) : projectRanges(ranges, other.operations),
  );
});

const getTokenRanges = memoizeByReference(({ reference, operations }: Comparison): AlignmentRange[] =>
  projectRanges(
    reference.tokens.map((_, start) => ({ start, end: start + 1 })),
    operations,
  ),
);

/** The steps of `other` at the reference words of a row of `selected`, each with the index of its word there. */
function getRowSteps(selected: Comparison, other: Comparison, row: number): [AlignmentStep, number][] {
  if (other.reference === selected.reference)
    return getStepsInRange(other, getRowProjector(selected)(other)[row]!).map((step) => [step, step.referenceIndex]);
  const { referenceStart, referenceEnd } = getRowRanges(selected)[row]!;
  const steps: [AlignmentStep, number][] = [];
  for (let index = referenceStart; index < referenceEnd; index++) {
    const otherIndex = mapTokenIndex(selected, other, index);
    if (otherIndex === undefined) continue;
    for (const step of getStepsInRange(other, getTokenRanges(other)[otherIndex]!))
      steps.push([step, index + step.referenceIndex - otherIndex]);
  }
  return steps;
}

/** A column holds one word, so a written form that maps to several tokens is replaced by the scored words. */
function createCell(comparison: Comparison, step: AlignmentStep, side: AlignmentSide, asScored: boolean): DiffSpan {
  const { tokens } = comparison[side];
  const index = step[`${side}Index`];
  const { start, end } = tokens[index]!;
  const sharesSourceText =
    start === end || (tokens[index - 1]?.end ?? 0) > start || (tokens[index + 1]?.start ?? end) < end;
  return createWordSpan(comparison, step, side, asScored || sharesSourceText);
}

function createColumns(
  comparisons: Comparison[],
  engine: number,
  index: number,
  asScored: boolean,
): InterlinearColumn[] {
  const selected = comparisons[engine]!;
  const { referenceStart, referenceEnd } = getRowRanges(selected)[index]!;
  const createEmptyColumn = (): InterlinearColumn => ({ hypotheses: comparisons.map(() => undefined) });
  const slots = Array.from({ length: referenceEnd - referenceStart + 1 }, () => ({
    inserted: [] as InterlinearColumn[],
    word: createEmptyColumn(),
  }));

  comparisons.forEach((comparison, lineIndex) => {
    const insertionCounts = slots.map(() => 0);
    for (const [step, referenceIndex] of getRowSteps(selected, comparison, index)) {
      const { inserted, word } = slots[referenceIndex - referenceStart]!;
      if (step.operation === INSERTION) {
        const insertionCount = insertionCounts[referenceIndex - referenceStart]!++;
        const overflowCount = lineIndex === engine ? 0 : insertionCount - MAX_OTHER_ENGINE_INSERTIONS + 1;
        const column = (inserted[overflowCount > 0 ? MAX_OTHER_ENGINE_INSERTIONS : insertionCount] ??=
          createEmptyColumn());
        column.hypotheses[lineIndex] =
          overflowCount > 0
            ? { text: `+${overflowCount}`, step: step.step, side: 'hypothesis', edit: 'insertion' }
            : createCell(comparison, step, 'hypothesis', asScored);
        continue;
      }
      word.hypotheses[lineIndex] =
        step.operation === DELETION
          ? { text: '', step: step.step, side: 'hypothesis', edit: 'deletion' }
          : createCell(comparison, step, 'hypothesis', asScored);
      if (lineIndex === engine) word.reference = createCell(comparison, step, 'reference', asScored);
    }
  });
  return slots.flatMap(({ inserted, word }) => (word.reference ? [...inserted, word] : inserted));
}

export function createInterlinearRows(
  { comparisons }: ComparedRecording,
  engine: number,
  indexes: readonly number[],
  asScored: boolean,
): InterlinearRow[] {
  return indexes.map((index) => ({
    ...createRowHeader(comparisons[engine]!, index),
    columns: createColumns(comparisons, engine, index, asScored),
  }));
}
