import { splitWordList } from '../../languages/lists';
import type { Proposer } from '../respell/proposal';
import { findClosestWordings } from '../respell/wordings';
import type { TokenContext } from '../rules/rule';
import { getTokenTexts } from '../token';
import { getBarrierBefore, type TokenizedPassage } from '../tokens/gaps';
import { tokenizeWords } from '../tokens/tokenize';
import type { Word } from '../tokens/word';
import { proposeCompaction, proposeExpansion } from './restyling';

const MAX_LENGTH = 8;
const ACRONYM = /^(?=.*\p{L})[\p{L}\d&]+$/u;

const isLetter = ({ key }: Word): boolean => key.length === 1 && key !== key.toUpperCase();

/** Proposes "FTA" for "F T A" against an acronym of the reference, and the reverse against its letters. */
export function createAcronymRestyler(context: TokenContext): Proposer {
  const { language, lexicon, grammar, getNumberAnalyzer, mask: rules } = context;
  const [conjunction = 'and'] = splitWordList(language.data.conjunctions);
  const oneLetterWords = new Set(splitWordList(language.data.oneLetterWords));

  /** Without capitals, digits or an ampersand, a word is an acronym only if it has all but one of the `letters`. */
  function isAcronym({ tokens }: TokenizedPassage, index: number, letters: string): boolean {
    const { key, written } = tokens[index]!.word;
    if (key.length < 2 || key.length > MAX_LENGTH || !ACRONYM.test(key)) return false;
    if (/\p{L}[\d&]/u.test(key)) return true;
    // In a text that is all in capitals, they are no evidence.
    const neighbors = written === key.toUpperCase() ? tokens.slice(Math.max(0, index - 2), index + 3) : [];
    if (neighbors.length === 1 || neighbors.some(({ word }) => /\p{Ll}/u.test(word.written))) return true;
    const differences = key.split('').filter((letter, offset) => letter !== letters[offset]);
    return (
      key.length > 2 && key.length === letters.length && differences.length === 1 && !language.functionWords.has(key)
    );
  }

  /** Returns the compact text of each prefix of the letters, numbers and conjunctions from token `start`. */
  function joinLetters(passage: TokenizedPassage, start: number, limit: number): { text: string; end: number }[] {
    const prefixes: { text: string; end: number }[] = [];
    let hasEvidence = false;
    for (let text = '', end = start; end < limit && text.length < MAX_LENGTH;) {
      if (end > start && getBarrierBefore(passage, end, language)) break;
      const { word } = passage.tokens[end++]!;
      if (isLetter(word)) {
        text += word.key;
        hasEvidence ||= !oneLetterWords.has(word.key);
      } else if (word.key === conjunction || word.key === '&') text += '&';
      else if (/^\d+$/.test(word.key)) text += word.key;
      else if (!hasEvidence) break;
      else {
        const numbers = getNumberAnalyzer().spokenParser.findNumbers(passage, end - 1);
        const number = numbers.findLast(({ kind, value }) => kind === 'cardinal' && !value.fraction);
        if (!number || number.end > limit) break;
        [text, end] = [text + number.value.whole, number.end];
      }
      if (hasEvidence && end > start + 1 && !text.endsWith('&')) prefixes.push({ text, end });
    }
    return prefixes;
  }

  function spellLetters(key: string, target: string): string {
    const spellPart = (part: string): string =>
      /\d/.test(part) && !/\d/.test(target) ? findClosestWordings(grammar.verbalizeInteger(part), target)[0]! : part;
    return key
      .match(/\d+|./gu)!
      .map((part) => (part === '&' ? conjunction : spellPart(part)))
      .join(' ');
  }

  /** "A" and "I" are mostly words, and then no letter follows them. */
  function canStartRun({ tokens }: TokenizedPassage, index: number): boolean {
    const { word } = tokens[index]!;
    if (word.key.length > 1 || !isLetter(word)) return false;
    const { key } = tokens[index + 1]!.word;
    return key.length === 1 || key === conjunction || !oneLetterWords.has(word.key);
  }

  /** Returns the joined letters of each run of them in tokens `start` to `end`, with the run's start. */
  function findLetterRuns(
    passage: TokenizedPassage,
    start: number,
    end: number,
  ): { text: string; start: number; end: number }[] {
    const runs = [];
    for (let index = start; index < end - 1; index++)
      if (canStartRun(passage, index))
        for (const prefix of joinLetters(passage, index, end)) runs.push({ ...prefix, start: index });
    return runs;
  }

  return ({ reference: { passage: reference }, hypothesis: { passage: hypothesis } }, window, proposals) => {
    const { referenceStart, referenceEnd, hypothesisStart, hypothesisEnd } = window;
    for (const { text, start, end } of findLetterRuns(hypothesis, hypothesisStart, hypothesisEnd)) {
      for (let index = referenceStart; index < referenceEnd; index++) {
        const { word } = reference.tokens[index]!;
        if (Math.abs(word.key.length - text.length) > 1 || !isAcronym(reference, index, text)) continue;
        if (text.includes('&') && !word.key.includes('&')) continue;
        proposeCompaction(
          reference.tokens,
          index,
          { start, end, words: tokenizeWords(lexicon, text), rules },
          proposals,
        );
      }
    }
    const runs = findLetterRuns(reference, referenceStart, referenceEnd);
    for (let start = hypothesisStart; runs.length > 0 && start < hypothesisEnd; start++) {
      const { word } = hypothesis.tokens[start]!;
      const run = runs.findLast(({ text }) => isAcronym(hypothesis, start, text));
      if (!run) continue;
      const target = getTokenTexts(reference.tokens.slice(runs[0]!.start, run.end)).join(' ');
      const words = tokenizeWords(lexicon, spellLetters(word.key, target));
      proposeExpansion(reference.tokens, window, { start, end: start + 1, words, rules }, proposals);
    }
  };
}
