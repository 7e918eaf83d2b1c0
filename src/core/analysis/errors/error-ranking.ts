import type { EditName } from '../../alignment/operations';
import { hashText } from '../../utils/hash';
import type { ErrorKind } from '../../comparison/error-classes/kinds';
import type { WordPair } from '../../comparison/error-classes/splits';

export interface ErrorFilter {
  /** Ranks by the counts of the engine at this plan index only. */
  engine?: number;
  edit?: Exclude<EditName, 'hit'>;
  kind?: ErrorKind;
  /** Text that either side must contain. */
  search?: string;
}

export interface ErrorRow extends WordPair {
  /** The kind of most of its occurrences. */
  kind: ErrorKind;
  /** Occurrences for each engine, including those nested in a longer phrase. */
  counts: number[];
  /** Occurrences for the filter's engine or for all, the recordings they are in, and the word errors they make. */
  total: number;
  recordingCount: number;
  wordErrors: number;
}

export interface ErrorRanking {
  rows: ErrorRow[];
  /** How many different errors pass the filter, listed or not. */
  distinctCount: number;
  /** The word errors in all of those, for each engine. */
  wordErrors: number[];
}

export const ERROR_INDEX_PARTITIONS = 16;

/** Returns the partition of the error index that contains every occurrence of an error. */
export function getErrorPartition({ referenceText, hypothesisText }: WordPair): number {
  return ((hashText(referenceText) + 31 * hashText(hypothesisText)) >>> 8) % ERROR_INDEX_PARTITIONS;
}

type CountedPair = WordPair & { total: number };

/** Breaks ties by length, then by spelling, so that the order never depends on the batching. */
export function compareErrorFrequency(a: CountedPair, b: CountedPair): number {
  const order =
    b.total - a.total ||
    a.referenceText.length + a.hypothesisText.length - b.referenceText.length - b.hypothesisText.length;
  if (order !== 0) return order;
  return (a.referenceText === b.referenceText ? a.hypothesisText < b.hypothesisText : a.referenceText < b.referenceText)
    ? -1
    : 1;
}
