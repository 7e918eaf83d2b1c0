import type { Language } from '../languages/language';
import type { ScoredText } from '../normalization/token';
import { memoizeLast } from '../utils/memoize';

/** Weakest first: a gap that holds several marks counts as its strongest. */
export const MARK_KINDS = ['comma', 'colon', 'semicolon', 'period', 'exclamation', 'question'] as const;
export type MarkKind = (typeof MARK_KINDS)[number];

/** A punctuation mark of the original text, in the gap after a token. */
export interface PunctuationMark {
  token: number;
  /** Its index in `MARK_KINDS`. */
  kind: number;
}

const CHARACTERS_BY_KIND: Record<MarkKind, string> = {
  comma: ',，、､،፣၊',
  colon: ':：',
  semicolon: ';；؛፤',
  period: '.．。｡…।॥۔։።။។།',
  exclamation: '!！',
  question: '?？؟\u037e፧',
};
const KIND_BY_CHARACTER = new Map(
  MARK_KINDS.flatMap((kind, index) => CHARACTERS_BY_KIND[kind].split('').map((mark) => [mark, index])),
);
const PERIOD = MARK_KINDS.indexOf('period');

const ANY_MARK = `[${Object.values(CHARACTERS_BY_KIND).join('')}]`;
/** Closing quotes and brackets stay with the sentence that they close. */
const MARK_RUN = new RegExp(`(${ANY_MARK}+)[\\p{Pe}\\p{Pf}]*`, 'gu');
const WORD_CHARACTER = /[\p{L}\p{M}\p{N}]/u;
const DIGIT = /\p{Nd}/u;
const LAST_WORD = /[\p{L}\p{M}\p{N}][\p{L}\p{M}\p{N}.&'’/]*$/u;
const NEXT_WORD = /^[^\p{L}\p{N}]*([\p{L}\p{M}\p{N}]*)/u;
const INITIALS = /^(?:\p{Lu}|(?:\p{L}\p{M}*\.)+\p{L}\p{M}*)$/u;
const CONTEXT_CHARACTERS = 24;

/** These write an ordinal as a number and a dot. */
const DOTTED_ORDINAL_LANGUAGES = /^(?:de|da|nb|nn|no|fi|et|lv|cs|sk|sl|hr|sr|pl|hu|tr|is)(?:-|$)/i;

export function endsSentence({ kind }: PunctuationMark): boolean {
  return kind >= PERIOD;
}

/** Whether the single dot at `offset` is a full stop, rather than part of an abbreviation, a name or a number. */
function isFullStop(text: string, offset: number, { abbreviations, functionWords, tag }: Language): boolean {
  if (offset === text.length - 1) return true;
  const after = text.slice(offset + 1, offset + CONTEXT_CHARACTERS);
  if (/^[\p{Ll}\p{Nd}]/u.test(after)) return false;
  const word = LAST_WORD.exec(text.slice(Math.max(0, offset - CONTEXT_CHARACTERS), offset))?.[0] ?? '';
  const isAbbreviation =
    abbreviations.has(word.toLowerCase()) ||
    (word !== 'I' && INITIALS.test(word)) ||
    (/^\d\d?$/.test(word) && DOTTED_ORDINAL_LANGUAGES.test(tag));
  if (!isAbbreviation) return !/^\p{L}\p{M}*\./u.test(after) || !/^\p{L}\p{M}*$/u.test(word);
  // Such a dot also ends the sentence before a word that has a capital only because it opens one: "Acme Inc. We grew".
  const next = NEXT_WORD.exec(after)![1]!;
  if (next === '') return true;
  return /^\s/.test(after) && /^(?:\p{Lu}\p{Ll}+|I)$/u.test(next) && functionWords.has(next.toLowerCase());
}

/** The strongest kind in a run of marks, or -1 where the run is not punctuation. */
function classifyMarkRun(text: string, start: number, run: string, language: Language): number {
  const end = start + run.length;
  if (run === '.') return isFullStop(text, start, language) ? PERIOD : -1;
  if ((run === ',' || run === ':') && DIGIT.test(text.charAt(end)) && DIGIT.test(text.charAt(start - 1))) return -1;
  if (run === ';' && /^el(?:-|$)/i.test(language.tag)) return KIND_BY_CHARACTER.get('?')!;
  if (run.length === 1 && run !== '…') return KIND_BY_CHARACTER.get(run)!;
  const isMidSentenceEllipsis =
    /^(?:…|\.\.+)$/.test(run) && /^\s*\p{Ll}/u.test(text.slice(end, end + CONTEXT_CHARACTERS));
  if (isMidSentenceEllipsis) return -1;
  // The dot of "etc., and" belongs to the abbreviation.
  let strongest = -1;
  for (const mark of run.replace(/^\.(?=[,;:])/, '')) strongest = Math.max(strongest, KIND_BY_CHARACTER.get(mark)!);
  return strongest;
}

/**
 * The punctuation between the scored tokens, read from the original text, so that it is the same whether or not the
 * rules remove it. Marks inside a token, a tag or a speaker label are not punctuation.
 */
export function findPunctuationMarks(
  { transcript: { text }, tokens, removed }: ScoredText,
  language: Language,
): PunctuationMark[] {
  const marks: PunctuationMark[] = [];
  let token = -1;
  let removedIndex = -1;
  MARK_RUN.lastIndex = 0;
  for (let match = MARK_RUN.exec(text); match; match = MARK_RUN.exec(text)) {
    const start = match.index;
    const run = match[1]!;
    const end = start + run.length;
    while (token + 1 < tokens.length && tokens[token + 1]!.start < start + match[0].length) token++;
    while (removedIndex + 1 < removed.length && removed[removedIndex + 1]!.start <= start) removedIndex++;
    if (token < 0) continue;
    const tokenEnd = tokens[token]!.end;
    if (tokenEnd > end && WORD_CHARACTER.test(text.slice(end, Math.min(tokenEnd, end + CONTEXT_CHARACTERS)))) continue;
    const removedEnd = removedIndex < 0 ? -1 : removed[removedIndex]!.end;
    if (removedEnd > end || (removedEnd >= start && /^[:：]/.test(run))) continue;

    const kind = classifyMarkRun(text, start, run, language);
    const last = marks.at(-1);
    if (last?.token === token) last.kind = Math.max(last.kind, kind);
    else if (kind >= 0) marks.push({ token, kind });
  }
  return marks;
}

export const getReferenceMarks = memoizeLast(findPunctuationMarks);
export const getHypothesisMarks = memoizeLast(findPunctuationMarks);
