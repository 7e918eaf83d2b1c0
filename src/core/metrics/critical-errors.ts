import type { CriticalKind } from '../model/critical-kinds';
import { formatCount, formatQuantity } from '../utils/format';
import {
  droppedWordCounter,
  inventedWordCounter,
  loopWordCounter,
  nameCounter,
  negationCounter,
  numberCounter,
} from './counters/critical-errors';
import { wordEditCounter } from './counters/word-edits';
import { definePooledRate, type Counter, type Metric } from './metric';
import { getTokenNote } from './notes';

export interface CriticalMetric<Id extends string = string> extends Metric<Id> {
  kind: CriticalKind;
  /** The field of the numerator. */
  errorField: string;
}

type SharedParts = Omit<CriticalMetric, 'id' | 'name' | 'shortName' | 'meaning'>;

const COMMON_FIELDS = { group: 'Critical errors', better: 'lower' } as const;

function defineMentionRate(kind: CriticalKind, counter: Counter, change: string): SharedParts {
  const [errorField, totalField] = counter.fields as [string, string];
  return {
    ...COMMON_FIELDS,
    kind,
    errorField,
    unbounded: kind !== 'name',
    getCounters: () => [counter],
    ...definePooledRate((counts) => [counts[errorField]!, counts[totalField]!], 'errors', `${kind}s`),
    formatFormula: (counts) =>
      `${formatCount(counts[errorField]!)} ${change} ÷ ${formatQuantity(counts[totalField]!, kind)} in the reference`,
    getDetails: (counts) => [
      `${formatCount(counts[errorField]!)} ${change}`,
      `${formatCount(counts[totalField]!)} in the reference`,
    ],
    explainNull: () => `No ${kind} was found in the reference.`,
  };
}

function definePassageRate(kind: CriticalKind, counter: Counter, change: string): SharedParts {
  const errorField = counter.fields[0]!;
  return {
    ...COMMON_FIELDS,
    kind,
    errorField,
    unbounded: kind !== 'dropped',
    getCounters: () => [wordEditCounter, counter],
    ...definePooledRate((counts) => [counts[errorField]!, counts.referenceWords!], `${change} words`, 'words'),
    formatFormula: (counts) =>
      `${formatCount(counts[errorField]!)} ${change} ÷ ${formatCount(counts.referenceWords!)} in the reference`,
    getDetails: (counts) => [`${formatCount(counts[errorField]!)} ${change}`],
    getNote: getTokenNote,
  };
}

const negationErrorRate: CriticalMetric<'negationErrorRate'> = {
  ...defineMentionRate('negation', negationCounter, 'lost or added'),
  id: 'negationErrorRate',
  name: 'Negation error rate',
  shortName: 'Negation errors',
  meaning: 'How often a negation was lost or added, as when “hasn’t” becomes “has”.',
};

const numberErrorRate: CriticalMetric<'numberErrorRate'> = {
  ...defineMentionRate('number', numberCounter, 'changed, lost or added'),
  id: 'numberErrorRate',
  name: 'Number error rate',
  shortName: 'Number errors',
  meaning: 'How often a quantity was lost, added, or changed in value, sign, unit or currency.',
};

const nameErrorRate: CriticalMetric<'nameErrorRate'> = {
  ...defineMentionRate('name', nameCounter, 'wrong'),
  id: 'nameErrorRate',
  name: 'Name error rate',
  shortName: 'Name errors',
  meaning: 'The share of the reference’s names that have a wrong word.',
};

const droppedWordRate: CriticalMetric<'droppedWordRate'> = {
  ...definePassageRate('dropped', droppedWordCounter, 'dropped'),
  id: 'droppedWordRate',
  name: 'Dropped passages',
  shortName: 'Dropped',
  meaning: 'The share of the reference’s words that were deleted in runs of five or more.',
};

const inventedWordRate: CriticalMetric<'inventedWordRate'> = {
  ...definePassageRate('invented', inventedWordCounter, 'invented'),
  id: 'inventedWordRate',
  name: 'Invented passages',
  shortName: 'Invented',
  meaning: 'The words that were inserted in runs of five or more, as a share of the reference.',
};

const loopWordRate: CriticalMetric<'loopWordRate'> = {
  ...definePassageRate('loop', loopWordCounter, 'repeated'),
  id: 'loopWordRate',
  name: 'Loops',
  shortName: 'Loops',
  meaning: 'The wrong words in phrases that the engine kept repeating, as a share of the reference.',
};

/** The metrics whose counts decide whether a recording failed. */
export const PASSAGE_METRICS = [droppedWordRate, inventedWordRate, loopWordRate];

/** In the order of `CRITICAL_KIND_IDS`. */
export const CRITICAL_METRICS = [negationErrorRate, numberErrorRate, nameErrorRate, ...PASSAGE_METRICS];
