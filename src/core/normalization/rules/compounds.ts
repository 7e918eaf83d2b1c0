import { splitGraphemes } from '../clusters';
import { applyFolds, splitWordList } from '../../languages/lists';
import { iterateWordParts, type WordPart } from '../respell/parts';
import type { Verbalizer, WordJoiner } from '../respell/verbalization';
import { isHyphen } from '../tokens/gaps';
import type { Word } from '../tokens/word';
import type { Rule, TokenContext } from './rule';

const MAX_WORDS = 3;
/** Initials count as one word, so there may be more parts than words: J. P. Morgan. */
const MAX_PARTS = 6;

const isLatin = ({ word }: WordPart): boolean => /^\p{sc=Latin}/u.test(word.key);

/** Reads a word as the pieces between which a space may be written: Korean syllables, or a Persian word's affixes. */
function createSpacingVerbalizer({ language, mask }: TokenContext): Verbalizer {
  const canSplit = /[\uac00-\ud7a3\u200c]/;
  const splitKey = (key: string): string[] =>
    key.match(language.data.hasFreeSpacing ? /\p{sc=Hangul}|[^\p{sc=Hangul}' ]+/gu : /[^\u200c]+/g) ?? [];
  return {
    mask,
    appliesTo: ({ key, hasDigit, parts }) => canSplit.test(key) && !hasDigit && !parts && splitKey(key).length > 1,
    getSpans: ({ tokens }, start) => [{ end: start + 1, verbalization: splitKey(tokens[start]!.word.key) }],
  };
}

function createCompoundJoiner({ language, lexicon, mask }: TokenContext): WordJoiner {
  const { data, functionWords } = language;
  const negations = new Set(splitWordList(data.negations));
  const allowedCompounds = new Set(splitWordList(data.compounds));
  const excludedCompounds = new Set(splitWordList(data.notCompounds));
  const prefixes = new Set(splitWordList(data.prefixes));
  const endings = new Set(language.caseEndings);

  // Sandhi and folds change only the end of a word.
  const mutableSuffixLength = data.sandhi || data.scriptVariants ? 2 : 0;
  const startsWithPart = (compound: string, part: string): boolean =>
    compound.length > part.length - mutableSuffixLength &&
    compound.startsWith(mutableSuffixLength ? part.slice(0, -mutableSuffixLength) : part);

  function canContinue(compound: Word, first: Word, next: Word): boolean {
    if (!mutableSuffixLength)
      return next.key[0] === compound.key[first.key.length] || next.folded[0] === compound.folded[first.folded.length];
    // Sandhi may change its first letter too.
    return (
      compound.key.includes(next.key.slice(1, -mutableSuffixLength)) ||
      compound.folded.includes(next.folded.slice(1, -mutableSuffixLength))
    );
  }

  function isStandaloneWord(parts: WordPart[], index: number): boolean {
    const { word, gap } = parts[index]!;
    const gapAfter = parts[index + 1]?.gap ?? '';
    if (isHyphen(gap) || isHyphen(gapAfter) || gapAfter[0] === '.') return false;
    if (data.joinsFreely) return index === 0 && functionWords.has(word.key) && splitGraphemes(word.key).length === 1;
    // Next to other single letters, "a" and "I" are letters too: MSC I.
    const isLetters = (part: WordPart | undefined): boolean =>
      /^(?:[b-df-hj-np-tv-xz]+|[a-z])$/.test(part?.word.key ?? '');
    if (word.key.length === 1 && (isLetters(parts[index - 1]) || isLetters(parts[index + 1]))) return false;
    const isListed = (form: string): boolean =>
      functionWords.has(form) || negations.has(form) || data.standaloneWords?.test(form) === true;
    return isListed(word.key) || isListed(word.folded) || (functionWords.size === 0 && word.key.length <= 2);
  }

  function canJoin(parts: WordPart[], compound: string): boolean {
    if (excludedCompounds.has(compound)) return false;
    if (parts.slice(1).every(({ word }) => endings.has(word.key) || word.key[0] === "'")) return true;
    // A change of script already separates two words.
    if (parts.length === 2 && isLatin(parts[0]!) !== isLatin(parts[1]!) && !/\d/.test(compound)) return true;
    if (parts.slice(0, -1).every(({ word }) => prefixes.has(word.folded))) return true;
    const words = parts.filter(({ word }, index) => word.key.length > 1 || parts[index + 1]?.word.key.length !== 1);
    // Sequences of single letters are left to the acronyms rule, which requires evidence.
    if (words.length > MAX_WORDS || parts.every(({ word }) => word.key.length === 1)) return false;
    if (parts.some(({ word, gap }) => /\d/.test(word.key) || /['’]/.test(gap))) return false;
    const spacedText = parts.map(({ word }) => word.key).join(' ');
    return (
      allowedCompounds.has(compound) ||
      data.particleCompound?.test(spacedText) ||
      !parts.some((_, index) => isStandaloneWord(parts, index))
    );
  }

  return {
    mask,
    join(compound, passage, start) {
      const firstTokenWord = passage.tokens[start]!.word;
      const first = firstTokenWord.parts?.[0]!.word ?? firstTokenWord;
      if (compound.parts || !(startsWithPart(compound.key, first.key) || startsWithPart(compound.folded, first.folded)))
        return -1;
      // Fast rejection: most words that are a prefix of `compound` are not followed by its remainder.
      const next = firstTokenWord.parts?.[1]?.word ?? passage.tokens[start + 1]?.word;
      if (!next || !canContinue(compound, first, next)) return -1;
      const parts: WordPart[] = [];
      let spellings = [''];
      for (const part of iterateWordParts(passage, start, MAX_PARTS, language)) {
        parts.push(part);
        const forms = [...new Set([part.word.key, part.word.folded])];
        spellings = spellings
          .flatMap((left) =>
            forms.flatMap((right) =>
              left && data.sandhi ? [left + right, applyFolds(`${left} ${right}`, data.sandhi)] : left + right,
            ),
          )
          .filter((spelling) => !spelling.includes(' '));
        if (
          parts.length > 1 &&
          spellings.some((spelling) => spelling === compound.key || lexicon.fold(spelling) === compound.folded)
        )
          return canJoin(parts, compound.key) ? part.end : -1;
        spellings = spellings
          .filter((spelling) => spelling.length < compound.key.length + mutableSuffixLength)
          .slice(0, 8);
        if (spellings.length === 0) break;
      }
      return -1;
    },
  };
}

export const compounds: Rule<'compounds'> = {
  id: 'compounds',
  label: 'Match split and joined words',
  kind: 'equivalence',
  description: 'Two or three words match one word with the same letters.',
  examples: {
    en: ['cash flow', 'cashflow'],
    de: ['fertig gestellt', 'fertiggestellt'],
    te: ['ముఖ్య మంత్రి', 'ముఖ్యమంత్రి'],
    hi: ['उस में', 'उसमें'],
  },
  prepare: (context) => ({ joiner: createCompoundJoiner(context), verbalizer: createSpacingVerbalizer(context) }),
};
