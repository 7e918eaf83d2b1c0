import { splitWordList } from '../../languages/lists';
import { iterateWordParts } from '../respell/parts';
import { createChoice, type WordJoiner, type Verbalizer, type Verbalization } from '../respell/verbalization';
import { createAcronymRestyler } from '../restyle/acronyms';
import type { TokenizedPassage } from '../tokens/gaps';
import type { RuleBehavior, Rule, TokenContext } from './rule';

const MAX_LETTERS = 12;

function createAcronymBehavior(context: TokenContext): RuleBehavior {
  const { language, grammar, mask } = context;
  const { data } = language;
  const [conjunction = '&'] = splitWordList(data.conjunctions);
  const letterNames = new Set(splitWordList(data.letterNames));
  const oneLetterWords = new Set(splitWordList(data.oneLetterWords));
  const knownAcronyms = new Set(splitWordList(data.letterAcronyms));
  const isLetter = (key: string): boolean => (key.length === 1 && key !== key.toUpperCase()) || letterNames.has(key);
  // English names keep their "and" in any language.
  const ampersand = createChoice('&', conjunction, conjunction !== 'and' && 'and');

  /** AT&T and Q3 have their own verbalizations; U.S. needs one only while its dots are attached. */
  function verbalizeAcronym(key: string): Verbalization | null {
    if (key === '&') return ampersand;
    if (key.includes(' ')) return key.split(' ').every(isLetter) ? key.split(' ') : null;
    if (key.length > 2 * MAX_LETTERS || !/&|\p{Ll}\d|\d\p{Ll}/u.test(key) || /^\d+\p{L}{2,}$|[^\p{L}\d&']/u.test(key))
      return null;
    const isLetters = key.split('&').every((part) => part.length <= 3);
    return key.match(/\d+|&|'?\p{L}+/gu)!.map((part) => {
      if (part === '&') return isLetters ? createChoice(ampersand, 'n', '') : ampersand;
      if (/\d/.test(part)) return createChoice(part, grammar.verbalizeInteger(part));
      return part.length <= 4 && part[0] !== "'" ? part.split('') : part;
    });
  }

  /** The plural of an acronym is written with an apostrophe too: OEM's. */
  const isPlural = (written: string): boolean => /^\p{Lu}{2,8}'s$/u.test(written);

  /** Without its ampersand, A&T is not "at", AS&I not "as I", and M&A not "ma". */
  function isOrdinaryWords({ tokens }: TokenizedPassage, start: number, end: number): boolean {
    const words = tokens.slice(start, end).map(({ word }) => word);
    if (words.some(({ key }) => key === conjunction || key.includes('&'))) return false;
    const isShort =
      words.length === 1 && words[0]!.key.length <= 2 && words[0]!.written !== words[0]!.key.toUpperCase();
    return isShort || words.every(({ key }) => language.functionWords.has(key));
  }

  const verbalizer: Verbalizer = {
    mask,
    appliesTo: ({ key, written }) => isPlural(written) || verbalizeAcronym(key) !== null,
    getSpans({ tokens }, start) {
      const { key } = tokens[start]!.word;
      const rejectsMatch = /.&./.test(key) ? isOrdinaryWords : undefined;
      return [{ end: start + 1, verbalization: verbalizeAcronym(key) ?? key.replace("'", ''), rejectsMatch }];
    },
  };

  const joiner: WordJoiner = {
    mask,
    join(joinedWord, passage, start) {
      const firstWord = passage.tokens[start]!.word;
      if (joinedWord.parts || !isLetter(firstWord.parts?.[0]!.word.key ?? firstWord.key)) return -1;
      const second = firstWord.parts?.[1]?.word ?? passage.tokens[start + 1]?.word;
      if (!second || !joinedWord.key.includes(second.key[0]!, 1)) return -1;
      const joinedKey = joinedWord.key.replace(/'s$/, 's');
      let letters = '';
      let [isDotted, hasCapitals, areAllWords] = [true, true, true];
      for (const { word, gap, end, count } of iterateWordParts(passage, start, MAX_LETTERS, language)) {
        if (/['’]/.test(gap)) break;
        // "A T and T" is ATT; but "Q and A" is not QA.
        if (letters.length > 1 && word.key === conjunction && !joinedKey.startsWith(letters + conjunction)) continue;
        // The last letter may carry a plural or a case ending.
        const remainingLetters = joinedKey.slice(letters.length);
        const ending = ['s', ...language.caseEndings].find(
          (suffix) => remainingLetters.endsWith(suffix) && isLetter(remainingLetters.slice(0, -suffix.length)),
        );
        const isInflected =
          ending !== undefined &&
          word.key.replace("'", '') === remainingLetters &&
          !language.functionWords.has(joinedWord.key) &&
          !(word.written === word.key && language.functionWords.has(word.key));
        if (count > 2 && word.key === remainingLetters && language.caseEndings.includes(remainingLetters)) return end;
        if (!isInflected && !isLetter(word.key)) break;
        letters += isInflected ? remainingLetters : word.key;
        isDotted &&= count === 1 || gap[0] === '.';
        hasCapitals &&= word.written !== word.key;
        areAllWords &&= oneLetterWords.has(word.key);
        if (letters === joinedKey)
          return count > 1 &&
            (!areAllWords ||
              isDotted ||
              (hasCapitals && joinedWord.written !== joinedWord.key) ||
              knownAcronyms.has(joinedKey))
            ? end
            : -1;
        if (!joinedKey.startsWith(letters)) break;
      }
      return -1;
    },
  };

  return { verbalizer, joiner, restyler: createAcronymRestyler(context) };
}

export const acronyms: Rule<'acronyms'> = {
  id: 'acronyms',
  label: 'Match acronyms',
  kind: 'equivalence',
  description: 'Letters match whether dotted, spaced or solid. An acronym is never expanded.',
  examples: {
    en: ['U.S.A.', 'USA'],
    te: ['బి.జె.పి.', 'బిజెపి'],
  },
  prepare: createAcronymBehavior,
};
