import type { ComparedBatch } from '../../comparison/comparison';
import { findForgivenDifferences } from '../../comparison/forgiven-differences';
import { getForgivenRowKey, type ExampleQuery, type ForgivenExample, type ForgivenRow } from './forgiven-rows';

/** In UTF-16 code units, on each side. */
const CONTEXT_LENGTH = { spaced: 40, unspaced: 16 };

export function countForgivenDifferences({ recordings }: ComparedBatch): ForgivenRow[] {
  const rowsByKey = new Map<string, ForgivenRow>();
  for (const { comparisons } of recordings) {
    for (const [engine, comparison] of comparisons.entries()) {
      for (const difference of findForgivenDifferences(comparison)) {
        const { cause, referenceText, hypothesisText } = difference;
        const row = rowsByKey.getOrInsertComputed(getForgivenRowKey(difference), () => ({
          cause,
          referenceText,
          hypothesisText,
          counts: comparisons.map(() => 0),
          total: 0,
        }));
        row.counts[engine]!++;
        row.total++;
      }
    }
  }
  return [...rowsByKey.values()];
}

/** Returns up to `maxCount` contexts for each of `keys`. Of engines that share a context, the first stands for all. */
export function findForgivenExamples(
  { recordings }: ComparedBatch,
  { keys, maxCount }: ExampleQuery,
): Map<string, ForgivenExample[]> {
  const requestedKeys = new Set(keys);
  const examplesByKey = new Map<string, ForgivenExample[]>();
  for (const [recording, { comparisons }] of recordings.entries()) {
    for (const [engine, comparison] of comparisons.entries()) {
      const { spaced } = comparison.normalizer.language;
      const length = CONTEXT_LENGTH[spaced ? 'spaced' : 'unspaced'];
      for (const difference of findForgivenDifferences(comparison)) {
        const key = getForgivenRowKey(difference);
        if (!requestedKeys.has(key)) continue;
        const examples = examplesByKey.getOrInsertComputed(key, () => []);
        if (examples.length === maxCount) continue;
        const { text } = comparison[difference.side].transcript;
        const { start, end } = difference.range;
        let before = text.slice(Math.max(0, start - length), start).replace(/\s+/g, ' ');
        let after = text.slice(end, end + length).replace(/\s+/g, ' ');
        // A context ends at a word boundary.
        if (spaced && start > length) before = before.replace(/^\S* /, '');
        if (spaced && end + length < text.length) after = after.replace(/ \S*$/, '');
        [before, after] = [before.toWellFormed(), after.toWellFormed()];
        if (
          !examples.some((other) => other.recording === recording && other.before === before && other.after === after)
        )
          examples.push({ recording, engine, step: difference.step, before, after });
      }
    }
  }
  return examplesByKey;
}
