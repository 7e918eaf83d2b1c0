import { getUnitSymbols } from '../../languages/unit-symbols';
import { parseEquivalenceGroups, splitWordList } from '../../languages/lists';
import { memoizeByString } from '../../utils/memoize';
import { createRespelling, type Proposer } from '../respell/proposal';
import type { ScoredText } from '../token';
import { applyTokenEdits, type TokenEdit } from '../tokens/edit';
import { getGapBefore, isHyphen, findTokenIndexAfter } from '../tokens/gaps';
import { PhraseTable, type PhraseMatch } from '../tokens/phrase-table';
import { tokenizePhrase } from '../tokens/tokenize';
import type { RuleBehavior, Rule, TokenContext } from './rule';

const MAX_FILLER_LENGTH = 20;

const isUpperCase = (text: string): boolean => /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);

function createFillerBehavior({ language, lexicon, mask }: TokenContext): RuleBehavior {
  const { fillers: list, notFillers, spokenFiller } = language.data;
  const table = new PhraseTable<'filler' | 'word'>();
  for (const filler of splitWordList(list)) table.add(tokenizePhrase(lexicon, filler), 'filler');
  for (const [phrase] of parseEquivalenceGroups(notFillers)) table.add(tokenizePhrase(lexicon, phrase!), 'word');

  const units = getUnitSymbols(language);
  // Any letter of a filler may be drawn out: uum, äääh.
  const drawnOutFiller = new RegExp(
    `^(?:${splitWordList(list)
      .map((filler) => filler.replace(/./gu, '$&+'))
      .join('|')})$`,
    'u',
  );
  const isDrawnOut = (key: string): boolean => key.length <= MAX_FILLER_LENGTH && drawnOutFiller.test(key);

  /** Returns the longest filler or listed word at token `start`. */
  function findMatch(text: ScoredText, start: number): PhraseMatch<'filler' | 'word'> | undefined {
    // "uh, huh" is not "uh huh".
    const match = table
      .find(text.tokens, start)
      ?.find(
        ({ end, values }) =>
          values[0] === 'filler' || end === start + 1 || /^[ -]?$/.test(getGapBefore(text, start + 1)),
      );
    return match ?? (isDrawnOut(text.tokens[start]!.word.key) ? { end: start + 1, values: ['filler'] } : undefined);
  }

  const getInitialBit = (key: string): number => 1 << (key.charCodeAt(0) & 31);
  const initials = splitWordList(`${list} ${notFillers ?? ''}`).reduce((bits, word) => bits | getInitialBit(word), 0);
  const isCandidate = memoizeByString((key) => table.hasPrefix(key) || isDrawnOut(key));
  // Most words are rejected by their first letter, without a lookup.
  const canStartMatch = (key: string): boolean => (initials & getInitialBit(key)) !== 0 && isCandidate(key);

  /** The evidence for a word: uh-uh, ¿eh?, 100 Ah, or ER among small letters. */
  function isLexicalWord(text: ScoredText, start: number, end: number): boolean {
    const { word } = text.tokens[start]!;
    const [before, after] = [getGapBefore(text, start), getGapBefore(text, end)];
    if (word.protected || (start > 0 && isHyphen(before)) || (end < text.tokens.length && isHyphen(after))) return true;
    const isAfterDigits = before === ' ' && text.tokens[start - 1]?.word.hasDigit;
    if (isAfterDigits && units.has(word.key) && (word.written !== word.key || word.key === 'mm')) return true;
    if (spokenFiller?.test(before + word.key + after)) return true;
    if (!isUpperCase(word.written)) return false;
    return text.tokens.slice(Math.max(0, start - 2), end + 2).some((token) => /\p{Ll}/u.test(token.word.written));
  }

  function removeFillers(text: ScoredText): ScoredText {
    const edits: TokenEdit[] = [];
    for (let start = 0; start < text.tokens.length; start++) {
      const match = canStartMatch(text.tokens[start]!.word.key) && findMatch(text, start);
      if (!match) continue;
      const { end, values } = match;
      // Where marks are tokens, the filler's comma goes with it, as an attached one would.
      const commaCount = Number(/^[、，,]$/.test(text.tokens[end]?.text ?? '') && !language.spaced);
      if (values[0] === 'filler' && !isLexicalWord(text, start, end))
        edits.push({ start, end: end + commaCount, tokens: [], rules: mask });
      start = end - 1;
    }
    return applyTokenEdits(text, edits);
  }

  /** An engine without capitals or marks provides no evidence, so its "er" is restored where the reference has ER. */
  const proposer: Proposer = (pair, window, proposals) => {
    const { tokens: hypothesisTokens, removed = [] } = pair.hypothesis.passage;
    if (removed.length === 0) return;
    const { tokens } = pair.reference.passage;
    for (let referenceStart = window.referenceStart; referenceStart < window.referenceEnd; referenceStart++) {
      const { word } = tokens[referenceStart]!;
      if (!canStartMatch(word.key)) continue;
      for (let hypothesisIndex = window.hypothesisStart; hypothesisIndex <= window.hypothesisEnd; hypothesisIndex++) {
        const restored = removed[findTokenIndexAfter(removed, hypothesisTokens[hypothesisIndex - 1]?.end ?? 0)];
        if (
          restored?.rules !== mask ||
          restored.word.key !== word.key ||
          restored.end > (hypothesisTokens[hypothesisIndex]?.start ?? Infinity)
        )
          continue;
        const spans = {
          referenceStart,
          referenceEnd: referenceStart + 1,
          hypothesisStart: hypothesisIndex,
          hypothesisEnd: hypothesisIndex,
        };
        proposals.push({ ...createRespelling(pair, spans, 0n), restored });
      }
    }
  };

  if (!list) return {};
  return language.spaced ? { edit: removeFillers, proposer } : { edit: removeFillers };
}

export const fillers: Rule<'fillers'> = {
  id: 'fillers',
  label: 'Remove fillers',
  kind: 'rewrite',
  description: 'Pure hesitations do not count. Answers such as uh-huh, and words such as like, do.',
  examples: {
    en: ['um, we grew', 'we grew'],
    es: ['ehm, creo que sí', 'creo que sí'],
    pt: ['ahn, acho que sim', 'acho que sim'],
    fr: ['euh, oui', 'oui'],
    de: ['ähm, gut', 'gut'],
    it: ['ehm, sì', 'sì'],
    ja: ['えーと、明日', '明日'],
    zh: ['呃，好', '好'],
    tr: ['ıı, evet', 'evet'],
  },
  requiredData: 'list of fillers',
  requiresConfirmedLanguage: true,
  prepare: createFillerBehavior,
};
