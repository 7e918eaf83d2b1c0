import { countOperations, HIT, INSERTION, SUBSTITUTION, type AlignmentRange } from '../../alignment/operations';
import { getStepsBySide } from '../../comparison/alignment-steps';
import { getSentenceRanges, type TokenRange } from '../../comparison/sentences';
import type { Language } from '../../languages/language';
import type { ScoredText } from '../../normalization/token';
import type { Comparison } from '../../comparison/comparison';
import type { Counter } from '../metric';
import { memoizeLast } from '../../utils/memoize';
import { getHypothesisMarks, getReferenceMarks } from '../../comparison/marks';
import { getWrittenReference, groupStepsByWrittenRange, type GroupedRun } from '../../comparison/graph/path-mapping';

const fields = [
  'referenceSentences',
  'wrongSentences',
  'missedSentences',
  'inventedSentences',
  'wrongOnlyByInvention',
] as const;
export type SentenceField = (typeof fields)[number];

const getReferenceSentences = memoizeLast((reference: ScoredText, language: Language) =>
  getSentenceRanges(reference, language, getReferenceMarks(reference, language)),
);

/** The steps of the written reference's sentences. One that another speaker interrupts has several runs. */
function getSentenceRuns(comparison: Comparison): GroupedRun[] {
  if (comparison.reference.tokens.length === 0) return [];
  const sentences = getReferenceSentences(getWrittenReference(comparison), comparison.normalizer.language);
  return groupStepsByWrittenRange(comparison, sentences);
}

/** A sentence from its first step to its last. The counts are of its own steps. */
interface SentenceAlignment extends Pick<AlignmentRange, 'stepStart' | 'stepEnd'> {
  errorCount: number;
  /** The errors that are words of the `invented` sentences. */
  inventedCount: number;
  isMissed: boolean;
}

export function alignSentences(comparison: Comparison, invented: readonly TokenRange[] = []): SentenceAlignment[] {
  const { operations } = comparison;
  const sentences: SentenceAlignment[] = [];
  let inventedIndex = 0;
  for (const run of getSentenceRuns(comparison)) {
    const { group, stepStart, stepEnd, hypothesisEnd } = run;
    const sentence = (sentences[group] ??= { stepStart, stepEnd, errorCount: 0, inventedCount: 0, isMissed: true });
    sentence.stepEnd = stepEnd;
    const hitCount = countOperations(operations, run, HIT);
    sentence.errorCount += stepEnd - stepStart - hitCount;
    sentence.isMissed &&= hitCount === 0 && countOperations(operations, run, SUBSTITUTION) === 0;
    for (; inventedIndex < invented.length && invented[inventedIndex]!.end <= hypothesisEnd; inventedIndex++)
      sentence.inventedCount += invented[inventedIndex]!.end - invented[inventedIndex]!.start;
  }
  return sentences.filter(Boolean);
}

/** The hypothesis's sentences whose every word is an insertion. */
export function findInventedSentences({ hypothesis, operations, normalizer: { language } }: Comparison): TokenRange[] {
  if (!operations.includes(INSERTION)) return [];
  const steps = getStepsBySide(operations).hypothesis;
  return getSentenceRanges(hypothesis, language, getHypothesisMarks(hypothesis, language)).filter(({ start, end }) => {
    for (let token = start; token < end; token++) if (operations[steps[token]!] !== INSERTION) return false;
    return true;
  });
}

export const sentenceErrorCounter: Counter<SentenceField> = {
  id: 'sentenceErrors',
  fields,
  count(comparison) {
    const invented = findInventedSentences(comparison);
    const sentences = alignSentences(comparison, invented);
    const counts = {
      referenceSentences: sentences.length,
      wrongSentences: 0,
      missedSentences: 0,
      inventedSentences: invented.length,
      wrongOnlyByInvention: 0,
    };
    for (const { errorCount, inventedCount, isMissed } of sentences) {
      if (errorCount === 0) continue;
      counts.wrongSentences++;
      if (isMissed) counts.missedSentences++;
      if (errorCount === inventedCount) counts.wrongOnlyByInvention++;
    }
    return counts;
  },
};
