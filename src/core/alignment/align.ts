import { computeSpellingSimilarity } from './distance';
import type { Operations } from './operations';
import type { Symbols } from './strip';
import { resolveScriptTies } from './ties';
import { traceEdits } from './trace';
import { Vocabulary } from './vocabulary';

/** Resolves the ties of the minimum-cost script `edits` in favor of hits, then of similar spellings. */
export function resolveAlignmentTies(
  reference: Symbols,
  hypothesis: Symbols,
  { entries }: Vocabulary,
  edits: Operations,
): Operations {
  const computeSimilarity = (referenceIndex: number, hypothesisIndex: number): number =>
    computeSpellingSimilarity(entries[reference[referenceIndex]!]!, entries[hypothesis[hypothesisIndex]!]!);
  return resolveScriptTies({ reference, hypothesis, computeSimilarity }, edits);
}

/** Returns an exact minimum-edit alignment with its ties resolved. */
export function alignWords(referenceWords: readonly string[], hypothesisWords: readonly string[]): Operations {
  const vocabulary = new Vocabulary();
  const reference = vocabulary.encode(referenceWords);
  const hypothesis = vocabulary.encode(hypothesisWords);
  return resolveAlignmentTies(reference, hypothesis, vocabulary, traceEdits(reference, hypothesis));
}
