import type { Language } from '../../languages/language';
import { splitWordList } from '../../languages/lists';
import { listAllWordings } from '../respell/wordings';
import type { NumberGrammar } from './grammar';

/** Every power of ten that has a word of its own in some language. */
const EXPONENTS = [2, 3, 4, 5, 6, 7, 8, 9, 12];
/** These counts select each plural form of a scale word. */
const COUNTS = ['1', '2', '5'];

/** Returns the exponent of each word and abbreviation that multiplies digits: the file's, then the rules'. */
export function findScales({ data, spaced }: Language, grammar: NumberGrammar): Map<string, number> {
  const scales = new Map<string, number>();
  for (const [exponent, words] of Object.entries(data.numbers?.scales ?? {}))
    for (const word of splitWordList(words)) scales.set(word, Number(exponent));
  const listWordings = (digits: string): string[] => listAllWordings(grammar.verbalizeCardinal(digits));
  const ruleWords: string[] = [];
  for (const exponent of EXPONENTS) {
    const smallerWords = [...ruleWords];
    for (const count of COUNTS) {
      const prefixes = listWordings(count);
      for (const wording of listWordings(count + '0'.repeat(exponent))) {
        // Hundreds that are written as one word are mostly irregular.
        const prefix =
          prefixes.find((candidate) => wording.startsWith(`${candidate} `)) ??
          prefixes.find((candidate) => (exponent > 2 || !spaced) && wording.startsWith(candidate));
        const word = prefix ? wording.slice(prefix.length).trim() : '';
        if (!/^[\p{L}\p{M}]+$/u.test(word) || smallerWords.some((smaller) => word.endsWith(smaller))) continue;
        ruleWords.push(word);
        if (!scales.has(word)) scales.set(word, exponent);
      }
    }
  }
  return scales;
}
