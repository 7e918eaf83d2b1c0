import type { WordPair } from '../comparison/error-classes/splits';
import type { Plan } from '../comparison/plan';
import type { TextRange, Transcript } from '../model/study';
import type { SideRanges } from '../comparison/written-ranges';

/** A range of a reference and the corresponding range of one engine's hypothesis, in the planned recording's texts. */
export interface AlignedTextRange extends SideRanges {
  /** Indexes in the plan. */
  recording: number;
  engine: number;
}

/** Returns the source text of both sides of `alignedRange`, with whitespace collapsed. */
export function getAlignedWords({ recordings }: Plan, alignedRange: AlignedTextRange): WordPair {
  const { reference, hypotheses } = recordings[alignedRange.recording]!;
  const sliceText = ({ text }: Transcript, { start, end }: TextRange): string =>
    text.slice(start, end).replace(/\s+/g, ' ');
  return {
    referenceText: sliceText(reference, alignedRange.reference),
    hypothesisText: sliceText(hypotheses[alignedRange.engine]!, alignedRange.hypothesis),
  };
}
