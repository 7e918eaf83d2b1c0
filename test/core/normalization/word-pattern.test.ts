import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadLanguage } from '../../../src/core/languages/load';
import { getWordRegExp, isPlainWord } from '../../../src/core/normalization/tokens/word-pattern';

const FRAGMENTS = [
  ...Array.from(`asCF015.,:/-–—'’$€%°#&@*+<>=(_éºµÿ×÷²\u00adя½కిー語ﾞ\u06e5\u0301\u200d`),
  ...'www. http:// .com .NET 2024 ll qu'.split(' '),
];
const runArbitrary = fc.array(fc.constantFrom(...FRAGMENTS), { maxLength: 8 }).map((parts) => parts.join(''));

function findWordRanges(pattern, run) {
  pattern.lastIndex = 0;
  return Array.from(run.matchAll(pattern), (match) => [match.index, match[0].length]);
}

test.each(['en', 'fr', 'ja'])(
  'the shortcuts of the word pattern find the same words as the full one: %s',
  async (tag) => {
    const language = await loadLanguage(tag);
    const fullPattern = getWordRegExp(language, 'я.com');
    await fc.assert(
      fc.property(runArbitrary, (run) => {
        const actual = isPlainWord(run) ? [[0, run.length]] : findWordRanges(getWordRegExp(language, run), run);
        expect(actual).toEqual(findWordRanges(fullPattern, run));
      }),
      { numRuns: 3000 },
    );
  },
);
