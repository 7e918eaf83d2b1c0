import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRows } from '../../../src/core/formats/read-text';
import { findListByHeader, parseListRows, formatListCsv } from '../../../src/core/serialization/list-table';
import { mergeListEntries, LIST_IDS, toListEntry, type ListId } from '../../../src/core/model/user-lists';

async function parseList(list: ListId, text: string) {
  return parseListRows(list, await readRows({ name: 'list.csv', bytes: new TextEncoder().encode(text) }));
}

test.each(LIST_IDS)('an exported list of %s imports as it was', async (list) => {
  const cell = fc.constantFrom('from', 'to', '=1+1', '-5', "'tis", 'a, b', 'x; y', 'say "so"', 'పార్టీ', 'word');
  const width = { replacements: 2, equivalents: 4, ignored: 1, letters: 2, counted: 2, loanwords: 1 }[list];
  await fc.assert(
    fc.property(fc.array(fc.array(cell, { minLength: 1, maxLength: width })), async (rows) => {
      const entries = rows.map((cells) => toListEntry(list, cells)).filter((entry) => entry !== null);
      expect(await parseList(list, formatListCsv(list, entries))).toEqual({ entries, incompleteRows: [] });
    }),
  );
});

test.each([
  ['no header', 'gonna,going to\nJon,John'],
  ['semicolons and another header', 'Find;Replace\r\ngonna;going to\r\nJon;John\r\n'],
  ['a title, empty rows and trailing separators', 'Our list,,\n,,\nFROM,TO,\ngonna,going to,\n\nJon,John,'],
  ['tabs and a column of notes', 'from\tnotes\tto\ngonna\tslang\tgoing to\nJon\t\tJohn'],
  ['an empty first column', ',gonna,going to\n,Jon,John'],
])('replacements are read with %s', async (_, text) => {
  expect(await parseList('replacements', text)).toEqual({
    entries: [
      ['gonna', 'going to'],
      ['Jon', 'John'],
    ],
    incompleteRows: [],
  });
});

test('a row with one cell is reported, and deletes no word', async () => {
  expect(await parseList('replacements', 'gonna,going to\nwanna,')).toEqual({
    entries: [['gonna', 'going to']],
    incompleteRows: ['wanna'],
  });
});

test('a newer replacement overrides an older one, and a set is the same in any order', () => {
  expect(
    mergeListEntries(
      'replacements',
      [['a', 'new']],
      [
        ['a', 'old'],
        ['b', 'c'],
      ],
    ),
  ).toEqual([
    ['a', 'new'],
    ['b', 'c'],
  ]);
  expect(mergeListEntries('equivalents', [['a', 'b']], [['b', 'a']])).toHaveLength(1);
});

test.each(LIST_IDS)('the exported header of %s identifies that list', (list) => {
  const header = formatListCsv(list, []).trim().split(',');
  expect(findListByHeader(header)).toBe(list);
  expect(parseListRows(list, [header]).entries).toEqual([]);
});
