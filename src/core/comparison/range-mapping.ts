import { Vocabulary } from '../alignment/vocabulary';
import { forEachStep, HIT } from '../alignment/operations';
import { resolveScriptTies } from '../alignment/ties';
import { traceEdits } from '../alignment/trace';
import type { TextRange } from '../model/study';
import { findTokenIndexAfter } from '../normalization/tokens/gaps';

/** A character of a script without spaces, a word, or a mark. */
const TOKEN_PATTERN =
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]|(?:(?![\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}])[\p{L}\p{M}\p{N}])+|\S/gu;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;

interface TextToken extends TextRange {
  isWord: boolean;
}

function tokenizeText(text: string): { tokens: TextToken[]; forms: string[] } {
  const matches = [...text.matchAll(TOKEN_PATTERN)];
  return {
    tokens: matches.map(({ 0: form, index }) => ({
      start: index,
      end: index + form.length,
      isWord: WORD_CHARACTER.test(form),
    })),
    forms: matches.map(([form]) => form.normalize().toLowerCase()),
  };
}

/**
 * Creates a function that maps ranges of `before` to `after`, or to null if their words were removed. Changes of case,
 * spacing and punctuation preserve a range. An empty range is anchored to the words on either side.
 */
export function createRangeMapper(before: string, after: string): (range: TextRange) => TextRange | null {
  const oldText = tokenizeText(before);
  const newText = tokenizeText(after);
  const vocabulary = new Vocabulary();
  const reference = vocabulary.encode(oldText.forms);
  const hypothesis = vocabulary.encode(newText.forms);
  const matchedTokens: (TextToken | undefined)[] = [];
  const operations = resolveScriptTies(
    { reference, hypothesis, computeSimilarity: () => 0 },
    traceEdits(reference, hypothesis),
  );
  forEachStep(operations, (operation, oldIndex, newIndex) => {
    if (operation === HIT) matchedTokens[oldIndex] = newText.tokens[newIndex];
  });

  function mapGap({ start, end }: TextRange, nextIndex: number): TextRange | null {
    const left = nextIndex === 0 ? 0 : matchedTokens[nextIndex - 1]?.end;
    const right = nextIndex === oldText.tokens.length ? after.length : matchedTokens[nextIndex]?.start;
    if (left === undefined || right === undefined || WORD_CHARACTER.test(after.slice(left, right))) return null;
    const mapOffset = (offset: number): number =>
      Math.min(right, left + offset - (oldText.tokens[nextIndex - 1]?.end ?? 0));
    return { start: mapOffset(start), end: mapOffset(end) };
  }

  return (range) => {
    const firstIndex = findTokenIndexAfter(oldText.tokens, range.start);
    const matchedIndexes: number[] = [];
    let nextIndex = firstIndex;
    for (; nextIndex < oldText.tokens.length && oldText.tokens[nextIndex]!.start < range.end; nextIndex++) {
      if (matchedTokens[nextIndex]) matchedIndexes.push(nextIndex);
      else if (oldText.tokens[nextIndex]!.isWord) return null;
    }
    if (nextIndex === firstIndex) return mapGap(range, nextIndex);
    const [firstMatch, lastMatch] = [matchedIndexes[0], matchedIndexes.at(-1)];
    if (firstMatch === undefined || lastMatch === undefined) return null;
    // A range may begin or end inside a word, or include the adjacent space.
    const startDelta = range.start - oldText.tokens[firstMatch]!.start;
    const endDelta = range.end - oldText.tokens[lastMatch]!.end;
    const start = matchedTokens[firstMatch]!.start + startDelta;
    const end = matchedTokens[lastMatch]!.end + endDelta;
    const hasSamePrefix =
      startDelta > 0 || after.startsWith(before.slice(range.start, range.start - startDelta), start);
    const hasSameSuffix =
      endDelta < 0 || after.startsWith(before.slice(range.end - endDelta, range.end), matchedTokens[lastMatch]!.end);
    return {
      start: hasSamePrefix && start >= 0 ? start : matchedTokens[firstMatch]!.start,
      end: hasSameSuffix ? end : matchedTokens[lastMatch]!.end,
    };
  };
}
