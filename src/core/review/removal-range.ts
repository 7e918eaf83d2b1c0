import type { TextRange } from '../model/study';

const CONTEXT_LENGTH = 16;
export const WORD_START = /^[\p{L}\p{N}\p{Sc}]/u;
const ENCLOSING_PAIRS = ['()', '[]', '“”', '‘’', '""', '«»', '„“', '「」', '『』', '（）', '¿?', '¡!'];

const TRAILING_COMMA = /[,;،؛、，；] *$/u;
/** Matches at the start of a line, or after a mark that ends a sentence or a speaker label. */
const SENTENCE_BOUNDARY = /(?:^|[\n:：…\p{Sentence_Terminal}]["”’»)」]?) *$/u;
/** The lookahead excludes a mark inside a word or number, as in ".5". French puts a space before some marks. */
const LEADING_MARKS = /^[ \u00a0\u202f]?[…\p{Terminal_Punctuation}]+(?<![.,:](?=[\p{L}\p{N}]))/u;

function includeOrphanedPunctuation(text: string, range: TextRange): TextRange {
  const { start, end } = range;
  if (ENCLOSING_PAIRS.includes(`${text[start - 1]}${text[end]}`))
    return includeOrphanedPunctuation(text, { start: start - 1, end: end + 1 });
  const before = text.slice(Math.max(0, start - CONTEXT_LENGTH), start);
  const followingMarks = LEADING_MARKS.exec(text.slice(end, end + CONTEXT_LENGTH))?.[0];
  if (!followingMarks) return range;
  const precedingComma = TRAILING_COMMA.exec(before)?.[0];
  if (precedingComma) return { start: start - precedingComma.length, end };
  return SENTENCE_BOUNDARY.test(before) ? { start, end: end + followingMarks.length } : range;
}

/** Expands `range`, whose words are being removed from `text`, over the punctuation and space that would be left over. */
export function getRemovalRange(text: string, range: TextRange): TextRange {
  const { start, end } = includeOrphanedPunctuation(text, range);
  if (text[start - 1] === ' ' && !WORD_START.test(text.slice(end, end + 2))) return { start: start - 1, end };
  return { start, end: text[end] === ' ' && !text[start - 1]?.trim() ? end + 1 : end };
}
