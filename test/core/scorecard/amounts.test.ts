import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatCost, formatPrice, parseAmount } from '../../../src/core/scorecard/amounts';

test.each([
  ['1.44', 1.44],
  ['1,44', 1.44],
  ['0,258', 0.258],
  ['.5', 0.5],
  ['0', 0],
  [' $1,200.50 ', 1200.5],
  ['1.200,50 €', 1200.5],
  ['1,00,000', 100_000],
  ['1 200', 1200],
  ['1.024', 1.024],
  ['1.000.000', 1_000_000],
  ['１５％', 15],
  ['  ', null],
])('reads %j', (text, value) => {
  expect(parseAmount(text)).toEqual({ value });
});

test.each([
  ['1,200', 'Write 1200 or 1.2'],
  ['36¢', 'Write a number, zero or more'],
  ['-1', 'Write a number, zero or more'],
  ['free', 'Write a number, zero or more'],
  ['1 2', 'Write a number, zero or more'],
  ['$', 'Write a number, zero or more'],
  ['9'.repeat(400), 'Too large'],
])('refuses %j', (text, problem) => {
  expect(parseAmount(text)).toEqual({ value: null, problem });
});

test('reads thousands in a duration, and never takes "1.000" for 1', () => {
  expect(parseAmount('1,000', 'duration')).toEqual({ value: 1000 });
  expect(parseAmount('1,5', 'duration')).toEqual({ value: 1.5 });
  expect(parseAmount('1.000', 'duration')).toEqual({ value: null, problem: 'Write 1000 or 1' });
});

test('both suggested spellings of an ambiguous amount are read as the values that they stand for', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 1000, max: 999_999 }), fc.constantFrom('decimal', 'duration'), (value, kind) => {
      const text = value.toLocaleString(kind === 'duration' ? 'de' : 'en');
      const suggestions = parseAmount(text, kind).problem.match(/[\d.]+/g);
      expect(suggestions.map((suggestion) => parseAmount(suggestion, kind).value)).toEqual([value, value / 1000]);
    }),
    { seed: 1 },
  );
});

test('writes money with a symbol or a code', () => {
  expect([formatPrice(0.258, '$'), formatCost(1234.5, 'INR')]).toEqual(['$0.258', 'INR\u00A01,234.50']);
});
