/** A location in a study's diff: the navigation target of a number, a chart point or a row. */
export interface DiffLocation {
  /** The id of a recording in the plan. */
  recording: string;
  engine: string;
  /** The index of a reference token. */
  word?: number;
  /** An offset in the reference's text. Unlike `word`, it remains valid when the rules change. */
  offset?: number;
  /** A step of the engine's alignment, and the offset of its word in the hypothesis. The diff view sets these. */
  step?: number;
  hypothesisOffset?: number;
}
