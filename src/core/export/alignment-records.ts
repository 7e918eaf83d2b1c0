import { DELETION, EDIT_NAMES, forEachStep, INSERTION } from '../alignment/operations';
import type { ComparedBatch, Comparison } from '../comparison/comparison';
import type { ScoredText } from '../normalization/token';
import type { AlignmentOperation, ResultToken } from './result-types';
import { toWrittenRange } from '../comparison/graph/path-mapping';

export function createResultToken({ tokens, transcript }: ScoredText, index: number): ResultToken {
  const { text, start, end } = tokens[index]!;
  return { text, written: transcript.text.slice(start, end), start, end };
}

function createOperationRecords(comparison: Comparison): AlignmentOperation[] {
  const { reference, hypothesis, operations } = comparison;
  const records: AlignmentOperation[] = [];
  forEachStep(operations, (operation, referenceIndex, hypothesisIndex) =>
    records.push({
      type: EDIT_NAMES[operation]!,
      reference:
        operation === INSERTION
          ? null
          : {
              ...createResultToken(reference, referenceIndex),
              ...toWrittenRange(comparison, reference.tokens[referenceIndex]!),
            },
      hypothesis: operation === DELETION ? null : createResultToken(hypothesis, hypothesisIndex),
    }),
  );
  return records;
}

/** Returns the operations by recording, then by engine. */
export function getAlignmentRecords({ recordings }: ComparedBatch): AlignmentOperation[][][] {
  return recordings.map(({ comparisons }) => comparisons.map(createOperationRecords));
}
