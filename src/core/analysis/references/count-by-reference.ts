import { countAlignmentErrors } from '../../alignment/operations';
import {
  compareRecording,
  type ComparedBatch,
  type ComparedRecording,
  type Comparison,
} from '../../comparison/comparison';
import { findMissingPassages } from '../../comparison/graph/merge-references';
import type { Transcript } from '../../model/study';

export interface WordErrorCounts {
  errors: number;
  referenceWords: number;
}

/** A passage that one reference has and another lacks. A null name is the first reference. */
export interface MissingPassage {
  recording: string;
  presentIn: string | null;
  missingFrom: string | null;
  wordCount: number;
  /** Its offset in the first reference's text. */
  offset: number;
}

/** One reference of one recording, scored alone. */
export interface SoleReferenceCounts {
  name: string | null;
  /** For each engine. */
  engines: WordErrorCounts[];
  /** For each later reference, as if it were a hypothesis. */
  others: (WordErrorCounts & { name: string })[];
}

export interface ReferenceBatchCounts {
  counts: SoleReferenceCounts[];
  missingPassages: MissingPassage[];
}

function countWordErrors({ reference, operations }: Comparison): WordErrorCounts {
  return { errors: countAlignmentErrors(operations), referenceWords: reference.tokens.length };
}

function listMissingPassages({ recording, reference, normalizer }: ComparedRecording): MissingPassage[] {
  if (reference.tokens.length === 0) return [];
  return (recording.additionalReferences ?? []).flatMap(({ name, transcript }) => {
    const { operations } = normalizer.align(reference, normalizer.normalize(transcript));
    return findMissingPassages(operations, normalizer.language.spaced).map((range) => {
      const surplus = range.referenceEnd - range.referenceStart - (range.hypothesisEnd - range.hypothesisStart);
      return {
        recording: recording.id,
        presentIn: surplus > 0 ? null : name,
        missingFrom: surplus > 0 ? name : null,
        wordCount: Math.abs(surplus),
        offset: reference.tokens[range.referenceStart]?.start ?? reference.transcript.text.length,
      };
    });
  });
}

export function countByReference({ recordings }: ComparedBatch): ReferenceBatchCounts {
  const counts = recordings.flatMap(
    ({ recording: { id, metadata, reference, hypotheses, additionalReferences = [] }, normalizer }) => {
      const references: { name: string | null; transcript: Transcript }[] = [
        { name: null, transcript: reference },
        ...additionalReferences,
      ];
      return references.flatMap(({ name, transcript }, index): SoleReferenceCounts[] => {
        if (references.length > 1 && !transcript.text.trim()) return [];
        const others = additionalReferences.slice(index);
        const texts = [...hypotheses, ...others.map((other) => other.transcript)];
        const { comparisons } = compareRecording(
          { id, metadata, reference: transcript, hypotheses: texts },
          normalizer,
        );
        const errorCounts = comparisons.map(countWordErrors);
        return [
          {
            name,
            engines: errorCounts.slice(0, hypotheses.length),
            others: others.map((other, otherIndex) => ({
              name: other.name,
              ...errorCounts[hypotheses.length + otherIndex]!,
            })),
          },
        ];
      });
    },
  );
  return { counts, missingPassages: recordings.flatMap(listMissingPassages) };
}
