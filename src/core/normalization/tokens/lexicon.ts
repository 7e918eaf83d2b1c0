import type { Language } from '../../languages/language';
import { applyFolds } from '../../languages/lists';
import type { Token } from '../token';
import { memoizeByString } from '../../utils/memoize';
import { RunCache } from './run-cache';
import { toAsciiDigits, foldUnicode, foldWithOffsets } from './unicode-forms';
import { createToken, type Fold, type Word } from './word';
import { getWordRegExp, isPlainWord } from './word-pattern';

export interface LexiconOptions {
  language: Language;
  /** The masks of the three rules that shape tokens, each 0n when its rule is off. */
  unicode: bigint;
  letterCase: bigint;
  punctuation: bigint;
  folds: { fold: Fold; mask: bigint }[];
}

export interface Lexicon {
  /** The tokens of each run of text without white space, with ranges in that run. Shared, so never changed. */
  runs: RunCache;
  /** Applies the folding rewrites to a key. */
  fold: (key: string) => string;
}

const ASCII_WORD = /^[a-zA-Z]+$/;
const ASCII_WORD_WITH_MARK = /^[a-zA-Z]+[.,?!]$/;
/** In capitals these are other units (mW and MW, Mb and MB), so their case is preserved. */
const CASE_SENSITIVE_UNIT = /^[\d.,]*(?:m(?:Wh?|Hz|Pa|J)|[KMG]b)$/;

export function createLexicon({ language, unicode, letterCase, punctuation, folds }: LexiconOptions): Lexicon {
  const { lowerCaseFolds, dropsApostrophes, minusSigns = '' } = language.data;
  const signPattern = new RegExp(`^(\\p{Sc}?)[-−–—${minusSigns}](?=.)`, 'u');

  function toLowerCase(text: string): string {
    if (CASE_SENSITIVE_UNIT.test(text)) return text;
    // `String.toLowerCase` leaves a combining dot after İ, and two forms of the Greek sigma.
    return applyFolds(text, lowerCaseFolds).toLowerCase().replaceAll('i\u0307', 'i').replaceAll('ς', 'σ');
  }

  const fold = (key: string): string => folds.reduce((text, step) => step.fold(text), key);
  const removeApostrophes = (text: string): string => (dropsApostrophes ? text.replace(/['’]/g, '') : text);

  /** Writes every minus sign as a hyphen, and before a currency symbol. */
  const foldSign = (text: string): string => text.replace(signPattern, '-$1');

  const getWord = memoizeByString((source): Word => {
    if (!lowerCaseFolds && folds.length === 0 && ASCII_WORD.test(source) && !CASE_SENSITIVE_UNIT.test(source)) {
      const key = source.toLowerCase();
      const word = createPlainWord(letterCase ? key : source, source, key);
      if (key !== source) word.rules = letterCase;
      return word;
    }
    const written = foldUnicode(source);
    const key = foldSign(removeApostrophes(toAsciiDigits(toLowerCase(written)))) || source;
    const word = createPlainWord(source, written, key, fold(key));
    const applyRewrite = (text: string, mask: bigint): void => {
      if (text === word.text || text === '') return;
      word.text = text;
      word.rules |= mask;
    };
    if (letterCase) applyRewrite(toLowerCase(source), letterCase);
    if (punctuation) applyRewrite(foldSign(removeApostrophes(word.text)), punctuation);
    for (const step of folds) applyRewrite(step.fold(word.text, word), step.mask);
    return word;
  });

  /** Merges the words and marks of `run` into one word, as splitting on white space alone would. */
  function createWordWithMarks(run: string, runTokens: Token[]): Word {
    const [first, last] = [runTokens[0], runTokens.at(-1)];
    if (!first || !last) return getWord(run);
    const parts = runTokens.map(({ word, start, end }) => createToken(word, start - first.start, end - first.start));
    const joinForms = (form: 'key' | 'folded'): string => runTokens.map(({ word }) => word[form]).join(' ');
    const text = runTokens
      .map((part, index) => run.slice(runTokens[index - 1]?.end ?? 0, part.start) + part.text)
      .join('');
    // The last dot of "U.S." or "Mr." is part of the spelling.
    const endsWithAbbreviationDot =
      language.abbreviations.has(last.word.key) || /^(?:\p{L}\p{M}*\.){2,8}/u.test(run.slice(first.start));
    const end = endsWithAbbreviationDot && run[last.end] === '.' ? last.end + 1 : last.end;
    return {
      ...createPlainWord(
        text + run.slice(last.end),
        run.slice(first.start, end),
        joinForms('key'),
        joinForms('folded'),
      ),
      rules: runTokens.reduce((rules, part) => rules | part.rules, 0n),
      leadingMarks: run.slice(0, first.start),
      trailingMarks: run.slice(end),
      parts: parts.length > 1 ? parts : null,
      loanword: first.word.loanword,
    };
  }

  function splitRun(run: string): Token[] {
    if (isPlainWord(run)) return [createToken(getWord(run), 0, run.length)];
    const runTokens: Token[] = [];
    const addMarks = (start: number, end: number): void => {
      for (const mark of run.slice(start, end))
        runTokens.push(createToken(getWord(mark), start, (start += mark.length)));
    };
    const marksStandAlone = !punctuation && !language.spaced;
    let end = 0;
    const pattern = getWordRegExp(language, run);
    pattern.lastIndex = 0;
    for (let match; (match = pattern.exec(run)); end = pattern.lastIndex) {
      if (marksStandAlone) addMarks(end, match.index);
      const token = createToken(getWord(match[0]), match.index, pattern.lastIndex);
      if (match.index > end) token.rules |= punctuation;
      if (match.index > end && runTokens.length > 0) runTokens.at(-1)!.rules |= punctuation;
      runTokens.push(token);
    }
    if (marksStandAlone) addMarks(end, run.length);
    if (end < run.length && runTokens.length > 0) runTokens.at(-1)!.rules |= punctuation;
    return punctuation || marksStandAlone || run === ''
      ? runTokens
      : [createToken(createWordWithMarks(run, runTokens), 0, run.length)];
  }

  function tokenizeRun(run: string): Token[] {
    // Fast path: most runs are an ASCII word with an optional mark, which is much faster to test than the full pattern.
    const end = punctuation && ASCII_WORD_WITH_MARK.test(run) ? run.length - 1 : ASCII_WORD.test(run) ? run.length : 0;
    if (end > 0) {
      const word = getWord(run.slice(0, end));
      return [createToken(word, 0, end, end < run.length ? word.rules | punctuation : word.rules)];
    }
    const { text, starts, ends } = unicode ? foldWithOffsets(run) : { text: run };
    const tokens = splitRun(text);
    if (!starts || !ends) return tokens;
    for (const token of tokens) {
      const [start, end] = [starts[token.start]!, ends[token.end - 1]!];
      if (run.slice(start, end) !== text.slice(token.start, token.end)) token.rules |= unicode;
      token.start = start;
      token.end = end;
    }
    return tokens;
  }

  return { runs: new RunCache(tokenizeRun), fold: folds.length > 0 ? memoizeByString(fold) : (key) => key };
}

export function createPlainWord(text: string, written: string = text, key: string = text, folded: string = key): Word {
  return {
    text,
    written,
    key,
    folded,
    rules: 0n,
    hasDigit: /\d/.test(key),
    leadingMarks: '',
    trailingMarks: '',
    parts: null,
    loanword: -1,
    protected: false,
    lastId: 0,
    verbalizers: null,
    canStartQuantity: null,
    canStartNegation: null,
  };
}
