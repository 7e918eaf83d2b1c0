import type { Language } from '../../languages/language';
import { getBarrierBefore, getGapBefore, type TokenizedPassage } from '../tokens/gaps';
import type { Word } from '../tokens/word';

export interface WordPart {
  word: Word;
  /** What is written before it; nothing for the first. */
  gap: string;
  /** The end of the tokens so far, or -1 if the part does not end its token. */
  end: number;
  /** The number of parts so far, including this one. */
  count: number;
}

/** The words from a token up to a barrier, whether or not punctuation keeps several in one token. */
export function* iterateWordParts(
  passage: TokenizedPassage,
  start: number,
  maxCount: number,
  language: Language,
): Generator<WordPart> {
  for (let index = start, count = 0; index < passage.tokens.length; index++) {
    if (index > start && getBarrierBefore(passage, index, language)) return;
    const token = passage.tokens[index]!;
    const parts = token.word.parts ?? [token];
    for (const [partIndex, { word, start: offset }] of parts.entries()) {
      if (++count > maxCount) return;
      const gap =
        partIndex > 0
          ? token.word.written.slice(parts[partIndex - 1]!.end, offset)
          : count > 1
            ? getGapBefore(passage, index)
            : '';
      yield { word, gap, end: partIndex === parts.length - 1 ? index + 1 : -1, count };
    }
  }
}
