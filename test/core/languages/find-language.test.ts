import { expect, test } from 'vitest';
import { findLanguage } from '../../../src/core/languages/find-language';

test.each([
  ['te', 'te'],
  [' Telugu ', 'te'],
  ['tel', 'te'],
  ['pt_br', 'pt-BR'],
  ['ENGLISH', 'en'],
  ['lecture', null],
  ['12', null],
  ['', null],
])('%j names %s', (inputText, tag) => {
  expect(findLanguage(inputText)).toBe(tag);
});
