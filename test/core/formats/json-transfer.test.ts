import { expect, test } from 'vitest';
import { SAMPLES } from './samples';
import { parseTestFile } from './support';

const FILES = [
  ...Object.entries(SAMPLES).map(([name, { content }]) => [name, content]),
  ['entity tags', JSON.stringify({ 0: { entity_type: 'YEAR' } })],
  ['table', 'id,reference,engine\n1,a b,a c'],
];

test.each(FILES)('the parsed %s file is unchanged by the JSON transfer between workers', async (_name, content) => {
  const parsedFile = await parseTestFile(content);
  expect(parsedFile.problem).toBeUndefined();
  expect(JSON.parse(JSON.stringify(parsedFile))).toEqual(parsedFile);
});
