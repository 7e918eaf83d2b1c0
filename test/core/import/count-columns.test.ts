import { expect, test } from 'vitest';
import { inferColumnRoles } from '../../../src/core/import/columns';

test.each([
  ['id,referenceWords,hypothesisWords,hits', '1,120,118,110|2,95,97,90', 'id,metadata,metadata,metadata'],
  ['id,ref_words,text,whisper', '1,2,one two,one too|2,1,yes,yes', 'id,metadata,reference,engine'],
  ['id,reference,hypothesis,hyp_words', '1,one two,one too,2|2,yes,yes,1', 'id,reference,engine,metadata'],
  ['id,reference,alpha,result', '1,we sold red kites,we told red kites,1', 'id,reference,engine,metadata'],
  ['id,reference,text,whisper', '1,4,we sold red kites,we told red kites', 'id,metadata,reference,engine'],
  // Spoken numbers are transcripts.
  ['id,reference,hypothesis', '1,42,42|2,17,70', 'id,reference,engine'],
  ['id,reference,hypothesis', '1,one two three four,1234|2,forty two,42', 'id,reference,engine'],
])('the columns %s with the rows %s have the roles %s', (header, rows, expectedRoles) => {
  const table = { header: header.split(','), rows: rows.split('|').map((row) => row.split(',')) };
  expect(inferColumnRoles(table).roles.join()).toBe(expectedRoles);
});
