import type { Token } from '../token';
import type { Word } from './word';

/** Whether case and punctuation are scored. If so, replacement words must not correct them. */
export interface ScoredFormatting {
  letterCase: boolean;
  punctuation: boolean;
}

const CAPITAL = /\p{Lu}/gu;

/** Preserves a capital only if `originalText` contains it, and gives the first letter the original initial case. */
function applyOriginalCase(texts: string[], originalText: string): string[] {
  const initial = /[\p{Lu}\p{Ll}]/u.exec(originalText)?.[0];
  // Digits have no case to get wrong.
  if (
    !initial ||
    (/^\P{L}*\p{N}/u.test(originalText) && !/\p{Lu}/u.test(originalText) && !/^\P{L}*\p{N}/u.test(texts[0]!))
  )
    return texts;
  const capitals = new Set(originalText.match(CAPITAL));
  const casedTexts = texts.map((text) =>
    text.replace(CAPITAL, (letter) => (capitals.has(letter) ? letter : letter.toLowerCase())),
  );
  if (/^\P{L}*\p{N}/u.test(originalText)) return casedTexts;
  const isCapital = initial !== initial.toLowerCase();
  casedTexts[0] = casedTexts[0]!.replace(/^\p{L}/u, (letter) =>
    isCapital ? letter.toUpperCase() : letter.toLowerCase(),
  );
  return casedTexts;
}

/** Returns the texts of `words` with the edge marks and case of `originalTokens`. */
export function getRewordedTexts(
  originalTokens: readonly Token[],
  words: readonly Word[],
  scoredFormatting: ScoredFormatting,
): string[] {
  const [first, last] = [originalTokens[0]?.word, originalTokens.at(-1)?.word];
  if (!first || !last || words.length === 0 || !(scoredFormatting.letterCase || scoredFormatting.punctuation))
    return words.map((word) => word.text);
  let texts = words.map(({ text, leadingMarks, trailingMarks }) =>
    text.slice(leadingMarks.length, text.length - trailingMarks.length),
  );
  if (scoredFormatting.letterCase)
    texts = applyOriginalCase(texts, originalTokens.map(({ word }) => word.written).join(' '));
  if (scoredFormatting.punctuation) {
    texts[0] = first.leadingMarks + texts[0];
    const ending = texts.pop()!;
    // An abbreviation's dot also serves as a full stop.
    texts.push(ending + (ending.endsWith('.') ? last.trailingMarks.replace(/^\./, '') : last.trailingMarks));
  }
  return texts;
}

/**
 * Creates the tokens that replace `originalTokens`. Unchanged tokens at either end keep their ranges. The others keep
 * their individual ranges if the token count is unchanged, and otherwise share one range.
 */
export function createRewordedTokens(
  originalTokens: readonly Token[],
  words: readonly Word[],
  texts: string[],
  rules: bigint,
): Token[] {
  const maxUnchangedCount = Math.min(originalTokens.length, words.length) - 1;
  let [prefixLength, suffixLength] = [0, 0];
  while (prefixLength < maxUnchangedCount && originalTokens[prefixLength]!.text === texts[prefixLength]) prefixLength++;
  while (
    prefixLength + suffixLength < maxUnchangedCount &&
    originalTokens.at(-1 - suffixLength)!.text === texts.at(-1 - suffixLength)
  )
    suffixLength++;
  const changedTokens = originalTokens.slice(prefixLength, originalTokens.length - suffixLength);
  const mask = changedTokens.reduce((combinedMask, token) => combinedMask | token.rules, rules);
  return words.map((word, index) => {
    if (index < prefixLength) return originalTokens[index]!;
    if (index >= words.length - suffixLength) return originalTokens.at(index - words.length)!;
    const [first, last] =
      originalTokens.length === words.length
        ? [originalTokens[index]!, originalTokens[index]!]
        : [changedTokens[0]!, changedTokens.at(-1)!];
    return { text: texts[index]!, start: first.start, end: last.end, rules: mask, word };
  });
}
