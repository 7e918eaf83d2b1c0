import { forEachStep, SUBSTITUTION } from '../../alignment/operations';
import type { ComparedRecording } from '../../comparison/comparison';
import { loadDictionary } from '../../languages/dictionaries';
import { findValues } from '../../languages/sorted-table';

/** A long lower-case word's occurrences in the references, and the engines' attempts at it. */
interface TermCounts {
  occurrences: number;
  attempts: number;
  mishearings: number;
}

export interface BatchTermCounts {
  wordCount: number;
  countsByTerm: Map<string, TermCounts>;
}

const LONG_WORD = /^[\p{Ll}\p{Lo}][\p{Ll}\p{Lo}\p{M}]{6,}$/u;

/** A term is rare if it is at most this share of the references' words, or has at most `MAX_RARE_COUNT` occurrences. */
const MAX_RARE_SHARE = 0.001;
const MAX_RARE_COUNT = 3;

const MIN_MISHEARD_SHARE = 0.15;

/** Another ending, as in "tablets" for "tablet", is grammar and not a sign of an unfamiliar word. */
function differsInEnding(reference: string, hypothesis: string): boolean {
  const stemLength = Math.max(reference.length, hypothesis.length) - 3;
  return reference.slice(0, stemLength) === hypothesis.slice(0, stemLength);
}

export function countLongWords(recordings: readonly ComparedRecording[]): BatchTermCounts {
  const countsByTerm = new Map<string, TermCounts>();
  let wordCount = 0;
  for (const { comparisons } of recordings)
    comparisons.forEach(({ reference, hypothesis, operations, normalizer }, engine) => {
      if (engine === 0) wordCount += reference.tokens.length;
      const termCounts = reference.tokens.map((token) => {
        const { written } = token.word;
        if (!LONG_WORD.test(written) || normalizer.language.functionWords.has(written) || normalizer.isNumber(token))
          return undefined;
        const counts = countsByTerm.getOrInsertComputed(written, () => ({
          occurrences: 0,
          attempts: 0,
          mishearings: 0,
        }));
        if (engine === 0) counts.occurrences++;
        counts.attempts++;
        return counts;
      });
      forEachStep(operations, (operation, referenceIndex, hypothesisIndex) => {
        const counts = operation === SUBSTITUTION && termCounts[referenceIndex];
        if (
          counts &&
          !differsInEnding(reference.tokens[referenceIndex]!.text, hypothesis.tokens[hypothesisIndex]!.text)
        )
          counts.mishearings++;
      });
    });
  return { wordCount, countsByTerm };
}

/**
 * Returns rare terms such as drug names, the most often misheard first. English ones are those that its dictionary lacks.
 * Other languages have no dictionary, so theirs are those that engines often mishear.
 */
export async function selectRareTerms({
  batches,
  isEnglish,
}: {
  batches: BatchTermCounts[];
  isEnglish: boolean;
}): Promise<string[]> {
  const dictionary = isEnglish ? await loadDictionary('English') : null;
  const totals = new Map<string, TermCounts>();
  let wordCount = 0;
  for (const batch of batches) {
    wordCount += batch.wordCount;
    for (const [term, counts] of batch.countsByTerm) {
      const total = totals.getOrInsertComputed(term, () => ({ occurrences: 0, attempts: 0, mishearings: 0 }));
      total.occurrences += counts.occurrences;
      total.attempts += counts.attempts;
      total.mishearings += counts.mishearings;
    }
  }
  const maxCount = Math.max(MAX_RARE_COUNT, MAX_RARE_SHARE * wordCount);
  return [...totals]
    .filter(
      ([term, { occurrences, attempts, mishearings }]) =>
        occurrences <= maxCount &&
        (dictionary ? findValues(dictionary, term).length === 0 : mishearings >= MIN_MISHEARD_SHARE * attempts),
    )
    .sort(([, first], [, second]) => second.mishearings - first.mishearings)
    .map(([term]) => term);
}
