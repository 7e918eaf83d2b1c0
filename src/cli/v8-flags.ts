// Flags apply to every thread at once, so only those that V8 reads as hints are safe here. Changing
// `--regexp-tier-up`, for one, crashes a thread that is running a regular expression.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** Call it once Node's own modules have loaded, because a changed flag invalidates their code cache. */
export function setCompilerFlags(): void {
  // Every thread optimizes the code separately, and less inlining saves 4 % of a long run's CPU time.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=100');
  // A short run executes 250 regular expressions a few times each, and optimizing them takes longer than that.
  setFlagsFromString('--no-regexp-peephole-optimization');
  setFlagsFromString('--regexp-tier-up-ticks=50');
}

/** Trades some speed for smaller heaps. */
export function setMemoryFlags(): void {
  // V8 may otherwise allocate short-lived tokens in the old generation, which triples a thread's heap.
  setFlagsFromString('--no-allocation-site-pretenuring');
  setFlagsFromString('--heap-growing-percent=30');
}

/** It runs in a task of its own, because the caller's stack can still refer to garbage. */
export async function collectGarbage(): Promise<void> {
  setFlagsFromString('--expose-gc');
  await (runInNewContext('gc') as NodeJS.GCFunction)({ type: 'major', execution: 'async', flavor: 'last-resort' });
}
