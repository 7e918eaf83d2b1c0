import { splitWordList } from '../../languages/lists';
import type { ScoredText } from '../token';
import { applyTokenEdits, type TokenEdit } from '../tokens/edit';
import { getBarrierBefore, getGapBefore } from '../tokens/gaps';
import type { Rule, TokenContext } from './rule';

const MAX_REPEAT_LENGTH = 3;

function createDisfluencyRemover({
  language,
  getNumberAnalyzer,
  mask,
}: TokenContext): (text: ScoredText) => ScoredText {
  const { repeats, conjunctions } = language.data;
  const grammaticalRepeats = new Set(repeats === true ? [] : splitWordList(repeats));
  const conjunctionWords = new Set(splitWordList(conjunctions));
  // "twenty twenty" and "five five five" are numbers.
  const { isNumber } = getNumberAnalyzer().spokenParser;
  const zeroWords = new Set(language.data.numbers?.zero?.match(/[\p{L}\p{M}]+/gu));

  /** "th- think" and "th-think", but not "pre- and post-war". */
  function isCutOff(text: ScoredText, index: number): boolean {
    const gap = getGapBefore(text, index + 1);
    if (!/^[-‐‑]/.test(gap)) return false;
    const [{ key }, next] = [text.tokens[index]!.word, text.tokens[index + 1]?.word.key];
    if (gap.length === 1 && next) return next.startsWith(key) && /^[b-df-hj-np-tv-z]{1,3}$/.test(key) && key !== 't';
    return /^.(?:\s|$)/.test(gap) && !conjunctionWords.has(next ?? '') && !/\d/.test(key);
  }

  function getRepeatLength(text: ScoredText, start: number): number {
    const { tokens } = text;
    for (let length = 1; length <= MAX_REPEAT_LENGTH; length++) {
      if (tokens[start]!.word.key !== tokens[start + length]?.word.key) continue;
      const keys = tokens.slice(start, start + length).map(({ word }) => word.key);
      if (keys.some((key, offset) => key !== tokens[start + length + offset]?.word.key)) continue;
      const isSpelledOut = (key: string): boolean =>
        isNumber(key) || zeroWords.has(key) || (key.length === 1 && !language.functionWords.has(key));
      if (keys.every(isSpelledOut) || grammaticalRepeats.has(keys.join(' '))) continue;
      if (getBarrierBefore(text, start + length, language) !== 'stop') return length;
    }
    return 0;
  }

  function removeRanges(text: ScoredText, getRangeLength: (text: ScoredText, start: number) => number): ScoredText {
    const edits: TokenEdit[] = [];
    for (let start = 0; start < text.tokens.length; start++) {
      const end = start + getRangeLength(text, start);
      if (end === start || text.tokens[start]!.word.protected) continue;
      edits.push({ start, end, tokens: [], rules: mask });
      start = end - 1;
    }
    return applyTokenEdits(text, edits);
  }

  return (text) => {
    if (!language.spaced) return text;
    const textWithoutFragments = removeRanges(text, (_, start) => Number(isCutOff(text, start)));
    return repeats === true ? textWithoutFragments : removeRanges(textWithoutFragments, getRepeatLength);
  };
}

export const disfluencies: Rule<'disfluencies'> = {
  id: 'disfluencies',
  label: 'Remove repeats and false starts',
  kind: 'rewrite',
  description: 'Cut-off words and immediate repeats do not count, unless the repeat is grammar.',
  examples: {
    en: ['we we th- think', 'we think'],
  },
  requiresConfirmedLanguage: true,
  prepare: (context) => ({ edit: createDisfluencyRemover(context) }),
};
