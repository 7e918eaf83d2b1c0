import type { Comparison } from '../../comparison/comparison';
import { findCriticalErrors } from '../../comparison/critical/find-critical-errors';
import { getReferenceNames } from '../../comparison/critical/names';
import { getReferenceNegations } from '../../comparison/critical/negations';
import { getReferenceQuantities } from '../../comparison/critical/quantities';
import { DELETION, HIT, INSERTION } from '../../alignment/operations';
import type { CriticalKind } from '../../model/critical-kinds';
import { findFirstIndex } from '../../utils/bisect';
import type { Counter, Counts } from '../metric';

/** Returns the sorted indexes of the items of `comparison`, which are steps or reference tokens. */
type IndexFinder = (comparison: Comparison) => number[];

/** A slice is counted in the context of its parent, so that the slices' counts add up to the parent's. */
function createIndexCounter(unit: 'step' | 'reference', findIndexes: IndexFinder): (comparison: Comparison) => number {
  const indexesByParent = new WeakMap<Comparison, number[]>();
  return (comparison) => {
    if (!comparison.parent) return findIndexes(comparison).length;
    const { ranges } = comparison.parent;
    const indexes = indexesByParent.getOrInsertComputed(comparison.parent.comparison, findIndexes);
    const countBefore = (limit: number): number => findFirstIndex(indexes.length, (index) => indexes[index]! >= limit);
    return ranges.reduce(
      (count, range) => count + countBefore(range[`${unit}End`]) - countBefore(range[`${unit}Start`]),
      0,
    );
  };
}

function createMentionCounter<Field extends string>(
  kind: CriticalKind,
  [errorField, totalField]: readonly [Field, Field],
  findReferenceIndexes: IndexFinder,
): Counter<Field> {
  const countErrors = createIndexCounter('step', (comparison) =>
    findCriticalErrors(comparison, [kind]).flatMap(({ count, range }) => Array<number>(count).fill(range.stepStart)),
  );
  const countMentions = createIndexCounter('reference', findReferenceIndexes);
  return {
    id: errorField,
    fields: [errorField, totalField],
    count: (comparison) =>
      ({ [errorField]: countErrors(comparison), [totalField]: countMentions(comparison) }) as Counts<Field>,
  };
}

export const negationCounter = createMentionCounter(
  'negation',
  ['negationErrors', 'negations'],
  ({ reference, normalizer }) => getReferenceNegations(reference, normalizer).map(([first]) => first!.start),
);

export const numberCounter = createMentionCounter('number', ['numberErrors', 'numbers'], ({ reference, normalizer }) =>
  getReferenceQuantities(reference, normalizer).map(([first]) => first!.start),
);

export const nameCounter = createMentionCounter('name', ['nameErrors', 'names'], (comparison) =>
  getReferenceNames(comparison).map(({ start }) => start),
);

function createPassageCounter<Field extends string>(
  kind: CriticalKind,
  field: Field,
  isCounted: (operation: number) => boolean,
): Counter<Field> {
  const countWords = createIndexCounter('step', (comparison) => {
    const steps: number[] = [];
    for (const { range } of findCriticalErrors(comparison, [kind]))
      for (let step = range.stepStart; step < range.stepEnd; step++)
        if (isCounted(comparison.operations[step]!)) steps.push(step);
    return steps;
  });
  return { id: field, fields: [field], count: (comparison) => ({ [field]: countWords(comparison) }) as Counts<Field> };
}

export const droppedWordCounter = createPassageCounter(
  'dropped',
  'droppedWords',
  (operation) => operation === DELETION,
);
export const inventedWordCounter = createPassageCounter(
  'invented',
  'inventedWords',
  (operation) => operation === INSERTION,
);
export const loopWordCounter = createPassageCounter(
  'loop',
  'loopWords',
  (operation) => operation !== HIT && operation !== DELETION,
);
