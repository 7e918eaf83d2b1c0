import { EDIT_NAMES } from '../../alignment/operations';
import { getEngineErrors } from '../../analysis/errors/error-occurrences';
import { getCriticalMasks, getKindsInMask } from '../../comparison/critical/find-critical-errors';
import { ERROR_KINDS } from '../../comparison/error-classes/kinds';
import { joinScoredTokens } from '../../normalization/token';
import type { ComparedBatch } from '../../comparison/comparison';
import { getWrittenIndex } from '../../comparison/graph/path-mapping';

const CONTEXT_WORDS = 3;

/** Serializes the rows of the error table as JSON: one string passes to the main thread much faster than its cells. */
export function serializeErrorRows({ recordings, settings }: ComparedBatch, engineNames: string[]): string {
  const rows = recordings.flatMap((comparedRecording) => {
    const { recording, comparisons, normalizer } = comparedRecording;
    return comparisons.flatMap((comparison, engine) => {
      const { reference, operations } = comparison;
      const masks = getCriticalMasks(comparison);
      const getContextText = (from: number, to: number): string =>
        joinScoredTokens(reference.tokens.slice(Math.max(0, from), to), normalizer.language);
      return getEngineErrors(comparedRecording, settings, engine, 'words').map(
        ({ referenceText, hypothesisText, kind, range }) => [
          recording.id,
          engineNames[engine],
          getWrittenIndex(comparison, range.referenceStart) + 1,
          EDIT_NAMES[operations[range.stepStart]!],
          ERROR_KINDS[kind].label,
          referenceText,
          hypothesisText,
          getContextText(range.referenceStart - CONTEXT_WORDS, range.referenceStart),
          getContextText(range.referenceEnd, range.referenceEnd + CONTEXT_WORDS),
          getKindsInMask(masks[range.stepStart]!).join(' '),
        ],
      );
    });
  });
  return JSON.stringify(rows);
}
