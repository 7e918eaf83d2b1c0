import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { RULES } from '../../../src/core/normalization/rules/registry';
import { extendBasicRules, parsePairTable, findFailingPairs } from './support';

/** The pairs are invented. Invisible characters are written as escapes. */
function readPairTable(id: string) {
  const name = id.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  const fileText = readFileSync(`${import.meta.dirname}/pairs/${name}.txt`, 'utf8');
  return fileText.replace(/\\u([\da-f]{4})/g, (_, code) => String.fromCharCode(parseInt(code, 16)));
}

// A graph rule treats the two sides differently, so comparison/reference-graph.test.ts covers those.
describe.each(RULES.filter(({ kind }) => kind !== 'graph'))('$id', ({ id, examples }) => {
  test('matches what careful writers could both write, and nothing else', async () => {
    expect(parsePairTable(readPairTable(id)).length).toBeGreaterThan(5);
    expect(await findFailingPairs(readPairTable(id), extendBasicRules(id))).toEqual([]);
  });

  test('is what makes its examples equal, with no other rule on', async () => {
    const formatExamples = (sign: string) =>
      Object.entries(examples)
        .map(([tag, pair]) => `# ${tag}\n${pair.join(sign)}`)
        .join('\n');
    expect(await findFailingPairs(formatExamples(' = '), [id])).toEqual([]);
    expect(await findFailingPairs(formatExamples(' ≠ '), [])).toEqual([]);
  });
});
