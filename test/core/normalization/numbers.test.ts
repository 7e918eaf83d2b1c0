import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/core/languages/registry';
import { SPELLOUT_LANGUAGES } from '../../../src/core/languages/spellout';
import { createGrammar } from '../../../src/core/normalization/numbers/grammar';
import { verbalizeTemplate } from '../../../src/core/normalization/respell/template';
import { findClosestWordings } from '../../../src/core/normalization/respell/wordings';
import { compareTestTexts, getTestNormalizer } from './support';

const TAGS = [
  ...new Set([
    ...SPELLOUT_LANGUAGES,
    ...LANGUAGES.flatMap(({ tag, supportedRules }) => (supportedRules.includes('numbers') ? tag : [])),
  ]),
];
const OPTIONS = { numRuns: 15 };

const integer = fc.oneof(
  fc.integer({ min: 2, max: 99 }),
  fc.integer({ min: 100, max: 9999 }),
  fc.integer({ min: 10, max: 9999 }).map((value) => value * 1000),
);
/** 0 selects digits, and any other index one of the wordings. */
const style = fc.nat(6);

async function createFixture(tag: string) {
  const normalizer = await getTestNormalizer('standard', tag);
  const grammar = createGrammar(normalizer.language);
  const selectWording = (wordings: string[], index: number) => wordings[index % wordings.length]!.trim();
  const spell = (value: number, index: number) =>
    selectWording(findClosestWordings(grammar.verbalizeCardinal(String(value)), ''), index);
  return {
    normalizer,
    spell,
    format: (value: number, index: number) => (index === 0 ? String(value) : spell(value, index)),
    minus: selectWording(findClosestWordings(verbalizeTemplate(grammar.getRules().minus), ''), 0),
    countErrors: (first: string, second: string) =>
      [compareTestTexts(normalizer, first, second), compareTestTexts(normalizer, second, first)].map(
        ({ errors }) => errors,
      ),
  };
}

describe.each(TAGS)('%s', (tag) => {
  test('every wording of a number matches its digits', async () => {
    const { spell, countErrors } = await createFixture(tag);
    const property = fc.property(integer, style, (value, index) => {
      expect(spell(value, index)).not.toMatch(/\d/);
      expect(countErrors(String(value), spell(value, index))).toEqual([0, 0]);
    });
    await fc.assert(property, OPTIONS);
  });

  test('changing a digit, sign, unit or number boundary costs at least one error', async () => {
    const { normalizer, format, minus, countErrors } = await createFixture(tag);
    const changeDigit = fc
      .tuple(integer, fc.nat(), fc.integer({ min: 1, max: 9 }), style, style)
      .map(([value, position, step, ...styles]) => {
        const digits = String(value).split('');
        digits[position % digits.length] = String((Number(digits[position % digits.length]) + step) % 10);
        return [format(value, styles[0]), format(Number(digits.join('')), styles[1])];
      });
    const changeSign = fc
      .tuple(integer, fc.constantFrom('-', '−', '–', '<', minus === '-' ? minus : `${minus} `), style)
      .map(([value, sign, index]) => [`${sign}${value}`, format(value, index)]);
    const changeUnit = fc
      .tuple(
        integer,
        fc.shuffledSubarray(['#', '#%', '$#', '€#', '£#', '# lb', '# kg', '# km', '# mg', '# mW', '# MW'], {
          minLength: 2,
          maxLength: 2,
        }),
      )
      .map(([value, templates]) => templates.map((template) => template.replace('#', String(value))));
    // In a script without spaces, a space between digits is no boundary.
    const separator = fc.constantFrom('–', '-', ', ', ...(normalizer.language.spaced ? [' '] : []));
    const changeBoundary = fc
      .tuple(fc.integer({ min: 2, max: 99 }), separator, fc.integer({ min: 10, max: 99 }))
      .map(([first, mark, second]) => [`${first}${mark}${second}`, `${first}${second}`]);
    const property = fc.property(fc.oneof(changeDigit, changeSign, changeUnit, changeBoundary), ([first, second]) => {
      expect(countErrors(first!, second!)).not.toContain(0);
    });
    await fc.assert(property, { numRuns: 4 * OPTIONS.numRuns });
  });
});
