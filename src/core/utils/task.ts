/**
 * A token for a worker job `(input) => result`. It carries the implementation's type but not its code, which only the
 * job registry imports. Inputs and results are structured-cloneable.
 */
export interface Task<Implementation extends TaskFunction> {
  /** Unique in the job registry. */
  name: string;
  /** For type inference only; never set. */
  implementation?: Implementation;
}

export type TaskFunction = (input: never) => unknown;
