import type { Transcript } from '../../model/study';
import type { Language } from '../../languages/language';
import { findFirstIndex } from '../../utils/bisect';
import type { Token } from '../token';

/** Tokens with their source transcript: the minimum input of a rule. */
export interface TokenizedPassage {
  transcript: Transcript;
  tokens: readonly Token[];
  removed?: readonly Token[];
}

/** All that is written between a word and the one before it. `index` may be 0 or the number of tokens. */
export function getGapBefore({ transcript, tokens }: TokenizedPassage, index: number): string {
  const [previous, next] = [tokens[index - 1], tokens[index]];
  const between = transcript.text.slice(previous?.end ?? 0, next?.start);
  return (previous?.word.trailingMarks ?? '') + between + (next?.word.leadingMarks ?? '');
}

export function isHyphen(gap: string): boolean {
  return /^[-‐‑]$/.test(gap);
}

function findSpeaker({ spans = [] }: Transcript, offset: number): string | undefined {
  let [low, high] = [0, spans.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (spans[middle]!.start <= offset) low = middle;
    else high = middle;
  }
  return spans[low]?.speaker;
}

/**
 * Returns the boundary that prevents verbalizing token `index` together with the previous token. A line break is not
 * one, because captions break anywhere.
 */
export function getBarrierBefore(
  passage: TokenizedPassage,
  index: number,
  language: Language,
): 'comma' | 'stop' | null {
  const { transcript, tokens } = passage;
  if (findSpeaker(transcript, tokens[index - 1]!.start) !== findSpeaker(transcript, tokens[index]!.start))
    return 'stop';
  let gap = getGapBefore(passage, index);
  if (gap === ' ' || gap === '') return null;
  const { key } = tokens[index - 1]!.word;
  const abbreviated = gap === '.' || language.abbreviations.has(key) || /^\p{L}\p{M}*$/u.test(key);
  if (abbreviated && gap[0] === '.') gap = gap.slice(1);
  if (/[.!?;:…—।॥。！？；：؟>\]]/.test(gap)) return 'stop';
  return /[,、，،]/.test(gap) ? 'comma' : null;
}

/** The index of the first token that ends after an offset. */
export function findTokenIndexAfter(tokens: readonly Pick<Token, 'end'>[], offset: number): number {
  return findFirstIndex(tokens.length, (index) => tokens[index]!.end > offset);
}
