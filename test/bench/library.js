import { execFileSync } from 'node:child_process';

/** Each case gets a new process, so that none runs on code that an earlier one has optimized. */
export function timeLibrary({ path }) {
  return JSON.parse(execFileSync('node', [`${import.meta.dirname}/library-process.js`, path], { encoding: 'utf8' }));
}
