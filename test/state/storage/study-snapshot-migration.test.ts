import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadSnapshot, serializeSnapshot } from '../../../src/state/storage/study-snapshot';

test('a version 1 study that is saved again has no version 1 name in any chunk', async () => {
  const { database } = JSON.parse(readFileSync('test/fixtures/stored/1/browser.json', 'utf8'));
  const row = database.studies.find(({ id }) => id === 'full');
  const texts = new Map(database.pieces.map(([key, text]) => [key.at(-1), text]));
  const readChunk = (key) => Promise.resolve(texts.get(key));
  const { snapshot } = await loadSnapshot(row, readChunk);
  expect(snapshot.study.importState.files.flatMap(({ notes }) => notes)).toContainEqual(
    expect.objectContaining({ code: 'migrated' }),
  );

  const head = serializeSnapshot(snapshot);
  const pending = [head];
  for (const chunk of pending) {
    if (!texts.has(chunk.key)) texts.set(chunk.key, chunk.serialize());
    expect(texts.get(chunk.key)).not.toMatch(
      /"(?:intake|leftovers|choices|chosen|stray|sheets|said|heard|loan|own|lent)"/,
    );
    pending.push(...chunk.children);
  }
  expect((await loadSnapshot({ ...row, head: head.key }, readChunk)).snapshot.study).toEqual(snapshot.study);
});
