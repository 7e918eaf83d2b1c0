import { mode, sum } from 'd3-array';
import type { EditName } from '../../alignment/operations';
import type { ComparedBatch } from '../../comparison/comparison';

import { findErrorOccurrences, type ErrorGrouping } from './error-occurrences';
import { ERROR_KIND_IDS, type ErrorKind } from '../../comparison/error-classes/kinds';
import {
  compareErrorFrequency,
  getErrorPartition,
  ERROR_INDEX_PARTITIONS,
  type ErrorFilter,
  type ErrorRow,
  type ErrorRanking,
} from './error-ranking';

/*
 * A large study has millions of distinct errors, far too many objects for the page to receive and merge. So each
 * batch writes them as text, in pages by a hash of their words. The page only passes strings on: a worker gets the
 * same page of every batch, holds every occurrence of that page's errors, and answers with a few rows.
 *
 * A line is: said, heard, kind, word errors and places, between tabs. A place is a recording and its engines.
 * An engine's index is complemented (~index) where the error is nested in a longer phrase.
 */

/** One partition of one batch. */
export interface ErrorIndexPart {
  offset: number;
  text: string;
}

interface IndexEntry {
  /** The reference text and the hypothesis text, separated by a tab. */
  pairKey: string;
  kind: ErrorKind;
  wordErrorCount: number;
  recording: number;
  engines: number[];
  /** The subset of `engines` in which it is not nested. */
  standaloneEngines: number[];
}

export function buildErrorIndex({ recordings, settings }: ComparedBatch, grouping: ErrorGrouping): string[] {
  const partitions = Array.from({ length: ERROR_INDEX_PARTITIONS }, () => new Map<string, string>());
  recordings.forEach((comparedRecording, recording) => {
    for (const { referenceText, hypothesisText, kind, range, engines, nestedEngines } of findErrorOccurrences(
      comparedRecording,
      settings,
      grouping,
    )) {
      const partition = partitions[getErrorPartition({ referenceText, hypothesisText })]!;
      const linePrefix = `${referenceText}\t${hypothesisText}\t${kind}\t${range.stepEnd - range.stepStart}\t`;
      const existingLocations = partition.get(linePrefix);
      const codes = engines.map((engine) => (nestedEngines.includes(engine) ? ~engine : engine));
      partition.set(
        linePrefix,
        `${existingLocations === undefined ? '' : `${existingLocations},`}${recording} ${codes.join(' ')}`,
      );
    }
  });
  return partitions.map((partition) =>
    Array.from(partition, ([linePrefix, locations]) => linePrefix + locations).join('\n'),
  );
}

function getEditName(referenceText: string, hypothesisText: string): EditName {
  return referenceText === '' ? 'insertion' : hypothesisText === '' ? 'deletion' : 'substitution';
}

function forEachEntry(
  parts: readonly ErrorIndexPart[],
  filter: ErrorFilter,
  matchesPair: (pairKey: string) => boolean,
  visit: (entry: IndexEntry) => void,
): void {
  for (const { offset, text } of parts) {
    for (const line of text ? text.split('\n') : []) {
      const pairKey = line.slice(0, line.indexOf('\t', line.indexOf('\t') + 1));
      if (!matchesPair(pairKey)) continue;
      const [referenceText, hypothesisText, kind, wordErrorCount, locations] = line.split('\t') as [
        string,
        string,
        ErrorKind,
        string,
        string,
      ];
      if (
        (filter.kind && filter.kind !== kind) ||
        (filter.edit && filter.edit !== getEditName(referenceText, hypothesisText))
      )
        continue;
      for (const location of locations.split(',')) {
        const [recording, ...codes] = location.split(' ').map(Number);
        const engines = codes.map((code) => (code < 0 ? ~code : code));
        const standaloneEngines = codes.filter((code) => code >= 0);
        visit({
          pairKey,
          kind,
          wordErrorCount: Number(wordErrorCount),
          recording: offset + recording!,
          engines,
          standaloneEngines,
        });
      }
    }
  }
}

function countOccurrences({ engines }: Pick<IndexEntry, 'engines'>, { engine }: ErrorFilter): number {
  return engine === undefined ? engines.length : Number(engines.includes(engine));
}

interface RankRequest {
  parts: ErrorIndexPart[];
  filter: ErrorFilter;
  engineCount: number;
  limit: number;
}

/** Returns the most frequent errors of one partition. */
export function rankIndexedErrors({ parts, filter, engineCount, limit }: RankRequest): ErrorRanking {
  const search = filter.search?.trim().normalize().toLowerCase();
  const totals = new Map<string, number>();
  // A phrase that is only ever nested has no row.
  const standalone = new Set<string>();
  const wordErrors = Array.from({ length: engineCount }, () => 0);
  forEachEntry(
    parts,
    filter,
    (pairKey) => !search || pairKey.toLowerCase().includes(search),
    (entry) => {
      for (const engine of entry.standaloneEngines) wordErrors[engine]! += entry.wordErrorCount;
      if (countOccurrences({ engines: entry.standaloneEngines }, filter) > 0) standalone.add(entry.pairKey);
      const count = countOccurrences(entry, filter);
      if (count > 0) totals.set(entry.pairKey, (totals.get(entry.pairKey) ?? 0) + count);
    },
  );

  for (const pairKey of totals.keys()) if (!standalone.has(pairKey)) totals.delete(pairKey);
  const minTotal = Uint32Array.from(totals.values()).sort().at(-limit) ?? 0;
  const topErrors: { referenceText: string; hypothesisText: string; total: number }[] = [];
  for (const [pairKey, total] of totals) {
    if (total < minTotal) continue;
    const [referenceText, hypothesisText] = pairKey.split('\t') as [string, string];
    topErrors.push({ referenceText, hypothesisText, total });
  }
  const topErrorsByKey = new Map(
    topErrors
      .sort(compareErrorFrequency)
      .slice(0, limit)
      .map((topError) => [
        `${topError.referenceText}\t${topError.hypothesisText}`,
        { topError, entries: [] as IndexEntry[] },
      ]),
  );
  forEachEntry(
    parts,
    filter,
    (pairKey) => topErrorsByKey.has(pairKey),
    (entry) => topErrorsByKey.get(entry.pairKey)!.entries.push(entry),
  );

  const rows = [...topErrorsByKey.values()].map(({ topError, entries }): ErrorRow => {
    const counts = wordErrors.map(() => 0);
    for (const { engines } of entries) for (const engine of engines) counts[engine]!++;
    const matchingEntries = entries.filter((entry) => countOccurrences(entry, filter) > 0);
    return {
      ...topError,
      counts,
      kind: ERROR_KIND_IDS[mode(matchingEntries, (entry) => ERROR_KIND_IDS.indexOf(entry.kind))]!,
      recordingCount: new Set(matchingEntries.map((entry) => entry.recording)).size,
      wordErrors: sum(matchingEntries, (entry) => entry.wordErrorCount * countOccurrences(entry, filter)),
    };
  });
  return { rows, distinctCount: totals.size, wordErrors };
}

/** Returns the recording index of each occurrence of an error, in order. */
export function locateIndexedError({
  parts,
  filter,
  referenceText,
  hypothesisText,
}: {
  parts: ErrorIndexPart[];
  filter: ErrorFilter;
  referenceText: string;
  hypothesisText: string;
}): Uint32Array {
  const recordings: number[] = [];
  const requestedKey = `${referenceText}\t${hypothesisText}`;
  forEachEntry(
    parts,
    filter,
    (pairKey) => pairKey === requestedKey,
    (entry) => {
      if (countOccurrences(entry, filter) > 0) recordings.push(entry.recording);
    },
  );
  return Uint32Array.from(recordings).sort();
}
