import type { AlignmentRange } from '../../alignment/operations';
import type { CriticalKind } from '../../model/critical-kinds';

/** One occurrence of a critical error in a comparison. Occurrences of different kinds may overlap. */
export interface CriticalError {
  kind: CriticalKind;
  /** Its contribution to the kind's metric: negations, quantities or names, or the tokens of a passage. */
  count: number;
  range: AlignmentRange;
}
