import type { TokenContext } from '../rules/rule';
import type { ListEntry, ScoredText, Token } from '../token';
import { applyTokenEdits, type TokenEdit } from '../tokens/edit';
import { getGapBefore } from '../tokens/gaps';
import { PhraseTable } from '../tokens/phrase-table';
import { getRewordedTexts, createRewordedTokens } from '../tokens/rewording';
import { tokenizePhrase } from '../tokens/tokenize';
import type { Word } from '../tokens/word';
import type { CaseMatcher } from './case-matcher';

export interface PhraseReplacement {
  from: string;
  /** Empty to remove the phrase. */
  to: string;
  entry?: ListEntry | undefined;
  /** The rules that remove words skip `to`. */
  isProtected: boolean;
}

interface PreparedReplacement {
  from: string;
  words: Word[];
  /** Brackets and similar marks around the phrase, so that "[noise]" never matches the word noise. */
  before: string;
  after: string;
  entry: ListEntry | undefined;
}

/** Replaces whole words and phrases in one pass, the longest first. Without `caseMatcher`, any case matches. */
export function createReplacer(
  replacements: readonly PhraseReplacement[],
  rules: bigint,
  { lexicon, scoredFormatting }: Pick<TokenContext, 'lexicon' | 'scoredFormatting'>,
  caseMatcher?: CaseMatcher,
): (text: ScoredText) => ScoredText {
  const table = new PhraseTable<PreparedReplacement>('folded');
  for (const { from, to, entry, isProtected } of replacements) {
    const phrase = { transcript: { text: from }, tokens: tokenizePhrase(lexicon, from) };
    const words = tokenizePhrase(lexicon, to).map(({ word }) => ({ ...word, protected: isProtected }));
    const getEdgeMarks = (index: number): string => getGapBefore(phrase, index).replace(/[\s.,!?。、]/g, '');
    table.add(phrase.tokens, {
      from,
      words,
      before: getEdgeMarks(0),
      after: getEdgeMarks(phrase.tokens.length),
      entry,
    });
  }

  function findEdit(text: ScoredText, start: number, appliedEntries: ListEntry[]): TokenEdit | undefined {
    for (const { end, values } of table.find(text.tokens, start) ?? []) {
      const matches = values.filter(
        ({ from, before, after }) =>
          caseMatcher?.matchCase(from, text, start, end) !== 'mismatch' &&
          (!before || getGapBefore(text, start).trimEnd().endsWith(before)) &&
          (!after || getGapBefore(text, end).trimStart().startsWith(after)),
      );
      // Of two entries such as US and us, the one in the text's own case takes precedence.
      const match = matches.find(({ from }) => from === text.tokens[start]!.word.written) ?? matches[0];
      if (!match) continue;
      if (match.entry) appliedEntries.push(match.entry);
      const originalTokens = text.tokens.slice(start, end);
      const texts = getRewordedTexts(originalTokens, match.words, { ...scoredFormatting, letterCase: false });
      const tokens: Token[] = createRewordedTokens(originalTokens, match.words, texts, rules);
      return { start, end, tokens, rules };
    }
    return undefined;
  }

  return (text) => {
    const edits: TokenEdit[] = [];
    const appliedEntries = [...text.appliedEntries];
    for (let start = 0; start < text.tokens.length; start++) {
      const edit = table.hasFirstWord(text.tokens[start]!.word) ? findEdit(text, start, appliedEntries) : undefined;
      if (!edit) continue;
      edits.push(edit);
      start = edit.end - 1;
    }
    return edits.length > 0 ? { ...applyTokenEdits(text, edits), appliedEntries } : text;
  };
}
