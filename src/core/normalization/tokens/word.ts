import type { Verbalizer } from '../respell/verbalization';
import type { Token } from '../token';

/** The context-independent properties of a written form. Tokens share it, so it is computed once. */
export interface Word {
  /** As scored. */
  text: string;
  /** In its original case and without edge marks. Rules read it and `key`, whichever rules are enabled. */
  written: string;
  /** `written` in lower case with ASCII digits. The keys of `parts` are joined by spaces. */
  key: string;
  /** `key` after the rewrites that fold letters. */
  folded: string;
  rules: bigint;
  hasDigit: boolean;
  /** The edge marks within `text`, when punctuation counts. */
  leadingMarks: string;
  trailingMarks: string;
  /** When punctuation counts, the words of "twenty-five" or "U.S.", with ranges in `written`. */
  parts: Token[] | null;
  /** The user's loanword that it was folded by, or -1. */
  loanword: number;
  /** The rules that remove fillers and repeats skip it. */
  protected: boolean;
  /** The id that `encodeTokens` last gave it, which may be from another vocabulary. */
  lastId: number;
  /** The verbalizers that apply to it; null until first requested. */
  verbalizers: Verbalizer[] | null;
  /** Null until first requested, as is `canStartNegation`. */
  canStartQuantity: boolean | null;
  canStartNegation: boolean | null;
}

/** Resets the values cached on a copy of a word that has another `key`. */
export const EMPTY_WORD_CACHES = { verbalizers: null, canStartQuantity: null, canStartNegation: null };

export function createToken(word: Word, start: number, end: number, rules: bigint = word.rules): Token {
  return { text: word.text, start, end, rules, word };
}

/** Rewrites the letters of one word, and may note on it the loanword that applied. */
export type Fold = (text: string, word?: Word) => string;
